// How fast infantry and vehicles move over the ground, in leptons a frame.
#pragma once

#include "../basics/units.hpp"
#include "house.hpp"
#include "rank.hpp"

namespace tsrules {

/// What the game stores for `Speed=percent`. -1 keeps `previous`, except that the `manual` profile
/// stores 0 for an object type.
constexpr int stored_speed(int percent, int previous = 0) {
  if (percent == -1) return previous;
  return lesser(greater(0, lesser(percent, 100)) * 256 / 100, 255);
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
  double crate = 1;   ///< `rules.powerups.speed.amount` once a speed crate has reached it.
  int limpet = 0;     ///< Vehicles: the `LimpetFactor` of the newest limpet on it.
  bool flag = false;  ///< Vehicles: it holds the flag in capture the flag.
  bool prone = false; ///< Infantry.
};

namespace detail {

/// The share of its speed that a vehicle keeps, by the factor of the limpet on it.
inline constexpr auto limpet_shares = [] {
  std::array<float, 101> shares{};
  for (int factor = 0; float& share : shares) share = single(Real(100 - factor++) / 100);
  return shares;
}();

} // namespace detail

/// The stored speed, less what a limpet takes from a vehicle. A factor over 100 counts as 100.
TSRULES_INLINE constexpr int limpet_speed(const auto& type, int limpet) {
  if (limpet <= 0 || type.kind != Kind::vehicle) [[likely]]
    return type.speed;
  const Real share = detail::limpet_shares[static_cast<std::size_t>(lesser(limpet, 100))];
  return truncate(single(share * type.speed));
}

namespace detail {

/// The part of a ground speed that holds from frame to frame.
TSRULES_INLINE constexpr Real full_speed(const Mover auto& type, const House& house,
                                         const Motion& motion) {
  const Real speed =
      truncated(Real(limpet_speed(type, motion.limpet)) * house.groundspeed * motion.crate);
  if (!has_ability(type, motion.rank, Ability::faster)) return speed;
  return truncated(speed * house.veteran.faster);
}

/// `Number` is `Real`, or in a batch one double or two.
template <class Number>
TSRULES_INLINE constexpr auto throttled(Number speed, Number throttle) {
  return truncate(speed * throttle);
}

constexpr int with_flag(int speed) { return speed / 2; }

/// Infantry that cannot crawl run instead, which is faster than standing.
constexpr int when_prone(int speed, bool crawls) {
  return static_cast<int>(std::int64_t{speed} + (crawls ? -(speed / 3) : speed / 2));
}

} // namespace detail

/// Not capped at 255.
///
///     ground_speed(game::vehicle<"HARV">, gdi, {.throttle = 0.5})
TSRULES_INLINE constexpr int ground_speed(const Mover auto& type, const House& house,
                                          const Motion& motion = {}) {
  const int speed =
      detail::throttled<Real>(detail::full_speed(type, house, motion), motion.throttle);
  if (motion.flag && type.kind == Kind::vehicle) [[unlikely]]
    return detail::with_flag(speed);
  return motion.prone && type.kind == Kind::infantry ? detail::when_prone(speed, type.crawls)
                                                     : speed;
}

/// Frames to cover a distance at a steady speed, or `never`. See also `driven_frames`.
constexpr int nominal_frames(int leptons, int speed) { return steps_to_cover(leptons, speed); }

} // namespace tsrules
