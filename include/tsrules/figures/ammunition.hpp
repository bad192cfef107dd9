// What a type with limited `Ammo` does with one load, and how soon an aircraft has another.
#pragma once

#include "duel.hpp"

namespace tsrules {
namespace detail {

/// Calls `figure(engagement)` if the attacker has a load. What it fires at does not change that.
constexpr Figure with_load(const Rules& rules, const auto& attacker, const Duel& duel,
                           auto figure) {
  const auto engagement = engage(rules, attacker, Armor::none, duel);
  if (*engagement.reason != '\0') return Figure::missing(engagement.reason);
  if (engagement.cadence.load == never) return Figure::missing("undefined: it never runs out");
  return figure(engagement);
}

} // namespace detail

/// An aircraft fires two shots for each round if it hovers, and five if it strafes.
constexpr Figure shots_per_load(const Rules& rules, const auto& attacker, const Duel& duel = {}) {
  return detail::with_load(rules, attacker, duel,
                           [](const auto& engagement) { return Figure{engagement.cadence.load}; });
}

constexpr Figure damage_per_load(const Rules& rules, const auto& attacker, const auto& target,
                                 const Duel& duel = {}) {
  return damage_per_hit(rules, attacker, target, duel) * shots_per_load(rules, attacker, duel);
}

/// Frames from the first shot of a load to its last.
constexpr Figure unload_time(const Rules& rules, const auto& attacker, const Duel& duel = {}) {
  return detail::with_load(rules, attacker, duel, [](const auto& engagement) {
    if (*engagement.cadence.untimed != '\0') return Figure::missing(engagement.cadence.untimed);
    const detail::Kill last{engagement.cadence.load};
    return engagement.time_of(last, last, detail::Certainty::exact);
  });
}

/// Frames that an empty aircraft spends on a pad.
constexpr Figure rearm_time(const Rules& rules, const auto& aircraft, const Duel& duel = {}) {
  const ObjectType& type = detail::target_in(rules, aircraft);
  if (type.kind != Kind::aircraft) return Figure::missing("undefined: only aircraft rearm");
  return detail::with_load(rules, type, duel, [&](const auto& /*engagement*/) {
    return Figure{type.ammo} * rearm_frames(rules, type);
  });
}

/// An aircraft's damage a second with its rearming, but not its flights, so it is a best case.
constexpr Figure sustained_damage_per_second(const Rules& rules, const auto& aircraft,
                                             const auto& target, const Duel& duel = {}) {
  const Figure frames = rearm_time(rules, aircraft, duel) + unload_time(rules, aircraft, duel);
  const Figure rate = damage_per_load(rules, aircraft, target, duel) * frames_per_second / frames;
  return rate.known() ? Figure::at_most(rate.greatest()) : rate;
}

} // namespace tsrules
