// The checksum of a rule set's values. The generator's `header/checksum.py` computes the same.
//
// It is a sum, modulo 2^64, of one term for the profile, the kind of game and the armors' names,
// and one for each record. So an edit changes it by the difference of one term. It tells honest
// peers that their rules differ, and is no defence against a forger.
#pragma once

#include "../basics/cell.hpp"
#include "visit.hpp"
#include "words.hpp"

namespace tsrules {
namespace detail {

constexpr std::uint64_t hashed(const auto&... values) {
  std::uint64_t state = 0;
  auto take = [&](std::uint64_t word) {
    state = ((state ^ word) + 1) * 0x9E3779B97F4A7C15;
    state ^= state >> 32;
  };
  (for_each_word(values, take), ...);
  return state;
}

/// One function for each type of value, however many fields have that type.
template <class Value>
TSRULES_OUT_OF_LINE constexpr std::uint64_t value_term(std::uint32_t number, const Value& value) {
  return hashed(number, value);
}

constexpr std::uint64_t column_terms(List<Cell> columns) {
  std::uint64_t sum = 0;
  for (const Cell& cell : columns)
    cell.visit([&](const auto& value) { sum += value_term(cell.key, value); });
  return sum;
}

/// `table` counts through the tables and then the sections. A field goes by its position, and a
/// column by its key. `Name` is left out, so that peers who play in different languages agree.
template <class Record>
TSRULES_OUT_OF_LINE constexpr std::uint64_t checksum_term(int table, const Record& record) {
  std::uint64_t values = column_terms(record.columns);
  boost::hana::unpack(fields<Record>, [&](const auto&... field) {
    [[maybe_unused]] std::uint32_t position = 0;
    ((values += value_term(position++, record.*field.member)), ...);
  });
  if constexpr (requires { record.name; }) values -= value_term(0, record.name);
  if constexpr (requires { record.id; }) return hashed(table, record.index, record.id, values);
  else return hashed(table, 0, values);
}

} // namespace detail

/// What `rules.checksum` holds, worked out afresh.
constexpr std::uint64_t checksum_of(const Rules& rules) {
  std::uint64_t sum = detail::hashed(rules.profile, rules.campaign, rules.armors.names);
  int number = 0;
  for_each_table(rules, [&](std::string_view /*name*/, const auto& table) {
    for (const auto& record : table) sum += detail::checksum_term(number, record);
    ++number;
  });
  for_each_section(rules, [&](std::string_view /*name*/, const auto& section) {
    sum += detail::checksum_term(number++, section);
  });
  return sum;
}

} // namespace tsrules
