// A record as a row of cells, so that one loop can read keys of every type into it.
#pragma once

#include "../editing/owning.hpp"
#include "schema.hpp"

namespace tsrules::detail {

template <class Record>
inline constexpr int field_count = decltype(boost::hana::length(fields<Record>))::value;

template <class Value>
constexpr bool is_set(const Value& value) {
  if constexpr (std::is_same_v<Value, SpeedType> || std::is_same_v<Value, MovementZone>)
    return value != Value::none;
  else if constexpr (std::is_arithmetic_v<Value> || is_ref<Value>) return static_cast<bool>(value);
  else if constexpr (requires { value.bits; }) return value.bits != 0;
  else if constexpr (requires { value.empty(); }) return !value.empty();
  else return true;
}

/// A record's fields, and then its columns.
class Slots {
public:
  /// For a kind that has no records.
  constexpr Slots() = default;

  template <class Record>
  TSRULES_OUT_OF_LINE constexpr explicit Slots(const Record& record)
      : cells_(field_count<Record> + record.columns.size()) {
    Cell* cell = cells_.data();
    boost::hana::unpack(fields<Record>,
                        [&](const auto&... field) { (put(*cell++, record.*field.member), ...); });
    for (const Cell& column : record.columns) *cell++ = column;
  }

  /// The record with these values, all of which the copy then owns.
  template <class Record>
  TSRULES_OUT_OF_LINE constexpr Record written_over(const Record& before, Copy& copy) const {
    Record record = before;
    const Cell* cell = cells_.data();
    boost::hana::unpack(fields<Record>, [&](const auto&... field) {
      ((record.*field.member = (cell++)->value_or(record.*field.member)), ...);
    });
    record.columns.items = cell;
    return owned(copy, record, before);
  }

  template <class Record>
  constexpr void write_to(Copy& copy, Store<Record>& store, int index) const {
    const Record before = store.opened(index, false);
    store.write(written_over(before, copy));
  }

  constexpr Cell& operator[](int slot) { return cells_[static_cast<std::size_t>(slot)]; }

  constexpr void set(int slot, Cell value) {
    value.key = (*this)[slot].key;
    (*this)[slot] = value;
  }

  [[nodiscard]] constexpr bool is_set(int slot) const {
    bool result = false;
    cells_[static_cast<std::size_t>(slot)].visit(
        [&](const auto& value) { result = detail::is_set(value); });
    return result;
  }

  [[nodiscard]] constexpr bool any_is_set(List<int> among) const {
    bool result = false;
    for (const int slot : among) result = result || (slot != no_slot && is_set(slot));
    return result;
  }

private:
  template <class Value>
  TSRULES_OUT_OF_LINE static constexpr void put(Cell& cell, const Value& value) {
    cell = {0U, value};
  }

  std::vector<Cell> cells_;
};

} // namespace tsrules::detail
