// The state of an editable copy, and how it takes in what was written to its records.
#pragma once

#include "../evaluators/ballistics.hpp"
#include "store.hpp"

#include <boost/hana/filter.hpp>
#include <boost/hana/transform.hpp>

namespace tsrules::detail {

template <class Value>
inline constexpr bool points_elsewhere =
    is_ref<Value> || is_list<Value> || is_per_armor<Value> || std::is_same_v<Value, Text> ||
    std::is_same_v<Value, Owners> || std::is_same_v<Value, Powerup>;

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

// A reference to a type that the copy lacks adds that type, whose own references may add more.
// NOLINTBEGIN(misc-no-recursion)
class Copy {
  // The templates come first, as clang 14 cannot evaluate one above its definition.
public:
  static constexpr int table_count = 12;
  static constexpr int section_count = 13;

  Rules rules;
  Arena arena;
  std::vector<AddedNames> added_names;

  constexpr void for_each_store(auto visit) { boost::hana::for_each(stores_, visit); }

  template <class Record>
  constexpr Store<Record>& store_for(const Record& record) {
    Store<Record>* found = nullptr;
    int skip = 0;
    if constexpr (std::is_same_v<Record, ObjectType>) skip = static_cast<int>(record.kind);
    for_each_store([&]<class Other>(Store<Other>& store) {
      if constexpr (std::is_same_v<Other, Record>)
        if (skip-- == 0) found = &store;
    });
    return *found;
  }

  /// The index of this copy's record of the same kind and ID, or -1. Long IDs can repeat, so the
  /// same index is tried first.
  template <class Record>
  [[nodiscard]] constexpr int namesake(const Record& record) const {
    const Table<Record>& table = rules.table_for(record);
    const bool is_in_place = static_cast<std::size_t>(record.index) < table.size() &&
                             table[record.index].id == record.id;
    return is_in_place ? record.index : table.index_of(record.id);
  }

  template <class Section>
  constexpr Section& open_section(bool is_handed_out) {
    Section* found = nullptr;
    int number = 0;
    for_each_section(rules, [&]<class Other>(std::string_view /*name*/, Other& section) {
      if constexpr (std::is_same_v<Other, Section>) {
        found = &section;
        OpenSection& open = open_sections_[number];
        if (!open.is_open) open.term = checksum_term(table_count + number, section);
        open.is_open = true;
        open.is_handed_out = open.is_handed_out || is_handed_out;
      }
      ++number;
    });
    return *found;
  }

  /// Adds a type like `model`, and returns its index.
  template <class Record>
  constexpr int append(std::string_view id, Record model) {
    Store<Record>& store = store_for(model);
    if (store.records().size() == most_types)
      stop("an editable copy takes 30,000 types of a kind at most");
    const int modelled_on = model.id.empty() ? -1 : namesake(model);
    const Record given = model;
    model = Record{};
    if constexpr (std::is_same_v<Record, ObjectType>) model.kind = given.kind;
    model.id = {arena.keep(id.substr(0, longest_id))};
    model.index = static_cast<int>(store.records().size());
    // It takes its place first, so that a loop of references finds it.
    const bool has_moved = store.append(model);
    view(store);
    if (has_moved) relink_all();

    Record added = given;
    take_identity(added, model);
    if constexpr (requires { added.name; }) added.name = added.name.empty() ? added.id : added.name;
    if constexpr (requires { added.image; })
      added.image = added.image.empty() ? added.id : added.image;
    added.columns = columns_like((rules.*store.table).default_columns(), given.columns);
    own(added, model);
    if constexpr (std::is_same_v<Record, Weapon>)
      added.engine_speed =
          followed_speed(added, modelled_on < 0 ? Weapon{} : store.at(modelled_on), false);
    store.for_each_version(model.index, [&](Record& version) { version = added; });
    rules.checksum += checksum_term(store.number, added);
    return model.index;
  }

