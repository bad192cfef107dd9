// Boost.Hana lists each record's fields, so that one loop can visit fields of different types.
#pragma once

#include "fields.hpp"

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/unpack.hpp>

namespace tsrules {
namespace detail {

template <class Record>
inline constexpr auto fields =
    with_fields(std::type_identity<Record>{}, boost::hana::make_basic_tuple);
inline constexpr auto tables = with_tables(boost::hana::make_basic_tuple);
inline constexpr auto sections = with_sections(boost::hana::make_basic_tuple);

/// It instantiates `visit` for every field. Where that slows a user's build, as in the checksum and
/// the loader, the code unpacks the descriptors itself.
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
template <class Record>
constexpr void for_each_field(Record& record, auto&& visit) {
  using Plain = std::conditional_t<std::is_base_of_v<ObjectType, Record>, ObjectType,
                                   std::remove_const_t<Record>>;
  detail::for_each_member(detail::fields<Plain>, record, visit);
}

/// Calls `visit(name, table)` for "vehicles", "infantry" and the other tables.
constexpr void for_each_table(auto& rules, auto&& visit) {
  detail::for_each_member(detail::tables, rules, visit);
}

/// Calls `visit(name, record)` for "General" and the other fixed sections.
constexpr void for_each_section(auto& rules, auto&& visit) {
  detail::for_each_member(detail::sections, rules, visit);
}

} // namespace tsrules
