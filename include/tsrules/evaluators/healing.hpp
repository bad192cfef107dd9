// Who heals whom, how a type heals itself, and how an aircraft is rearmed.
#pragma once

#include "house.hpp"
#include "rank.hpp"

namespace tsrules {
namespace detail {

/// A rate is written in minutes.
template <class Number = Real>
constexpr int frames_of(double minutes, Profile profile) {
  TSRULES_IF_TOWARD_ZERO(profile, frames_of<Chopped>(minutes, profile));
  return truncate(Number(minutes) * (60 * frames_per_second));
}

} // namespace detail

/// Whether an object with a healing weapon uses it on this kind of target.
constexpr bool can_heal(const ObjectType& healer, Kind target) {
  if (target == Kind::infantry)
    return healer.omni_healer || (healer.kind == Kind::infantry && !healer.mechanic);
  return target == Kind::vehicle &&
         (healer.omni_healer || healer.mechanic || healer.kind != Kind::infantry);
}

struct SelfHealing {
  int step = 0;   ///< 0 if the type does not heal itself.
  int frames = 1; ///< Between two steps.
  int up_to = 0;  ///< The greatest strength that it can bring itself to.
};

template <class Number = Real>
constexpr SelfHealing self_healing(const Rules& rules, const ObjectType& of,
                                   Rank rank = Rank::rookie) {
  TSRULES_IF_TOWARD_ZERO(rules.profile, self_healing<Chopped>(rules, of, rank));
  const ObjectType& type = detail::current(rules, of);
  if (!type.self_healing && !has_ability(type, rank, Ability::self_heal)) return {};
  const General& general = rules.general;
  const auto or_else = [](auto value, auto fallback) { return value >= 0 ? value : fallback; };
  const int step = max(1, or_else(type.self_healing_step, general.self_heal_step));
  const double rate =
      or_else(type.self_healing_rate, or_else(general.self_heal_rate, general.repair_rate));
  const double cap = or_else(type.self_healing_cap,
                             or_else(general.self_heal_cap, rules.audio_visual.condition_yellow));
  const int too_strong = detail::first_where(
      1, type.strength, [&](int strength) { return Number(strength) / type.strength > cap; });
  return {step, max(1, detail::frames_of(rate, rules.profile)),
          static_cast<int>(min(std::int64_t{too_strong} - 1 + step, type.strength))};
}

/// Frames in which a pad gives an aircraft one round.
constexpr int rearm_frames(const Rules& rules, const ObjectType& aircraft) {
  const bool is_own = traits(rules.profile).aircraft_own_timing;
  const double rate =
      is_own ? detail::current(rules, aircraft).reload_rate : rules.general.reload_rate;
  return detail::frames_of(rate, rules.profile);
}

} // namespace tsrules
