// How fast shots travel, and how far ahead of a target they are aimed.
#pragma once

#include "../basics/rounding.hpp"
#include "../basics/rules.hpp"
#include "rank.hpp"

namespace tsrules {

/// A weapon's speed in the rule set's profile. The two differ for an unguided projectile.
TSRULES_INLINE constexpr int weapon_speed(const auto& rules, const auto& of) {
  const auto& weapon = detail::current(rules, of);
  return traits(rules.profile).ballistic_speeds ? weapon.engine_speed : weapon.speed;
}

/// The speed in the first frame, at this distance from the mount to the aim point. A homing shot
/// starts at 1, and no other crosses more than half the gap.
constexpr int launch_speed(const auto& rules, const auto& of, int distance) {
  const auto& weapon = detail::current(rules, of);
  if (weapon.projectile && weapon.projectile->rot > 0) return 1;
  return min(weapon_speed(rules, weapon), distance / 2);
}

/// A homing shot, as it is when fired.
struct Homing {
  double speed = 1;
  bool launching = true;
};

/// One frame of a homing shot. While launching, it gains 1 on even frames only.
template <class Number = Real>
TSRULES_INLINE constexpr Homing homing_step(const auto& rules, const auto& of, Homing shot,
                                            int frame) {
  TSRULES_IF_TOWARD_ZERO(rules.profile, homing_step<Chopped>(rules, of, shot, frame));
  const auto& weapon = detail::current(rules, of);
  const Number top = weapon_speed(rules, weapon);
  Number speed = shot.speed;
  const bool launching = shot.launching && top < 40 && speed + 0.5 < top;
  const int own = weapon.projectile ? weapon.projectile->acceleration : 0;
  const int acceleration = launching ? 1 - (frame & 1) : own;
  const int braking = acceleration / 2;
  if (speed < top) speed = min(speed + acceleration, top);
  else if (speed > top) speed = max(speed - braking, 0);
  return {speed.value(), launching};
}

struct Aim {
  int distance = 0;     ///< Between the two centres.
  int target_speed = 0; ///< The target's `ground_speed`, for a jumpjet too.
  Rank rank = Rank::rookie;
};

/// Leptons that a firer aims ahead. Only a vehicle is led, and always by the speed of the first
/// weapon, whichever fires. 0 if that speed is 0.
template <class Number = Real>
TSRULES_INLINE constexpr int lead(const auto& rules, const Armed auto& firer, const auto& target,
                                  const Aim& aim) {
  TSRULES_IF_TOWARD_ZERO(rules.profile, lead<Chopped>(rules, firer, target, aim));
  const auto weapon = weapon_in(detail::current(rules, firer), Slot::primary, aim.rank);
  if (target.kind != Kind::vehicle || !weapon) return 0;
  const int speed = weapon_speed(rules, *weapon);
  return speed == 0 ? 0 : truncate(aim.distance / (Number(speed) * 0.9) * aim.target_speed);
}

} // namespace tsrules
