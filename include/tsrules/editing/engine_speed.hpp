// Keeps each weapon's `engine_speed` in step with the values that it is derived from.
#pragma once

#include "../evaluators/ballistics.hpp"
#include "copy.hpp"

namespace tsrules::detail {

/// Unless it was set too, `engine_speed` follows `speed`, or what a ballistic speed depends on.
constexpr int followed_speed(const Rules& rules, const Weapon& weapon, const Weapon& before,
                             bool physics_changed) {
  const bool has_changed = weapon.speed != before.speed || weapon.range != before.range ||
                           weapon.projectile != before.projectile;
  if (weapon.engine_speed != before.engine_speed || !(has_changed || physics_changed))
    return weapon.engine_speed;
  if (!weapon.projectile || weapon.projectile->rot != 0) return weapon.speed;
  return ballistic_speed(weapon.range, rules.audio_visual.gravity, weapon.projectile->floater,
                         rules.profile);
}

constexpr void follow_speeds(Copy& copy) {
  const Rules& rules = copy.rules;
  Store<Weapon>& weapons = copy.store_for(Weapon{});
  Store<Projectile>& projectiles = copy.store_for(Projectile{});
  for (int index = 0; index < static_cast<int>(rules.weapons.size()); ++index) {
    const Weapon& weapon = weapons.at(index);
    if (!weapon.projectile && weapon.speed == weapons.before(index).speed) continue;
    const Projectile now = weapon.projectile ? *weapon.projectile : Projectile{};
    const Projectile& then = weapon.projectile ? projectiles.before(now.index) : now;
    const bool physics_changed = (now.rot == 0) != (then.rot == 0) || now.floater != then.floater ||
                                 (now.rot == 0 && rules.audio_visual.gravity != copy.gravity);
    const int speed = followed_speed(rules, weapon, weapons.before(index), physics_changed);
    if (speed == weapon.engine_speed) continue;
    weapons.opened(index, false).engine_speed = speed;
    weapons.open[weapons.open_at[static_cast<std::size_t>(index)] - 1].has_changed = true;
  }
}

} // namespace tsrules::detail
