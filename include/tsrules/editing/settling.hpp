// Takes in what was written to a copy's open records and sections.
#pragma once

#include "owning.hpp"

namespace tsrules::detail {

template <class Value>
TSRULES_OUT_OF_LINE constexpr void take_if_written(Value& merged, const Value& version,
                                                   const Value& seen) {
  if (value_term(0, version) != value_term(0, seen)) merged = version;
}

/// Takes what was written through any version of an open record into the one that the table views.
/// Returns whether there may have been anything.
template <class Record>
constexpr bool gather(Copy& copy, Store<Record>& store, std::size_t place) {
  const int index = store.open[place].seen.index;
  bool is_same = true;
  store.for_each_version(index, [&](const Record& version) {
    is_same = is_same && is_surely_same(version, store.open[place].seen);
  });
  if (is_same) return false;

  const Record seen = store.open[place].seen;
  const std::size_t newest = store.arrays.size() - 1;
  Record merged = owned(copy, store.at(index), seen);
  for (std::size_t array = 0; array < newest; ++array) {
    if (static_cast<std::size_t>(index) >= store.arrays[array].size()) continue;
    const Record version = owned(copy, store.arrays[array][static_cast<std::size_t>(index)], seen);
    boost::hana::unpack(fields<Record>, [&](const auto&... field) {
      (take_if_written(merged.*field.member, version.*field.member, seen.*field.member), ...);
    });
  }
  take_identity(copy, merged, seen);
  store.at(index) = merged;
  return store.open[place].has_changed = true;
}

/// Brings every version of each changed record, and the checksum, up to date.
template <class Record>
constexpr void publish(Copy& copy, Store<Record>& store) {
  for (auto& open : store.open) {
    if (!std::exchange(open.has_changed, false)) continue;
    open.seen = store.at(open.seen.index);
    store.write(open.seen);
    const std::uint64_t term = checksum_term(store.number, open.seen);
    copy.rules.checksum += term - std::exchange(open.term, term);
  }
  store.close_all_but_handed_out();
}

/// Returns whether any section has changed.
constexpr bool take_in_sections(Copy& copy) {
  bool has_changed = false;
  int number = 0;
  boost::hana::for_each(sections, [&](const auto& field) {
    OpenSection& open = copy.open_sections[number++];
    auto& section = copy.rules.*field.member;
    auto& seen = copy.seen.*field.member;
    if (!open.is_open || is_surely_same(section, seen)) return;
    section = owned(copy, section, seen);
    section.profile = copy.rules.profile;
    seen = section;
    const std::uint64_t term = checksum_term(table_count + number - 1, section);
    copy.rules.checksum += term - std::exchange(open.term, term);
    open.is_open = open.is_handed_out;
    has_changed = true;
  });
  return has_changed;
}

/// Links references, keeps texts and lists, and brings the checksum up to date. It writes nothing
/// if nothing has changed.
TSRULES_OUT_OF_LINE constexpr void settle(Copy& copy, bool follows_speeds = true) {
  bool has_changed = false;
  do {
    if (copy.has_moved) copy.has_moved = false;
    has_changed = take_in_sections(copy) || has_changed;
    copy.for_each_store([&](auto& store) {
      for (std::size_t place = 0; place < store.open.size(); ++place)
        has_changed = gather(copy, store, place) || has_changed;
    });
  } while (copy.has_moved);
  if (!has_changed) return;
  if (follows_speeds) follow_speeds(copy);
  copy.gravity = copy.rules.audio_visual.gravity;
  copy.for_each_store([&](auto& store) { publish(copy, store); });
}

} // namespace tsrules::detail
