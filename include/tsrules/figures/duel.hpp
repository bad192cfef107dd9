// One attacker against one still target: how many hits, how long, how much rocking?
//
// The attacker is an object type, a weapon or a reference to one. A weapon alone is timed as a
// vehicle would fire it, unless only structures or aircraft can, and has no abilities.
#pragma once

#include "../evaluators/damage.hpp"
#include "../evaluators/reload.hpp"
#include "../evaluators/rocking.hpp"
#include "../evaluators/targeting.hpp"
#include "figure.hpp"
#include "modelled.hpp"
#include "side.hpp"

namespace tsrules {

/// How the attacker's random draws fall.
enum class Luck : std::uint8_t { average, best, worst };

struct Duel {
  Side attacker{};
  Side target{};
  Slot slot = Slot::primary;
  bool prone = false; ///< The target, if it is infantry.
  Luck luck = Luck::average;
};

namespace detail {

/// Stands in for the firer of a bare weapon, and for a target of which only the armor is known.
struct Dummy {
  Kind kind = Kind::vehicle;
  Armor armor = Armor::none;
  Abilities veteran_abilities{};
  Abilities elite_abilities{};
  int strength = 1;
  int ammo = -1;
  int fire_up = 0;
  int fire_prone = 0;
  Text powers_up_building{};
  bool sam = false;
  bool immune = false;
  bool type_immune = false;
  bool cyborg = false;
};

/// Calls `figure(firer, weapon)`, whichever of the three things the attacker is.
template <class Attacker>
constexpr Figure with_weapon(const Attacker& attacker, const Duel& duel, auto figure) {
  constexpr Figure unarmed = Figure::missing("undefined: it has no such weapon");
  if constexpr (Armed<Attacker>) {
    const auto weapon = weapon_in(attacker, duel.slot, duel.attacker.rank);
    return weapon ? figure(attacker, *weapon) : unarmed;
  } else if constexpr (requires { *attacker; }) {
    return attacker ? with_weapon(*attacker, duel, figure) : unarmed;
  } else {
    // Only structures charge, so such a weapon is taken to be on one.
    return figure(Dummy{.kind = attacker.charges ? Kind::building : Kind::vehicle}, attacker);
  }
}

constexpr int carried_by(const auto& rules, const auto& firer, const auto& weapon,
                         const Side& side) {
  return carried_damage(weapon, house_of(rules, side),
                        {abilities_at(firer, side.rank), side.crate});
}

/// Calls `figure(amount, warhead, house, hit)` for a direct hit, if one is what the weapon deals.
template <class Target>
constexpr Figure with_hit(const auto& rules, const auto& attacker, const Target& target,
                          const Duel& duel, auto figure) {
  return with_weapon(attacker, duel, [&](const auto& firer, const auto& weapon) -> Figure {
    if (const char* reason = why_hits_mislead(weapon); *reason != '\0')
      return Figure::missing(reason);
    if constexpr (!std::is_same_v<Target, Dummy>)
      if (!can_target(weapon, target)) return Figure::missing("undefined: it cannot target that");
    return figure(carried_by(rules, firer, weapon, duel.attacker), *weapon.warhead,
                  house_of(rules, duel.target),
                  Hit{.rank = duel.target.rank, .crate = duel.target.crate, .prone = duel.prone});
  });
}

/// Frames from the first shot to the one after `shots` more. Averages each spacing over its three
/// rolls, as putting the mean roll through the truncations is not the same.
constexpr Figure firing_time(const auto& rules, const auto& firer, const auto& weapon,
                             const Duel& duel, int shots) {
  if (const char* reason = why_timing_misleads(rules, firer, weapon); *reason != '\0')
    return Figure::missing(reason);
  const House owner = house_of(rules, duel.attacker);
  const auto thrice_spacing = [&](int number) {
    Real sum = 0;
    for (int roll = 0; roll < 3; ++roll) {
      const FixedRoll random{duel.luck == Luck::best ? 0 : duel.luck == Luck::worst ? 2 : roll};
      const Shot shot{number, abilities_at(firer, duel.attacker.rank)};
      sum = sum + shot_spacing(firer, reload_delay(weapon, owner, shot, random));
    }
    return sum;
  };
  const auto inside_burst = [&](int count) {
    Real sum = 0;
    for (int number = 1; number <= lesser(count, first_shot_past_burst_delays); ++number) {
      const int alike = number == first_shot_past_burst_delays ? count - number + 1 : 1;
      sum = sum + thrice_spacing(number) * alike;
    }
    return sum;
  };
  const int burst = greater<int>(weapon.burst, 1);
  const int bursts = shots / burst;
  const Real whole_burst = inside_burst(burst - 1) + thrice_spacing(burst);
  return Figure{(whole_burst * bursts + inside_burst(shots % burst)) / 3};
}

/// Calls `figure(damage)` with the strength of the blast, which is 0 if it rocks nothing.
constexpr Figure with_rocking(const auto& rules, const auto& attacker, const Rockable auto& target,
                              const Duel& duel, auto figure) {
  if (!rules.has_art) return Figure::missing("undefined: no art file");
  return with_weapon(attacker, duel, [&](const auto& firer, const auto& weapon) -> Figure {
    if (weapon.warhead && !(weapon.warhead->rocker && target.voxel)) return figure(0);
    if (const char* reason = why_no_blast(weapon); *reason != '\0') return Figure::missing(reason);
    return figure(carried_by(rules, firer, weapon, duel.attacker));
  });
}

} // namespace detail

/// What one direct hit deals. The target is a type or an `Armor`.
template <class Target>
constexpr Figure damage_per_hit(const auto& rules, const auto& attacker, const Target& target,
                                const Duel& duel = {}) {
  if constexpr (std::is_same_v<Target, Armor>) {
    const detail::Dummy dummy{.kind = Kind::infantry, .armor = target};
    return damage_per_hit(rules, attacker, dummy, duel);
  } else {
    return detail::with_hit(rules, attacker, target, duel,
                            [&](int amount, const auto& warhead, const House& owner, Hit hit) {
                              return dealt_damage(amount, warhead, target, owner, hit);
                            });
  }
}

/// Direct hits, from full strength.
///
///     hits_to_kill(game::rules, game::weapon<"120mm">, game::vehicle<"HARV">)
constexpr Figure hits_to_kill(const auto& rules, const auto& attacker,
                              const Damageable auto& target, const Duel& duel = {}) {
  return detail::with_hit(rules, attacker, target, duel,
                          [&](int amount, const auto& warhead, const House& owner, Hit hit) {
                            const int hits = count_hits(amount, warhead, target, owner, hit);
                            return hits == never ? Figure::missing("undefined: it never kills that")
                                                 : hits;
                          });
}

/// Frames from the first hit to the last. Flight time is left out.
constexpr Figure time_to_kill(const auto& rules, const auto& attacker,
                              const Damageable auto& target, const Duel& duel = {}) {
  const Figure hits = hits_to_kill(rules, attacker, target, duel);
  if (!hits.defined()) return hits;
  return detail::with_weapon(attacker, duel, [&](const auto& firer, const auto& weapon) {
    return detail::firing_time(rules, firer, weapon, duel, truncate(hits.value_or(0)) - 1);
  });
}

/// Over a whole burst and its reload. The target is a type or an `Armor`.
constexpr Figure damage_per_second(const auto& rules, const auto& attacker, const auto& target,
                                   const Duel& duel = {}) {
  const Figure dealt = damage_per_hit(rules, attacker, target, duel);
  return detail::with_weapon(attacker, duel, [&](const auto& firer, const auto& weapon) {
    const int burst = greater<int>(weapon.burst, 1);
    return dealt * frames_per_second * burst /
           detail::firing_time(rules, firer, weapon, duel, burst);
  });
}

/// The greatest distance in leptons at which a shot rocks the target; -1 if it does at none.
constexpr Figure rock_distance(const auto& rules, const auto& attacker, const Rockable auto& target,
                               const Duel& duel = {}) {
  return detail::with_rocking(rules, attacker, target, duel,
                              [&](int damage) { return max_rock_distance(damage, target.weight); });
}

/// The `rock_size` of a shot that lands this many leptons from the target.
constexpr Figure rock_per_hit(const auto& rules, const auto& attacker, const Rockable auto& target,
                              float distance = 0, const Duel& duel = {}) {
  return detail::with_rocking(rules, attacker, target, duel, [&](int damage) {
    return rock_size(target, detail::rocker_force(damage), distance);
  });
}

} // namespace tsrules
