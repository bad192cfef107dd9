// What rank gives an object: abilities, and perhaps another weapon.
#pragma once

#include "../basics/values.hpp"

namespace tsrules {

enum class Rank : std::uint8_t { rookie, veteran, elite };
enum class Slot : std::uint8_t { primary, secondary };

constexpr std::string_view spelling(Rank rank) {
  return rank == Rank::rookie ? "rookie" : rank == Rank::veteran ? "veteran" : "elite";
}

template <class T>
concept Promotable = requires(const T& type) {
  Abilities{type.veteran_abilities};
  Abilities{type.elite_abilities};
};

/// The three weapons are `Ref`s, or pointers of the engine's own.
template <class T>
concept Armed = Promotable<T> && requires(const T& type) {
  *type.primary;
  *type.secondary;
  *type.elite;
};

constexpr Rank rank_of(double experience) {
  return experience >= 2 ? Rank::elite : experience >= 1 ? Rank::veteran : Rank::rookie;
}

/// A veteran has the first list, and an elite both. Rank alone scales nothing.
TSRULES_INLINE constexpr Abilities abilities_at(const Promotable auto& type, Rank rank) {
  // A comparison would become a branch, which the ranks of a mixed army make unpredictable.
  const auto level = static_cast<std::uint32_t>(rank);
  const std::uint32_t if_promoted = 0 - (level + 1) / 2;
  const std::uint32_t if_elite = 0 - level / 2;
  return {(type.veteran_abilities.bits & if_promoted) | (type.elite_abilities.bits & if_elite)};
}

TSRULES_INLINE constexpr bool has_ability(const Promotable auto& type, Rank rank, Ability ability) {
  const std::uint32_t bit = 1U << static_cast<int>(ability);
  if (((type.veteran_abilities.bits | type.elite_abilities.bits) & bit) == 0) return false;
  return (abilities_at(type, rank).bits & bit) != 0;
}

/// The weapon in a slot, which may be none.
TSRULES_INLINE constexpr auto weapon_in(const Armed auto& type, Slot slot,
                                        Rank rank = Rank::rookie) {
  if (slot == Slot::secondary) return type.secondary;
  return type.elite && rank == Rank::elite ? type.elite : type.primary;
}

/// The same for a structure with an upgrade, whose weapon wins if it has one in that slot.
constexpr auto weapon_in(const Armed auto& type, Slot slot, Rank rank, const Armed auto& upgrade) {
  const auto upgraded = weapon_in(upgrade, slot);
  return upgraded ? upgraded : weapon_in(type, slot, rank);
}

} // namespace tsrules