  /// Points a record at this copy's records, and keeps what it refers to if that is not `before`'s.
  template <class Record>
  constexpr void own(Record& record, const Record& before) {
    // Adding a missing type can move the record, so the work is done on the side.
    Record owned = record;
    boost::hana::for_each(pointing_fields<Record>, [&](auto field) {
      this->own_value(owned.*field.member, before.*field.member);
    });
    own_value(owned.columns, before.columns);
    record = owned;
  }

private:
  struct OpenSection {
    std::uint64_t term = 0;
    bool is_open = false;
    bool is_handed_out = false;
  };

  template <class Record>
  constexpr void take_identity(Record& record, const Record& from) const {
    record.id = from.id;
    record.index = from.index;
    record.profile = rules.profile;
    if constexpr (std::is_same_v<Record, ObjectType>) record.kind = from.kind;
  }

  template <class Value>
  constexpr void own_value(Value& value, const Value& before) {
    if constexpr (std::is_same_v<Value, Text>) {
      // A constant expression cannot compare the addresses of two literals.
      if (TSRULES_AT_COMPILE_TIME || value.chars != before.chars) value = arena.keep(value.view());
    } else if constexpr (is_ref<Value>) {
      if (!value) return;
      const int index = namesake(*value);
      if (index < 0 && value->id.empty())
        stop("a reference is set to a record with no ID; add() it first");
      const int own_index = index >= 0 ? index : append(value->id, *value);
      value = rules.table_for(*value)[own_index];
    } else if constexpr (std::is_same_v<Value, Owners>) {
      value = owners_here(value);
    } else if constexpr (std::is_same_v<Value, Powerup>) {
      own_value(value.animation, before.animation);
    } else if constexpr (is_per_armor<Value>) {
      own_armor_values(value.named, before.named);
    } else if constexpr (std::is_same_v<Value, Cell>) {
      value.visit([&]<class Held>(Held& held) { this->own_value(held, Held{}); });
    } else if constexpr (is_list<Value>) {
      if (value.empty() || (value.count == before.count && value.items == before.items)) return;
      value = arena.keep(value.items, value.count);
      for (const auto& item : value) own_item(item);
    }
  }

  template <class Item>
  constexpr void own_item(const Item& item) {
    own_value(const_cast<Item&>(item), Item{});
  }

  /// An armor that the values do not reach gets 100%, or yes.
  template <class Item>
  constexpr void own_armor_values(List<Item>& values, List<Item> before) {
    const std::size_t count = rules.armors.size() - built_in_armors;
    if (values.count == count && (count == 0 || values.items == before.items)) return;
    Item* const items = count == 0 ? nullptr : arena.take<Item>(count);
    for (std::size_t armor = 0; armor < count; ++armor)
      items[armor] = armor < values.count ? values[armor] : Item{1};
    values = {items, count};
  }

  /// Points a value at the records' new places. `is_shared` if its lists are not yet the copy's
  /// own.
  template <class Value>
  constexpr void relink(Value& value, bool is_shared) {
    if constexpr (is_ref<Value>) {
      if (value) value = rules.table_for(*value)[value->index];
    } else if constexpr (std::is_same_v<Value, Owners>) {
      value.countries = &rules.countries;
    } else if constexpr (std::is_same_v<Value, Cell>) {
      value.visit([&](auto& held) { this->relink(held, is_shared); });
    } else if constexpr (is_per_armor<Value>) {
      relink(value.named, is_shared);
    } else if constexpr (std::is_same_v<Value, Powerup>) {
      relink(value.animation, is_shared);
    } else if constexpr (std::is_base_of_v<Text, Value>) {
      if (is_shared && text_can_vanish_) value.chars = arena.keep(value.view()).chars;
    } else if constexpr (is_list<Value>) {
      using Item = std::remove_cvref_t<decltype(*value.items)>;
      if (value.empty() || (std::is_same_v<Item, Text> && !(is_shared && text_can_vanish_))) return;
      if (is_shared) value = arena.keep(value.items, value.count);
      for (const Item& item : value) relink(const_cast<Item&>(item), is_shared);
    }
  }

  template <class Record>
  constexpr void relink_record(Record& record, bool is_shared) {
    boost::hana::for_each(pointing_fields<Record>,
                          [&](auto field) { this->relink(record.*field.member, is_shared); });
    relink(record.columns, is_shared);
    if constexpr (requires { record.id; }) relink(record.id, is_shared);
  }

