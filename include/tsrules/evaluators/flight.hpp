// Aircraft and jumpjets. No house, crate or rank changes their speed.
#pragma once

#include "../basics/real.hpp"
#include "../basics/units.hpp"

namespace tsrules {

/// Leptons that an aircraft moves in a frame.
TSRULES_INLINE constexpr int air_speed(const auto& type, double throttle = 1) {
  return truncate(Real(type.speed) * throttle);
}

/// An aircraft's throttle after a move.
TSRULES_INLINE constexpr double next_air_throttle(Real throttle, Real target) {
  if (throttle < target) return lesser(throttle + 0.1, target).value();
  return greater(throttle - 0.1, target).value();
}

/// `[JumpjetControls]`, whose `speed` is the one ceiling of all jumpjets.
template <class T>
concept JumpjetRules = requires(const T& controls) {
  int{controls.speed};
  double{controls.acceleration};
};

struct JumpjetTarget {
  double speed;
  bool stops; ///< Its speed becomes 0 at once, and it is placed over the destination.
};

/// The speed that a cruising jumpjet aims for, at this horizontal distance from its destination.
TSRULES_INLINE constexpr JumpjetTarget jumpjet_target(const JumpjetRules auto& controls,
                                                      int distance) {
  if (distance < 20) return {0, true};
  const double share = distance < 256 ? 0.3 : distance < 512 ? 0.5 : 1;
  return {(Real(controls.speed) * share).value(), false};
}

/// The speed that it aims for while it takes off: 0 until it passes a quarter of the height.
constexpr double jumpjet_takeoff_target(const JumpjetRules auto& controls, int height,
                                        int cruise_height) {
  return height > cruise_height / 4 ? controls.speed : 0;
}

/// A jumpjet's throttle at this speed, as `ground_speed` takes it for a lead. 0 with no ceiling.
TSRULES_INLINE constexpr double jumpjet_throttle(const JumpjetRules auto& controls, Real speed) {
  return controls.speed < 1 ? 0 : clamp_to_unit(speed / controls.speed).value();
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
TSRULES_INLINE constexpr JumpjetStep jumpjet_step(const JumpjetRules auto& controls,
                                                  const JumpjetFlight& flight) {
  const Real acceleration = controls.acceleration;
  Real speed = flight.speed;
  if (flight.target > speed) speed = lesser<Real>(speed + acceleration, controls.speed);
  if (flight.target < speed) speed = greater<Real>(speed - acceleration * 1.5, 0);
  const double throttle = jumpjet_throttle(controls, speed);
  if (!flight.in_destination_cell) {
    if (flight.height < flight.wanted_height / 2) speed = speed * 0.9;
    if (flight.height < flight.wanted_height / 4) speed = speed * 0.9;
  }
  return {speed.value(), throttle, truncate(speed)};
}

} // namespace tsrules
