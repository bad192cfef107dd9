// What a country can ever build.
#pragma once

#include "../evaluators/production.hpp"

namespace tsrules {

/// Some of a rule set's object types, in the order of `objects`.
class Selection {
public:
  constexpr explicit Selection(const Rules& rules) : all_{objects(rules)} {
    if (all_.size() > capacity) detail::stop("the rule set has more types than the limit");
  }

  [[nodiscard]] constexpr auto begin() const { return ObjectIterator<const Selection*>{this, 0}; }
  [[nodiscard]] constexpr auto end() const { return ObjectIterator<const Selection*>{this, size_}; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

  [[nodiscard]] constexpr bool contains(const ObjectType& type) const {
    const std::size_t position = all_.position_of(type);
    return position < all_.size() && (words_[position / 64] >> position % 64 & 1) != 0;
  }

  constexpr const ObjectType& operator[](Index auto index) const {
    auto rest = static_cast<std::size_t>(index);
    if (rest >= size_) detail::stop("it reads past the end of a table");
    std::size_t word = 0;
    for (; rest >= static_cast<std::size_t>(std::popcount(words_[word])); ++word)
      rest -= static_cast<std::size_t>(std::popcount(words_[word]));
    std::uint64_t bits = words_[word];
    for (; rest > 0; --rest) bits &= bits - 1;
    return all_[word * 64 + static_cast<std::size_t>(std::countr_zero(bits))];
  }

  /// Returns whether the type is new to it.
  constexpr bool insert(const ObjectType& type) {
    if (contains(type)) return false;
    const std::size_t position = all_.position_of(type);
    words_[position / 64] |= std::uint64_t{1} << position % 64;
    ++size_;
    return true;
  }

private:
  static constexpr std::size_t capacity = 4 * most_types;

  Objects all_;
  std::uint64_t words_[capacity / 64]{};
  std::size_t size_ = 0;
};

namespace detail {

/// Grows the set of types that a house has, from its construction yard, until nothing changes.
/// It is a template so that a file which does not ask for it need not compile it.
template <class Owner>
class TechTree {
public:
  Selection has;
  Selection buildable;

  constexpr TechTree(const Rules& rules, const Owner& country, int tech_level)
      : has{rules}, buildable{rules}, rules_{&rules}, country_{1U << (country.index & 31)},
        level_{tech_level == -1 ? rules.multiplayer_defaults.tech_level : tech_level} {
    for (const Ref<ObjectType> yard : rules.ai.build_const)
      if ((owners_of(*yard) & country_) != 0) acquire(yard);
    for (std::size_t before = 0; before != has.size();) {
      before = has.size();
      for (const Kind kind : {Kind::building, Kind::vehicle, Kind::infantry, Kind::aircraft})
        for (const ObjectType& type : rules.table(kind))
          if (type.tech_level != -1 && type.tech_level <= level_ && type.build_limit != 0)
            try_to_build(type);
    }
  }

private:
  static constexpr std::uint32_t owners_of(const ObjectType& type) {
    return type.double_owned ? UINT32_MAX : type.owner.bits;
  }

  constexpr void try_to_build(const ObjectType& type) {
    if (!buildable.contains(type)) {
      if (!has_factory_for(type) || !has_prerequisites_of(type)) return;
      buildable.insert(type);
    }
    if (type.wall || has.contains(type)) return; // a wall becomes terrain
    if (type.powers_up_building.empty() || has_structure(type.powers_up_building)) acquire(type);
  }

  /// A vehicle's owners are compared with its factory's, and not with the player's country.
  [[nodiscard]] constexpr bool has_factory_for(const ObjectType& type) const {
    const auto kind = static_cast<int>(type.kind);
    const std::uint32_t owners = owners_of(type);
    const bool is_own = (owners & country_) != 0 || rules_->general.multi_mcv;
    return (owners & open_factories_[kind]) != 0 ||
           (is_own && (owners & strict_factories_[kind]) != 0);
  }

  [[nodiscard]] constexpr bool has_structure(std::string_view id) const {
    const Ref<ObjectType> structure = rules_->buildings.find(id);
    return structure && has.contains(*structure);
  }

  [[nodiscard]] constexpr bool has_prerequisites_of(const ObjectType& type) const {
    for (const Text item : type.prerequisite)
      if (!meets(item)) return false;
    return true;
  }

  /// An item that is neither a group nor a structure is dropped.
  [[nodiscard]] constexpr bool meets(std::string_view item) const {
    struct Group {
      std::string_view name;
      List<Text> General::* members;
    };
    constexpr Group groups[] = {{"POWER", &General::prerequisite_power},
                                {"FACTORY", &General::prerequisite_factory},
                                {"BARRACKS", &General::prerequisite_barracks},
                                {"RADAR", &General::prerequisite_radar},
                                {"TECH", &General::prerequisite_tech},
                                {"GDIFACTORY", &General::prerequisite_gdi_factory},
                                {"NODFACTORY", &General::prerequisite_nod_factory}};
    for (const Group& group : groups) {
      if (!same_id(item, group.name)) continue;
      for (const Text member : rules_->general.*group.members)
        if (has_structure(member)) return true;
      return false;
    }
    const Ref<ObjectType> structure = rules_->buildings.find(item);
    return !structure || has.contains(*structure);
  }

  // NOLINTNEXTLINE(misc-no-recursion): each call adds a type, and chains of deploying are short
  constexpr void acquire(Ref<ObjectType> type) {
    if (!type || !has.insert(*type)) return;
    if (type->kind == Kind::vehicle) acquire(type->deploys_into);
    if (type->kind != Kind::building) return;
    add_factory(*type);
    acquire(type->undeploys_into);
    acquire(free_unit(*rules_, *type));
  }

  constexpr void add_factory(const ObjectType& structure) {
    constexpr std::string_view products[] = {"UnitType", "InfantryType", "AircraftType",
                                             "BuildingType"};
    for (int kind = 0; kind < 4; ++kind) {
      if (!same_id(structure.factory, products[kind])) continue;
      bool is_strict = static_cast<Kind>(kind) == Kind::building;
      for (const Ref<ObjectType> yard : rules_->ai.build_const)
        is_strict = is_strict || yard == structure;
      (is_strict ? strict_factories_ : open_factories_)[kind] |= owners_of(structure);
    }
  }

  const Rules* rules_;
  std::uint32_t country_;
  int level_;
  /// For each kind, the owners of the factories that the house has. A strict one, such as a
  /// construction yard, builds only what the player's own country owns.
  std::uint32_t open_factories_[4]{};
  std::uint32_t strict_factories_[4]{};
};

} // namespace detail

constexpr Selection Rules::buildable(const std::same_as<Country> auto& country,
                                     int tech_level) const {
  const auto own = countries.find(country.id);
  return own ? detail::TechTree{*this, *own, tech_level}.buildable : Selection{*this};
}

constexpr Selection Rules::obtainable(const std::same_as<Country> auto& country,
                                      int tech_level) const {
  Selection rest{*this};
  const auto own = countries.find(country.id);
  if (!own) return rest;
  const detail::TechTree tree{*this, *own, tech_level};
  for (const ObjectType& type : tree.has)
    if (!tree.buildable.contains(type)) rest.insert(type);
  return rest;
}

} // namespace tsrules
