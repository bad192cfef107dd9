// How fast infantry and vehicles move over the ground, in leptons a frame.
#pragma once

#include "house.hpp"
#include "rank.hpp"

namespace tsrules {

/// What the game stores for `Speed=percent`. -1 keeps `previous`, except that the `manual` profile
/// stores 0 for an object type.
constexpr int stored_speed(int percent, int previous = 0) {
  if (percent == -1) return previous;
  return min(255, min(max(percent, 0), 100) * 256 / 100);
}

template <class T>
concept Mover = Promotable<T> && requires(const T& type) {
  Kind{type.kind};
  int{type.speed};
  bool{type.crawls};
};

/// The state of one object. What does not apply to its kind is ignored.
struct Motion {
  double throttle = 1; ///< From 0 to 1.
  Rank rank = Rank::rookie;
  NotBool<double> crate = 1; ///< `rules.powerups.speed.amount` once a speed crate has reached it.
  NotBool<int> limpet = 0;   ///< Vehicles: the `LimpetFactor` of the newest limpet on it.
  bool flag = false;         ///< Vehicles: it holds the flag in capture the flag.
  bool prone = false;        ///< Infantry.
};

namespace detail {

template <class Number>
TSRULES_INLINE constexpr int limpet_speed(const auto& type, int limpet, Profile profile) {
  if (limpet <= 0 || type.kind != Kind::vehicle) return type.speed;
  const Number kept = 100 - min(limpet, 100);
  if (traits(profile).limpet_in_binary32)
    return truncate(Number(single(Number(type.speed) * single(kept / 100))));
  return truncate(Number(type.speed) * single(kept * 0.01));
}

/// The part of a ground speed that holds from frame to frame.
template <class Number>
TSRULES_INLINE constexpr int full_speed(const Mover auto& type, const House& house,
                                        const Motion& motion) {
  int speed = type.speed;
  if (motion.limpet.number != 0)
    speed = limpet_speed<Number>(type, motion.limpet.number, house.profile);
  speed = truncate(Number(speed) * house.groundspeed * motion.crate.number);
  if (has_ability(type, motion.rank, Ability::faster))
    speed = truncate(Number(speed) * house.veteran.faster);
  return speed;
}

TSRULES_INLINE constexpr int with_flag(int speed) { return speed / 2; }

/// Infantry that cannot crawl run instead, which is faster than standing.
TSRULES_INLINE constexpr int when_prone(int speed, bool crawls) {
  return static_cast<int>(std::int64_t{speed} + (crawls ? -(speed / 3) : speed / 2));
}

} // namespace detail

/// The stored speed, less what a limpet takes from a vehicle. A factor over 100 counts as 100.
template <class Number = Real>
TSRULES_INLINE constexpr int limpet_speed(const auto& type, int limpet) {
  TSRULES_IF_TOWARD_ZERO(detail::profile_of(type), limpet_speed<Chopped>(type, limpet));
  return detail::limpet_speed<Number>(type, limpet, detail::profile_of(type));
}

/// Not capped at 255.
///
///     ground_speed(game::vehicle<"HARV">, gdi, {.throttle = 0.5})
template <class Number = Real>
TSRULES_INLINE constexpr int ground_speed(const Mover auto& type, const House& house,
                                          const Motion& motion = {}) {
  TSRULES_IF_TOWARD_ZERO(house.profile, ground_speed<Chopped>(type, house, motion));
  int speed = detail::full_speed<Number>(type, house, motion);
  speed = truncate(Number(speed) * motion.throttle);
  if (motion.flag && type.kind == Kind::vehicle) speed = detail::with_flag(speed);
  if (motion.prone && type.kind == Kind::infantry) speed = detail::when_prone(speed, type.crawls);
  return speed;
}

/// Frames to cover a distance at a steady speed, or `never`. See also `driven_frames`.
constexpr int nominal_frames(int leptons, int speed) { return steps_to_cover(leptons, speed); }

} // namespace tsrules