  template <class Record>
  constexpr void view(Store<Record>& store) {
    Table<Record>& table = rules.*store.table;
    auto copied = table.copied();
    const int hashed = static_cast<int>(table.names().size);
    const int size = static_cast<int>(store.records().size());
    if (size > hashed)
      index_name(copied.slots, arena, hashed, size, [&](int at) { return store.at(at).id.view(); });
    table = {store.records().data(), store.records().size(), table.names(), table.default_columns(),
             copied};
  }

  /// Takes what was written through any version of an open record into the one that the table
  /// views.
  template <class Record>
  constexpr bool gather(Store<Record>& store, std::size_t place) {
    const int index = store.open[place].seen.index;
    bool is_same = true;
    store.for_each_version(index, [&](const Record& version) {
      is_same = is_same && is_surely_same(version, store.open[place].seen);
    });
    if (is_same) return false;

    const Record seen = store.open[place].seen;
    std::vector<Record> versions;
    store.for_each_version(index, [&](const Record& version) { versions.push_back(version); });
    for (Record& version : versions) own(version, seen);
    Record merged = versions.back();
    versions.pop_back();
    for (const Record& version : versions) {
      boost::hana::for_each(fields<Record>, [&](auto field) {
        if (hashed(version.*field.member) != hashed(seen.*field.member))
          merged.*field.member = version.*field.member;
      });
    }
    take_identity(merged, seen);
    store.at(index) = merged;
    return store.open[place].has_changed = true;
  }

  template <class Record>
  constexpr void publish(Store<Record>& store) {
    for (auto& open : store.open) {
      if (!std::exchange(open.has_changed, false)) continue;
      open.seen = store.at(open.seen.index);
      store.for_each_version(open.seen.index, [&](Record& version) { version = open.seen; });
      const std::uint64_t term = checksum_term(store.number, open.seen);
      rules.checksum += term - std::exchange(open.term, term);
    }
    store.close_all_but_handed_out();
  }

  /// Unless it was set too, `engine_speed` follows `speed`, or what a ballistic speed depends on.
  [[nodiscard]] constexpr int followed_speed(const Weapon& weapon, const Weapon& before,
                                             bool physics_changed) const {
    const bool has_changed = weapon.speed != before.speed || weapon.range != before.range ||
                             weapon.projectile != before.projectile;
    if (weapon.engine_speed != before.engine_speed || !(has_changed || physics_changed))
      return weapon.engine_speed;
    if (!weapon.projectile || weapon.projectile->rot != 0) return weapon.speed;
    return ballistic_speed(weapon.range, rules.audio_visual.gravity, weapon.projectile->floater,
                           rules.profile);
  }

  [[nodiscard]] constexpr Owners owners_here(Owners owners) const {
    if (owners.bits == 0 || owners.countries == nullptr || owners.countries == &rules.countries)
      return {owners.bits, &rules.countries};
    Owners here{0, &rules.countries};
    for (const Country& country : *owners.countries)
      if (const int index = namesake(country); index >= 0 && owners.has(country))
        here.bits |= 1U << (index & 31);
    return here;
  }

  /// This rule set's columns, with the given values where there are any.
  constexpr List<Cell> columns_like(List<Cell> defaults, List<Cell> given) {
    const List<Cell> columns = arena.keep(defaults.items, defaults.count);
    for (const Cell& column : columns)
      for (const Cell& cell : given)
        if (cell.key == column.key && cell.has_type_of(column)) const_cast<Cell&>(column) = cell;
    return columns;
  }

  constexpr void relink_all(bool is_shared = false) {
    for_each_store([&](auto& store) {
      for (std::size_t index = 0; index < store.records().size(); ++index) {
        // An open record may hold another rule set's reference. It is linked when it is taken in.
        if (store.open_at[index] == 0) this->relink_record(store.records()[index], is_shared);
        else this->relink_record(store.open[store.open_at[index] - 1].seen, false);
      }
    });
    int number = 0;
    for_each_section(rules, [&](std::string_view /*name*/, auto& section) {
      if (!open_sections_[number++].is_open) this->relink_record(section, is_shared);
    });
    has_moved_ = !is_shared;
  }

