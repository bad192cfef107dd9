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

/// `table` counts through the tables and then the sections. A field goes by its position, and a
/// column by its key. `Name` is left out, so that peers who play in different languages agree.
constexpr std::uint64_t checksum_term(int table, const auto& record) {
  std::uint64_t values = 0;
  int position = 0;
  for_each_field(record, [&](std::string_view /*key*/, const auto& value) {
    constexpr bool starts_with_name = requires { record.name; };
    if (position > 0 || !starts_with_name) values += hashed(position, value);
    ++position;
  });
  for (const Cell& cell : record.columns)
    cell.visit([&](const auto& value) { values += hashed(cell.key, value); });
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
