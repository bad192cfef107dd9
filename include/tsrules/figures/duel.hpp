// One attacker against one still target: how much damage, how many shots, how long?
//
// The attacker is an object type, a weapon, or a reference to either. The target is a type or, for
// a figure that needs no strength, an `Armor`.
#pragma once

#include "../evaluators/rocking.hpp"
#include "engagement.hpp"
#include "production.hpp"
#include "verdict.hpp"

namespace tsrules {
namespace detail {

/// An attacker that remembers its engagements; see checks/memo.hpp.
struct Remembering;

/// The default circumstances. A `Memo` knows them by their address, and need not read them.
inline constexpr Duel usual_duel{};

inline constexpr Figure no_weapon = Figure::missing(unarmed);

constexpr Armor target_in(const Rules& /*rules*/, Armor armor) { return armor; }
constexpr const ObjectType& target_in(const Rules& rules, const ObjectType& type) {
  return rules.is_copy ? current(rules, type) : type;
}

/// Calls one of an `Engagement`'s figures. An editable copy can change between two calls, so
/// nothing is remembered of one.
template <class Attacker, class Target>
constexpr Figure figure_of(const Rules& rules, const Attacker& attacker, const Target& target,
                           const Duel& duel, auto figure) {
  if constexpr (std::is_same_v<Attacker, Remembering> && std::is_same_v<Target, ObjectType>)
    if (!rules.is_copy)
      return figure(attacker.memo->engagement(rules, *attacker.original, target, duel));
  return figure(engage(rules, attacker, target, duel));
}

/// The same for `Engagement::to_kill`.
template <class Attacker>
constexpr Figure to_kill(const Rules& rules, const Attacker& attacker, const ObjectType& of,
                         const Duel& duel, bool timed) {
  if constexpr (std::is_same_v<Attacker, Remembering>)
    if (!rules.is_copy) {
      if (attacker.is_unarmed && TSRULES_SAME_ADDRESS(&duel, &usual_duel))
        return no_weapon; // as most types are
      return attacker.memo->figure(rules, *attacker.original, of, duel, timed);
    }
  const ObjectType& target = target_in(rules, of);
  return engage(rules, attacker, target, duel).to_kill(target.strength, timed);
}

} // namespace detail

/// What one shot deals. That is one direct hit, but for a volley, a railgun, a wave or a cluster.
constexpr Figure damage_per_hit(const Rules& rules, const auto& attacker, const auto& target,
                                const Duel& duel = detail::usual_duel) {
  return detail::figure_of(rules, attacker, detail::target_in(rules, target), duel,
                           [](const auto& found) { return found.damage_per_shot(); });
}

/// Over a whole cycle of shots, which is ordinarily a burst and its reload.
constexpr Figure damage_per_second(const Rules& rules, const auto& attacker, const auto& target,
                                   const Duel& duel = detail::usual_duel) {
  return detail::figure_of(rules, attacker, detail::target_in(rules, target), duel,
                           [](const auto& found) { return found.damage_per_second(); });
}

/// Shots, from full strength.
///
///     hits_to_kill(game::rules, game::weapon<"120mm">, game::vehicle<"HARV">)
constexpr Figure hits_to_kill(const Rules& rules, const auto& attacker, const ObjectType& target,
                              const Duel& duel = detail::usual_duel) {
  return detail::to_kill(rules, attacker, target, duel, /*timed=*/false);
}

/// Frames from the first shot to the fatal hit. Flight time is left out.
constexpr Figure time_to_kill(const Rules& rules, const auto& attacker, const ObjectType& target,
                              const Duel& duel = detail::usual_duel) {
  return detail::to_kill(rules, attacker, target, duel, /*timed=*/true);
}

/// Damage a second for 1,000 credits.
constexpr Figure damage_per_cost(const Rules& rules, const ObjectType& attacker, const auto& target,
                                 const Duel& duel = detail::usual_duel) {
  const Figure rate = damage_per_second(rules, attacker, target, duel);
  const Figure credits = price(rules, attacker, duel.attacker);
  if (rate.known() && credits.least() <= 0) return Figure::missing("undefined: it costs nothing");
  return rate * 1000 / credits;
}

/// The raw damage that a type can take at a `Verses` of 100%: its strength, with what its rank and
/// its house add to that.
constexpr Figure toughness(const Rules& rules, const auto& of, const Side& side = {}) {
  const ObjectType& type = detail::current<Rules, ObjectType>(rules, of);
  if (type.immune) return Figure::missing("undefined: it is immune");
  const House owner = detail::house_of(rules, side);
  const Figure strength = Figure{type.strength} * owner.armor * side.crate.number;
  return has_ability(type, side.rank, Ability::stronger) ? strength / owner.veteran.stronger
                                                         : strength;
}

namespace detail {

/// Calls `figure(damage, type)` with the strength of the blast, which is 0 if it rocks nothing.
constexpr Figure with_rocking(const Rules& rules, const auto& attacker, const ObjectType& of,
                              Duel duel, auto figure) {
  if (!rules.has_art) return Figure::missing("undefined: no art file");
  const ObjectType& target = current(rules, of);
  // A blast rocks what stands near it, whether or not the weapon could be aimed at that.
  if (!duel.altitude.given) duel.altitude = Altitude::ground;
  const auto arms = armament_of(rules, attacker, body_of(target, duel), duel);
  const auto weapon = arms.fired[0] ? arms.fired[0] : arms.slots[static_cast<int>(duel.slot.value)];
  if (!weapon) return Figure::missing(arms.reason);
  if (!weapon->warhead) return Figure::missing("undefined: it has no warhead");
  if (!weapon->warhead->rocker || !target.voxel) return figure(0, target);
  if (weapon->is_sonic) return Figure::missing("not modelled: it is a sonic wave");
  if (weapon->use_fire_particles) return Figure::missing("not modelled: its flames do the harm");
  if (!weapon->projectile) return Figure::missing("undefined: it has no projectile");
  if (weapon->warhead->em_effect || weapon->warhead->webby || weapon->warhead->limpet_factor >= 1)
    return Figure::missing("not modelled: it makes no ordinary blast");
  const Boost boost{abilities_at(*arms.firer, duel.attacker.rank), duel.attacker.crate};
  return figure(carried_damage(*weapon, house_of(rules, duel.attacker), boost), target);
}

} // namespace detail

/// The greatest distance in leptons at which a shot rocks the target; -1 if it does at none.
constexpr Figure rock_distance(const Rules& rules, const auto& attacker, const ObjectType& target,
                               const Duel& duel = {}) {
  return detail::with_rocking(rules, attacker, target, duel,
                              [&](int damage, const ObjectType& type) {
                                return max_rock_distance(damage, type.weight, rules.profile);
                              });
}

/// The `rock_size` of a shot that lands this many leptons from the target.
constexpr Figure rock_per_hit(const Rules& rules, const auto& attacker, const ObjectType& target,
                              float distance = 0, const Duel& duel = {}) {
  return detail::with_rocking(
      rules, attacker, target, duel, [&](int damage, const ObjectType& type) {
        return rock_size(type, detail::rocker_force(damage, rules.profile), distance);
      });
}

} // namespace tsrules
