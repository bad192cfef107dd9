// The state of an editable copy.
#pragma once

#include "store.hpp"

#include <boost/hana/at.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/transform.hpp>

namespace tsrules::detail {

inline constexpr int table_count = decltype(boost::hana::length(tables))::value;
inline constexpr int section_count = decltype(boost::hana::length(sections))::value;

/// That of the first descriptor of this type of value.
template <class Value, class... Fields>
constexpr int position_among(const boost::hana::basic_tuple<Fields...>& /*descriptors*/) {
  constexpr bool is_it[] = {std::is_same_v<typename Fields::type, Value>...};
  int position = 0;
  while (!is_it[position]) ++position;
  return position;
}

template <class Value>
inline constexpr bool points_elsewhere =
    is_ref<Value> || is_list<Value> || is_per_armor<Value> || std::is_same_v<Value, Text> ||
    std::is_same_v<Value, Owners> || std::is_same_v<Value, Powerup>;

/// The fields that a plain copy of a record would still share with its original.
template <class Record>
inline constexpr auto pointing_fields =
    boost::hana::filter(fields<Record>, []<class Field>(Field /*field*/) {
      return boost::hana::bool_c<points_elsewhere<typename Field::type>>;
    });

constexpr auto make_stores() {
  return boost::hana::transform(tables, []<class Record>(Field<Rules, Table<Record>> field) {
    return Store<Record>{field.member};
  });
}

/// The types that a map has added to a kind with no table, such as animations.
struct AddedNames {
  std::vector<Text> ids{};
  List<int> slots{};
};

/// A fixed section that may have been written since it was last taken in.
struct OpenSection {
  std::uint64_t term = 0;
  bool is_open = false;
  /// The user has a reference to it, and so it stays open.
  bool is_handed_out = false;
};

struct Copy {
  Rules rules;
  Arena arena;
  decltype(make_stores()) stores = make_stores();
  std::vector<AddedNames> added_names;
  OpenSection open_sections[section_count]{};
  /// The sections as they were last taken in.
  Rules seen;
  /// That which the weapons' speeds last followed.
  int gravity = 0;
  /// Whether the original's texts belong to another copy, and so must be copied too.
  bool text_can_vanish = false;
  /// Whether a table has outgrown its room since the edits began to be taken in.
  bool has_moved = false;

  constexpr void for_each_store(auto visit) { boost::hana::for_each(stores, visit); }

  template <class Record>
  constexpr Store<Record>& store_for(const Record& record) {
    using boost::hana::at_c;
    if constexpr (std::is_same_v<Record, ObjectType>) {
      Store<Record>* const of_kind[] = {&at_c<0>(stores), &at_c<1>(stores), &at_c<2>(stores),
                                        &at_c<3>(stores)};
      return *of_kind[static_cast<int>(record.kind)];
    } else {
      return at_c<position_among<Table<Record>>(tables)>(stores);
    }
  }

  /// The index of this copy's record of the same kind and ID, or -1. Long IDs can repeat, so the
  /// same index is tried first.
  template <class Record>
  [[nodiscard]] TSRULES_OUT_OF_LINE constexpr int namesake(const Record& record) const {
    const Table<Record>& table = rules.table_for(record);
    const bool is_in_place = static_cast<std::size_t>(record.index) < table.size() &&
                             table[record.index].id == record.id;
    return is_in_place ? record.index : table.index_among_all(record.id);
  }

  template <class Section>
  constexpr Section& open_section(bool is_handed_out) {
    constexpr int number = position_among<Section>(sections);
    Section& section = rules.*boost::hana::at_c<number>(sections).member;
    OpenSection& open = open_sections[number];
    if (!open.is_open) open.term = checksum_term(table_count + number, section);
    open.is_open = true;
    open.is_handed_out = open.is_handed_out || is_handed_out;
    return section;
  }
};

} // namespace tsrules::detail
