// Visits a record's fields by INI name, and a rule set's tables. Needs Boost.Hana.
#pragma once

#include "tools/fields.hpp"

#include <boost/hana/for_each.hpp>

namespace tsrules {
namespace detail {

constexpr void for_each_member(const auto& descriptors, auto& owner, auto& visit) {
  boost::hana::for_each(descriptors, [&](const auto& field) {
    visit(std::string_view{field.name}, owner.*field.member);
  });
}

} // namespace detail

/// Calls `visit(key, value)` for each field that is an INI key. A record that is not const gives
/// values that are not.
///
///     for_each_field(game::weapon<"120mm">, [](std::string_view key, const auto& value) {});
constexpr void for_each_field(auto& record, auto&& visit) {
  detail::for_each_member(fields_of(record), record, visit);
}

/// Calls `visit(name, table)` for "vehicles", "infantry" and the other tables.
constexpr void for_each_table(auto& rules, auto&& visit) {
  detail::for_each_member(rules_tables, rules, visit);
}

/// Calls `visit(name, record)` for "General" and the other sections that have a record.
constexpr void for_each_section(auto& rules, auto&& visit) {
  detail::for_each_member(rules_sections, rules, visit);
}

} // namespace tsrules