  constexpr void follow_speeds() {
    Store<Weapon>& weapons = store_for(Weapon{});
    Store<Projectile>& projectiles = store_for(Projectile{});
    for (int index = 0; index < static_cast<int>(rules.weapons.size()); ++index) {
      const Weapon& weapon = weapons.at(index);
      if (!weapon.projectile && weapon.speed == weapons.before(index).speed) continue;
      const Projectile now = weapon.projectile ? *weapon.projectile : Projectile{};
      const Projectile& then = weapon.projectile ? projectiles.before(now.index) : now;
      const bool physics_changed = (now.rot == 0) != (then.rot == 0) ||
                                   now.floater != then.floater ||
                                   (now.rot == 0 && rules.audio_visual.gravity != gravity_);
      const int speed = followed_speed(weapon, weapons.before(index), physics_changed);
      if (speed == weapon.engine_speed) continue;
      weapons.opened(index, false).engine_speed = speed;
      weapons.open[weapons.open_at[static_cast<std::size_t>(index)] - 1].has_changed = true;
    }
  }

  /// Returns whether any section has changed.
  constexpr bool take_in_sections() {
    bool has_changed = false;
    int number = 0;
    boost::hana::for_each(sections, [&](auto field) {
      OpenSection& open = open_sections_[number++];
      auto& section = rules.*field.member;
      auto& seen = seen_.*field.member;
      if (!open.is_open || is_surely_same(section, seen)) return;
      this->own(section, seen);
      section.profile = rules.profile;
      seen = section;
      const std::uint64_t term = checksum_term(table_count + number - 1, section);
      rules.checksum += term - std::exchange(open.term, term);
      open.is_open = open.is_handed_out;
      has_changed = true;
    });
    return has_changed;
  }

public:
  constexpr void reset(const Rules& original, const std::vector<AddedNames>& names) {
    arena.clear();
    rules = original;
    rules.is_copy = true;
    text_can_vanish_ = original.is_copy;
    for (OpenSection& open : open_sections_) open = {};
    int number = 0;
    for_each_store([&](auto& store) {
      const auto& from = original.*store.table;
      auto copied = from.copied();
      if (!original.is_copy) copied = {from.begin(), from.size()};
      copied.slots = arena.keep(copied.slots.items, copied.slots.count);
      store.number = number++;
      store.reset(from);
      rules.*store.table = {store.records().data(), from.size(), from.names(),
                            from.default_columns(), copied};
    });
    relink_all(true);
    added_names = names;
    for (AddedNames& kind : added_names) {
      for (Text& id : kind.ids) id = arena.keep(id.view());
      kind.slots = arena.keep(kind.slots.items, kind.slots.count);
    }
    seen_ = rules;
    gravity_ = rules.audio_visual.gravity;
  }

  /// Takes in every write to an open record: it links references, keeps texts and lists, and brings
  /// the checksum up to date. It writes nothing if nothing has changed.
  constexpr void settle(bool follows_speeds = true) {
    bool has_changed = false;
    do {
      if (has_moved_) has_moved_ = false;
      has_changed = take_in_sections() || has_changed;
      for_each_store([&](auto& store) {
        for (std::size_t place = 0; place < store.open.size(); ++place)
          has_changed = this->gather(store, place) || has_changed;
      });
    } while (has_moved_);
    if (!has_changed) return;
    if (follows_speeds) follow_speeds();
    gravity_ = rules.audio_visual.gravity;
    for_each_store([&](auto& store) { this->publish(store); });
  }

private:
  decltype(make_stores()) stores_ = make_stores();
  OpenSection open_sections_[section_count]{};
  /// The sections as they were last taken in.
  Rules seen_;
  int gravity_ = 0;
  bool text_can_vanish_ = false;
  bool has_moved_ = false;
};
// NOLINTEND(misc-no-recursion)

} // namespace tsrules::detail
