// The drive locomotor, the only one that terrain, slope and damage slow down.
#pragma once

#include "speed.hpp"

namespace tsrules {

enum class Slope : std::int8_t { down = -1, flat = 0, up = 1 };

/// The cell that an object starts toward, and the state in which it does.
struct Terrain {
  Land land = Land::clear;
  Slope slope = Slope::flat;
  int level_gap = 0; ///< Between the object and that cell's ground; a bridge deck is 4 above it.
  int strength = full_strength;
};

/// A land type's figure for a speed type; 0 for no speed type.
TSRULES_INLINE constexpr double land_figure(const auto& land, SpeedType speed_type) {
  switch (speed_type) {
  case SpeedType::foot: return land.foot;
  case SpeedType::track: return land.track;
  case SpeedType::wheel: return land.wheel;
  case SpeedType::hover: return land.hover;
  case SpeedType::winged: return land.winged;
  case SpeedType::float_: return land.float_;
  case SpeedType::amphibious: return land.amphibious;
  case SpeedType::creep: return land.creep;
  default: return 0;
  }
}

/// The throttle that a driver aims for. It can exceed 1 downhill.
template <class Number = Real>
TSRULES_INLINE constexpr double drive_target(const auto& rules, const auto& driver,
                                             const Terrain& terrain = {}) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(rules), drive_target<Chopped>(rules, driver, terrain));
  const auto& type = detail::current(rules, driver);
  const bool on_bridge = terrain.level_gap >= 2 || terrain.level_gap <= -2;
  const Land land = on_bridge ? Land::road : terrain.land;
  Number target = land_figure(rules.lands[static_cast<std::size_t>(land)], type.speed_type);

  if (type.kind == Kind::vehicle && terrain.slope != Slope::flat) {
    const auto& general = rules.general;
    const bool up = terrain.slope == Slope::up;
    if (type.speed_type == SpeedType::track)
      target = target * (up ? general.tracked_uphill : general.tracked_downhill);
    else target = target * (up ? general.wheeled_uphill : general.wheeled_downhill);
  }
  if (target == 0) target = 0.5;

  const int strength = min(terrain.strength, type.strength);
  if (type.strength > 0 && Number(strength) / type.strength <= rules.audio_visual.condition_yellow)
    target = target * 0.75;
  return target.value();
}

/// The steady speed over such ground, once the ramp is over. `motion.throttle` is not used.
///
///     drive_speed(game::rules, game::vehicle<"HARV">, gdi, {.land = Land::rough})
TSRULES_INLINE constexpr int drive_speed(const auto& rules, const Mover auto& type,
                                         const House& house, const Terrain& terrain = {},
                                         Motion motion = {}) {
  motion.throttle = clamp_to_unit(drive_target(rules, type, terrain));
  return ground_speed(detail::current(rules, type), house, motion);
}

struct Throttle {
  double current = 0;
  double target = 1;
};

struct Approach {
  int distance = INT32_MAX; ///< To the final destination.
  NotBool<int> limpet = 0;
  bool crushing = false;
  bool sinking = false;
};

/// The ramp before one move. It passes over an accelerating `Passive` vehicle, which copies its
/// leader's throttle instead.
template <class Number = Real>
TSRULES_INLINE constexpr Throttle ramp(const auto& type, Throttle throttle,
                                       const Approach& approach = {}) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(type), ramp<Chopped>(type, throttle, approach));
  if (type.accelerates && type.passive) return throttle;
  const Number current = throttle.current;
  const Number speed =
      detail::limpet_speed<Number>(type, approach.limpet.number, detail::profile_of(type));
  Number target = throttle.target;
  Number next = current;

  if (!type.accelerates) next = target;
  else if (approach.crushing) next = target = min(target, Number(0.2));
  else if (approach.distance < type.slowdown_distance)
    next = max(Number(0.3F), current - speed * type.deacceleration_factor);
  else if (approach.sinking) next = max(Number(0.1F), current - speed * 0.0015F);
  else if (current < target) next = min(target, current + type.acceleration_factor);
  else if (current > target) next = max(target, current - speed * type.deacceleration_factor);
  return {clamp_to_unit(next), target.value()};
}

enum class Heading : std::uint8_t { axis, diagonal };

/// Frames to drive a line of cells at a steady speed, or `never`. A cell costs the engine less than
/// its length, so this is about 0.64 of `nominal_frames`. It matches the engine up to speed 163.
constexpr int driven_frames(int cells, int speed, Heading heading = Heading::axis) {
  if (cells <= 0) return 0;
  const std::int64_t n = cells;
  return steps_to_cover(heading == Heading::axis ? 163 * n + 6 : 227 * n - 2, speed);
}

} // namespace tsrules
