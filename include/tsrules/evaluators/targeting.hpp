// What a weapon can be fired at, and what an object picks by itself.
#pragma once

#include "rank.hpp"

namespace tsrules {

/// A landed aircraft is on the ground.
enum class Altitude : std::uint8_t { ground, air };

/// The projectile decides. A `Verses` of 0% does not forbid the shot.
constexpr bool can_target(const auto& weapon, Altitude altitude) {
  if (!weapon.projectile) return false;
  return altitude == Altitude::air ? weapon.projectile->aa : weapon.projectile->ag;
}

/// Whether it can fire at this type anywhere that the type's locomotor takes it.
constexpr bool can_target(const auto& weapon, const auto& type) {
  const bool flies = type.locomotor == Locomotor::fly || type.locomotor == Locomotor::jumpjet;
  return can_target(weapon, Altitude::ground) || (flies && can_target(weapon, Altitude::air));
}

/// Whether it answers an attacker with this armor: not if its `Verses` is 0%.
constexpr bool returns_fire(const auto& weapon, Armor armor) {
  return weapon.warhead && weapon.warhead->verses[armor] != 0;
}

/// Whether an object would pick such a target with no order. Its first weapon narrows the choice,
/// even where the second could hit.
constexpr bool picks_target(const Armed auto& firer, const auto& target,
                            Altitude altitude = Altitude::ground, Rank rank = Rank::rookie) {
  const auto first = weapon_in(firer, Slot::primary, rank);
  const auto second = weapon_in(firer, Slot::secondary, rank);
  if (!first) return second && can_target(*second, altitude);
  const bool only_infantry =
      firer.kind == Kind::infantry && first->warhead && !returns_fire(*first, Armor::heavy);
  if (only_infantry && target.kind != Kind::infantry) return false;
  return can_target(*first, altitude) ||
         (altitude == Altitude::air && second && can_target(*second, altitude));
}

} // namespace tsrules
