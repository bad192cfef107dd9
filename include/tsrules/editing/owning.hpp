// Makes a copy own what is put into it: texts, lists, references, and the types that those name.
#pragma once

#include "engine_speed.hpp"
#include "relinking.hpp"

// A reference to a type that the copy lacks adds that type, whose own references may add more.
// NOLINTBEGIN(misc-no-recursion)
namespace tsrules::detail {

template <class Record>
constexpr int append(Copy& copy, std::string_view id, const Record& model);

constexpr Owners owners_in(const Copy& copy, Owners owners) {
  const Table<Country>* const countries = &copy.rules.countries;
  if (owners.bits == 0 || owners.countries == nullptr || owners.countries == countries)
    return {owners.bits, countries};
  Owners here{0, countries};
  for (const Country& country : *owners.countries)
    if (const int index = copy.namesake(country); index >= 0 && owners.has(country))
      here.bits |= 1U << (index & 31);
  return here;
}

/// An armor that the values do not reach gets 100%, or yes.
template <class Item>
constexpr void own_armor_values(Copy& copy, List<Item>& values, List<Item> before) {
  const std::size_t count = copy.rules.armors.size() - built_in_armors;
  if (values.count == count && (count == 0 || values.items == before.items)) return;
  Item* const items = count == 0 ? nullptr : copy.arena.take<Item>(count);
  for (std::size_t armor = 0; armor < count; ++armor)
    items[armor] = armor < values.count ? values[armor] : Item{1};
  values = {items, count};
}

template <class Value>
TSRULES_OUT_OF_LINE constexpr void own_value(Copy& copy, Value& value, const Value& before) {
  if constexpr (std::is_same_v<Value, Text>) {
    // A constant expression cannot compare the addresses of two literals.
    if (TSRULES_AT_COMPILE_TIME || value.chars != before.chars)
      value = copy.arena.keep(value.view());
  } else if constexpr (is_ref<Value>) {
    if (!value) return;
    const int index = copy.namesake(*value);
    if (index < 0 && value->id.empty())
      stop("a reference is set to a record with no ID; add() it first");
    const int own_index = index >= 0 ? index : append(copy, value->id, *value);
    value = copy.rules.table_for(*value)[own_index];
  } else if constexpr (std::is_same_v<Value, Owners>) {
    value = owners_in(copy, value);
  } else if constexpr (std::is_same_v<Value, Powerup>) {
    own_value(copy, value.animation, before.animation);
  } else if constexpr (is_per_armor<Value>) {
    own_armor_values(copy, value.named, before.named);
  } else if constexpr (std::is_same_v<Value, Cell>) {
    value.visit([&]<class Held>(Held& held) { own_value(copy, held, Held{}); });
  } else if constexpr (is_list<Value>) {
    using Item = std::remove_cvref_t<decltype(*value.items)>;
    if (value.empty() || (value.count == before.count && value.items == before.items)) return;
    value = copy.arena.keep(value.items, value.count);
    for (const Item& item : value) own_value(copy, const_cast<Item&>(item), Item{});
  }
}

/// Points a record at the copy's records, and keeps what it refers to if that is not `before`'s.
/// It takes the record by value, as adding a missing type can move a table.
template <class Record>
TSRULES_OUT_OF_LINE constexpr Record owned(Copy& copy, Record record, const Record& before) {
  boost::hana::unpack(pointing_fields<Record>, [&](const auto&... field) {
    (own_value(copy, record.*field.member, before.*field.member), ...);
  });
  own_value(copy, record.columns, before.columns);
  return record;
}

template <class Record>
constexpr void take_identity(const Copy& copy, Record& record, const Record& from) {
  record.id = from.id;
  record.index = from.index;
  record.profile = copy.rules.profile;
  if constexpr (std::is_same_v<Record, ObjectType>) record.kind = from.kind;
}

/// The rule set's columns, with the given values where there are any.
TSRULES_OUT_OF_LINE constexpr List<Cell> columns_like(Arena& arena, List<Cell> defaults,
                                                      List<Cell> given) {
  const List<Cell> columns = arena.keep(defaults.items, defaults.count);
  for (const Cell& column : columns)
    for (const Cell& cell : given)
      if (cell.key == column.key && cell.has_type_of(column)) const_cast<Cell&>(column) = cell;
  return columns;
}

/// Has the table show the store's newest record.
template <class Record>
constexpr void view_last(Copy& copy, Store<Record>& store) {
  Table<Record>& table = copy.rules.*store.table;
  auto copied = table.copied();
  const std::vector<Record>& records = store.records();
  index_name(copied.slots, copy.arena, static_cast<int>(table.names().size),
             static_cast<int>(records.size()), [&](int at) { return store.at(at).id.view(); });
  table = {records.data(), records.size(), table.names(), table.default_columns(), copied};
}

/// Adds a type like `model`, and returns its index.
template <class Record>
constexpr int append(Copy& copy, std::string_view id, const Record& model) {
  Store<Record>& store = copy.store_for(model);
  if (store.records().size() == most_types)
    stop("an editable copy takes 30,000 types of a kind at most");
  [[maybe_unused]] const int modelled_on = model.id.empty() ? -1 : copy.namesake(model);
  Record added = model;

  // A blank takes its place first, so that a loop of references finds it.
  Record blank{};
  if constexpr (std::is_same_v<Record, ObjectType>) blank.kind = model.kind;
  blank.id = {copy.arena.keep(id.substr(0, longest_id))};
  blank.index = static_cast<int>(store.records().size());
  const bool has_moved = store.append(blank);
  view_last(copy, store);
  if (has_moved) relink_all(copy, false);
  copy.has_moved = copy.has_moved || has_moved;

  take_identity(copy, added, blank);
  if constexpr (requires { added.name; }) added.name = added.name.empty() ? added.id : added.name;
  if constexpr (requires { added.image; })
    added.image = added.image.empty() ? added.id : added.image;
  added.columns =
      columns_like(copy.arena, (copy.rules.*store.table).default_columns(), added.columns);
  added = owned(copy, added, blank);
  if constexpr (std::is_same_v<Record, Weapon>)
    added.engine_speed = followed_speed(copy.rules, added,
                                        modelled_on < 0 ? Weapon{} : store.at(modelled_on), false);
  store.write(added);
  copy.rules.checksum += checksum_term(store.number, added);
  return added.index;
}

} // namespace tsrules::detail
// NOLINTEND(misc-no-recursion)
