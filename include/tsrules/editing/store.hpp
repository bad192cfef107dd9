// The records of one table of an editable copy.
#pragma once

#include "../reflection/checksum.hpp"
#include "arena.hpp"

#include <cstring>

namespace tsrules::detail {

/// A table is one array, so it must move when it outgrows its room. Its earlier arrays are then
/// kept, and kept in step, so that a C++ reference into one stays good for reading and for writing.
template <class Record>
struct Store {
  /// A record that may have been written since it was last `seen`.
  struct Open {
    Record seen;
    std::uint64_t term;
    /// The user has a reference to it, and so it stays open.
    bool is_handed_out;
    bool has_changed = false;
  };

  Table<Record> Rules::* table;
  int number = 0;
  /// The last is the one that the table views.
  std::vector<std::vector<Record>> arrays{};
  std::vector<Open> open{};
  /// For each record, its place in `open` counted from 1, or 0.
  std::vector<std::size_t> open_at{};

  constexpr std::vector<Record>& records() { return arrays.back(); }
  constexpr Record& at(int index) { return records()[static_cast<std::size_t>(index)]; }

  constexpr void reset(const Table<Record>& original) {
    arrays.clear();
    arrays.emplace_back();
    records().reserve(original.size() + 16);
    for (const Record& record : original) records().push_back(record);
    open.clear();
    open_at.assign(original.size(), 0);
  }

  /// Returns whether the records have moved.
  constexpr bool append(const Record& record) {
    const bool is_full = records().size() == records().capacity();
    if (is_full) {
      std::vector<Record> larger;
      larger.reserve(2 * records().size());
      for (const Record& each : records()) larger.push_back(each);
      arrays.emplace_back().swap(larger);
    }
    records().push_back(record);
    open_at.push_back(0);
    return is_full;
  }

  TSRULES_OUT_OF_LINE constexpr Record& opened(int index, bool is_handed_out) {
    std::size_t& place = open_at[static_cast<std::size_t>(index)];
    if (place == 0) {
      open.push_back({at(index), checksum_term(number, at(index)), false});
      place = open.size();
    }
    open[place - 1].is_handed_out = open[place - 1].is_handed_out || is_handed_out;
    return at(index);
  }

  /// The record as it was before the edits that are being taken in.
  constexpr const Record& before(int index) {
    const std::size_t place = open_at[static_cast<std::size_t>(index)];
    return place == 0 ? at(index) : open[place - 1].seen;
  }

  /// Calls `visit` with the record in each array that has it, the oldest first.
  constexpr void for_each_version(int index, auto visit) {
    for (std::size_t array = 0; array < arrays.size(); ++array)
      if (static_cast<std::size_t>(index) < arrays[array].size())
        visit(arrays[array][static_cast<std::size_t>(index)]);
  }

  constexpr void write(const Record& record) {
    for_each_version(record.index, [&](Record& version) { version = record; });
  }

  constexpr void close_all_but_handed_out() {
    std::size_t kept = 0;
    for (const Open& each : open) {
      open_at[static_cast<std::size_t>(each.seen.index)] = each.is_handed_out ? kept + 1 : 0;
      if (each.is_handed_out) open[kept++] = each;
    }
    while (open.size() > kept) open.pop_back();
  }
};

/// A quick test that may miss a record that is the same, but never passes one that differs.
template <class Record>
constexpr bool is_surely_same(const Record& a, const Record& b) {
  if (TSRULES_AT_COMPILE_TIME) return false;
  if constexpr (std::is_same_v<Record, Warhead>)
    if (!a.verses.named.empty()) return false; // those values lie outside the record
  return std::memcmp(&a, &b, sizeof a) == 0;   // NOLINT(bugprone-suspicious-memory-comparison)
}

} // namespace tsrules::detail
