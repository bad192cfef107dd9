// A rule set.
#pragma once

#include "objects.hpp"
#include "records.hpp"
#include "table.hpp"

#include <concepts>

namespace tsrules {

class Selection;

/// A view over a rule set's arrays. Every rule set has this one type.
struct Rules {
  Profile profile{};
  bool campaign = false;
  /// Without an art file, the fields that come from the art are only defaults.
  bool has_art = false;
  /// Of the profile, the kind of game, and every value but `Name`, for lockstep peers to compare.
  std::uint64_t checksum = 0;
  Armors armors{};

  Table<ObjectType> vehicles{};
  Table<ObjectType> infantry{};
  Table<ObjectType> aircraft{};
  Table<ObjectType> buildings{};
  Table<Weapon> weapons{};
  Table<Projectile> projectiles{};
  Table<Warhead> warheads{};
  Table<Country> countries{};
  Table<DifficultyLevel> difficulties{};
  Table<LandType> lands{};
  Table<ParticleSystem> particle_systems{};
  Table<Particle> particles{};

  General general{};
  JumpjetControls jumpjet_controls{};
  CombatDamage combat_damage{};
  AudioVisual audio_visual{};
  Powerups powerups{};
  AI ai{};
  MultiplayerDefaults multiplayer_defaults{};
  AttackMission attack{};
  Levitation levitation{};
  CrateRules crate_rules{};
  SpecialWeapons special_weapons{};
  IQ iq{};
  Maximums maximums{};

  /// Whether it belongs to an `EditableRules`, and so does not live for ever.
  bool is_copy = false;

  [[nodiscard]] constexpr const Table<ObjectType>& table(Kind kind) const {
    switch (kind) {
    case Kind::vehicle: return vehicles;
    case Kind::infantry: return infantry;
    case Kind::aircraft: return aircraft;
    default: return buildings;
    }
  }

  /// The table of this rule set for the kind of a record, which may belong to any rule set.
  [[nodiscard]] constexpr const auto& table_for(const ObjectType& type) const {
    return table(type.kind);
  }
  [[nodiscard]] constexpr const auto& table_for(const Weapon& /*record*/) const { return weapons; }
  [[nodiscard]] constexpr const auto& table_for(const Projectile& /*record*/) const {
    return projectiles;
  }
  [[nodiscard]] constexpr const auto& table_for(const Warhead& /*record*/) const {
    return warheads;
  }
  [[nodiscard]] constexpr const auto& table_for(const Country& /*record*/) const {
    return countries;
  }
  [[nodiscard]] constexpr const auto& table_for(const DifficultyLevel& /*record*/) const {
    return difficulties;
  }
  [[nodiscard]] constexpr const auto& table_for(const LandType& /*record*/) const { return lands; }
  [[nodiscard]] constexpr const auto& table_for(const ParticleSystem& /*record*/) const {
    return particle_systems;
  }
  [[nodiscard]] constexpr const auto& table_for(const Particle& /*record*/) const {
    return particles;
  }

  /// What a human player of a country can ever build in a skirmish, as a table for checks. The tech
  /// level is that of `[MultiplayerDefaults]` unless it is given. <tsrules/tsrules.hpp> defines
  /// these.
  [[nodiscard]] constexpr Selection buildable(const std::same_as<Country> auto& country,
                                              int tech_level = -1) const;
  /// What it can come to own without building it, as by deploying.
  [[nodiscard]] constexpr Selection obtainable(const std::same_as<Country> auto& country,
                                               int tech_level = -1) const;
};

/// The record of the same kind and ID in another rule set, if it has one.
template <class Record>
constexpr Ref<Record> counterpart(const Rules& other, const Record& record) {
  return other.table_for(record).find(record.id);
}

/// A rule set's vehicles, infantry, aircraft and buildings as one range.
constexpr Objects objects(const Rules& rules) {
  return {rules.vehicles, rules.infantry, rules.aircraft, rules.buildings};
}

constexpr bool Owners::has(std::string_view id) const {
  if (bits == 0) return false;
  const Ref<Country> country = countries->find(id);
  if (!country) detail::stop("the rule set has no country of that name");
  return has(*country);
}

namespace detail {

/// What a call that takes a rule set makes of a record. With an editable copy, a handle such as
/// `game::vehicle<"HARV">` means the copy's own version. An engine's own struct means itself.
template <class RuleSet, class Record>
TSRULES_INLINE constexpr const Record& current(const RuleSet& rules, const Record& record) {
  if constexpr (requires { rules.table_for(record).current(record); })
    if (rules.is_copy) return rules.table_for(record).current(record);
  return record; // NOLINT(bugprone-return-const-ref-from-parameter): used within its caller's call
}

/// An engine's own struct that has no `profile` rounds to nearest.
TSRULES_INLINE constexpr Profile profile_of(const auto& record) {
  if constexpr (requires { Profile{record.profile}; }) return record.profile;
  else return Profile{};
}

} // namespace detail
} // namespace tsrules
