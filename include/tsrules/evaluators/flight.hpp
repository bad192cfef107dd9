// Aircraft and jumpjets. No house, crate or rank changes their speed.
#pragma once

#include "../basics/rounding.hpp"
#include "../basics/rules.hpp"

namespace tsrules {

/// Leptons that an aircraft moves in a frame.
template <class Number = Real>
TSRULES_INLINE constexpr int air_speed(const auto& type, double throttle = 1) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(type), air_speed<Chopped>(type, throttle));
  return truncate(Number(type.speed) * throttle);
}

/// An aircraft's throttle after a move.
template <class Number = Real>
TSRULES_INLINE constexpr double next_air_throttle(double throttle, double target,
                                                  Profile profile = {}) {
  TSRULES_IF_TOWARD_ZERO(profile, next_air_throttle<Chopped>(throttle, target));
  if (throttle < target) return min(Number(throttle) + 0.1, target).value();
  return max(Number(throttle) - 0.1, target).value();
}

/// `[JumpjetControls]`, whose `speed` is the one ceiling of all jumpjets.
template <class T>
concept JumpjetRules = requires(const T& controls) {
  int{controls.speed};
  double{controls.acceleration};
};

/// The controls that a type flies by: the rule set's, or in Vinifera the type's own.
constexpr JumpjetControls jumpjet_controls(const Rules& rules, const ObjectType& of) {
  const ObjectType& type = detail::current(rules, of);
  JumpjetControls controls = rules.jumpjet_controls;
  if (type.jumpjet_speed != 0) {
    controls.speed = type.jumpjet_speed;
    controls.acceleration = type.jumpjet_acceleration;
  }
  return controls;
}

/// In Vinifera, the height that a jumpjet type cruises at.
constexpr int jumpjet_cruise_height(const ObjectType& type) {
  return max(type.jumpjet_cruise_height, 208);
}

struct JumpjetTarget {
  double speed;
  bool stops; ///< Its speed becomes 0 at once, and it is placed over the destination.
};

/// The speed that a cruising jumpjet aims for, at this horizontal distance from its destination.
template <class Number = Real>
TSRULES_INLINE constexpr JumpjetTarget jumpjet_target(const JumpjetRules auto& controls,
                                                      int distance) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(controls), jumpjet_target<Chopped>(controls, distance));
  if (distance < 20) return {0, true};
  const double share = distance < 256 ? 0.3 : distance < 512 ? 0.5 : 1;
  return {(Number(controls.speed) * share).value(), false};
}

/// The speed that it aims for while it takes off: 0 until it passes a quarter of the height.
constexpr double jumpjet_takeoff_target(const JumpjetRules auto& controls, int height,
                                        int cruise_height) {
  return height > cruise_height / 4 ? controls.speed : 0;
}

/// A jumpjet's throttle at this speed, as `ground_speed` takes it for a lead. 0 with no ceiling.
template <class Number = Real>
TSRULES_INLINE constexpr double jumpjet_throttle(const JumpjetRules auto& controls, double speed) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(controls), jumpjet_throttle<Chopped>(controls, speed));
  return controls.speed < 1 ? 0 : clamp_to_unit(Number(speed) / controls.speed);
}

struct JumpjetFlight {
  double speed = 0;
  double target = 0;
  int height = 0; ///< Above the surface that it is clearing.
  int wanted_height = 0;
  bool in_destination_cell = false;
};

struct JumpjetStep {
  double speed;
  double throttle;
  int leptons;
};

/// One frame. Speeding up is limited by the ceiling, not the target, so the speed hunts around it.
template <class Number = Real>
TSRULES_INLINE constexpr JumpjetStep jumpjet_step(const JumpjetRules auto& controls,
                                                  const JumpjetFlight& flight) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(controls), jumpjet_step<Chopped>(controls, flight));
  const Number acceleration = controls.acceleration;
  Number speed = flight.speed;
  if (flight.target > speed) speed = min(speed + acceleration, controls.speed);
  if (flight.target < speed) speed = max(speed - acceleration * 1.5, 0);
  const double throttle = jumpjet_throttle<Number>(controls, speed.value());
  if (!flight.in_destination_cell) {
    if (flight.height < flight.wanted_height / 2) speed = speed * 0.9;
    if (flight.height < flight.wanted_height / 4) speed = speed * 0.9;
  }
  return {speed.value(), throttle, truncate(speed)};
}

} // namespace tsrules
