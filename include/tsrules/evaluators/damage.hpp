// What a shot carries, and what its target loses.
#pragma once

#include "house.hpp"
#include "rank.hpp"

namespace tsrules {

/// What a firer adds to its shots.
struct Boost {
  Abilities abilities{};
  NotBool<double> crate =
      1; ///< `rules.powerups.firepower.amount` once it has had a firepower crate.
};

/// The raw amount that a weapon's projectile carries. Healing is never scaled, and a sonic or fire
/// weapon does its harm in another way.
template <class Number = Real>
TSRULES_INLINE constexpr int carried_damage(const auto& weapon, const House& house,
                                            const Boost& boost = {}) {
  TSRULES_IF_TOWARD_ZERO(house.profile, carried_damage<Chopped>(weapon, house, boost));
  if (weapon.is_sonic || weapon.use_fire_particles) return 0;
  if (weapon.damage <= 0) return weapon.damage;
  int amount = truncate(Number(house.firepower) * boost.crate.number * weapon.damage);
  if (boost.abilities.has(Ability::firepower))
    amount = truncate(Number(house.veteran.firepower) * amount);
  return amount;
}

/// The raw amount of a railgun's beam or of one touch of a sonic wave. No rank adds to it.
template <class Number = Real>
constexpr int ambient_damage(const auto& weapon, const House& house, const Boost& boost = {}) {
  TSRULES_IF_TOWARD_ZERO(house.profile, ambient_damage<Chopped>(weapon, house, boost));
  if (!weapon.is_railgun || !traits(house.profile).railgun_takes_firepower)
    return weapon.ambient_damage;
  return truncate(weapon.ambient_damage * (Number(boost.crate.number) * house.firepower));
}

/// An object's armor multiplier once an armor crate has reached it. In 1999 a second crate can add
/// to the first, if that left a round number.
template <class Number = Real>
constexpr double armor_crate(const auto& rules, double before = 1) {
  TSRULES_IF_TOWARD_ZERO(rules.profile, armor_crate<Chopped>(rules, before));
  const double amount = rules.powerups.armor.amount;
  if (!traits(rules.profile).armor_crate_adds) return before == 1 ? amount : before;
  const bool is_round = static_cast<std::uint32_t>(Real{before}.bits()) == 0;
  return is_round ? (Number(before) + amount).value() : before;
}

template <class T>
concept Damaging = requires(const T& warhead) {
  double{warhead.verses[Armor::none]};
  double{warhead.prone_damage};
  int{warhead.spread};
};

template <class T>
concept Damageable = Promotable<T> && requires(const T& type) {
  Kind{type.kind}, Armor{type.armor}, int{type.strength};
  bool{type.immune}, bool{type.type_immune}, bool{type.cyborg};
};

/// A target's state as a hit lands on it.
struct Hit {
  int distance = 0; ///< From `blast_distance`.
  Rank rank = Rank::rookie;
  NotBool<double> crate = 1; ///< `armor_crate(rules)` once it has had an armor crate.
  bool prone = false;        ///< Infantry.
  bool from_twin = false;    ///< The attacker has the target's type and house.
  int strength = full_strength;
  bool from_ally = false; ///< The attacker is of the target's house or an allied one.
};

namespace detail {

inline constexpr Warhead plain_warhead{};

/// The kind of a target of which only the armor is known.
inline constexpr Kind no_kind{0xFF};

/// The warhead as far as Vinifera's keys go. An engine's own struct may lack them all.
TSRULES_INLINE constexpr const auto& with_vinifera_keys(const auto& warhead) {
  if constexpr (requires { warhead.cell_spread; }) return warhead;
  else return plain_warhead;
}

TSRULES_INLINE constexpr int strength_of(const Damageable auto& target, const Hit& hit) {
  return hit.strength == full_strength ? target.strength : hit.strength;
}

/// What is left of a positive amount after all that protects a target but its armor class.
template <class Number>
TSRULES_INLINE constexpr int before_verses(int amount, const Damaging auto& warhead,
                                           const Damageable auto& target, const House& house,
                                           const Hit& hit) {
  if (hit.prone && target.kind == Kind::infantry)
    amount = max(1, truncate(Number(amount) * warhead.prone_damage));
  amount = truncate(reciprocal(Number(house.armor) * hit.crate.number) * amount);
  if (has_ability(target, hit.rank, Ability::stronger))
    amount = truncate(Number(house.veteran.stronger) * amount);
  return max(1, amount);
}

/// Divides an amount by its distance from the blast. Near the blast, it is at least `least`.
TSRULES_INLINE constexpr int spread_out(int amount, int distance, int spread, int least) {
  int q = 0;
  if (distance > 0 && spread >= 0) q = min(spread == 0 ? distance / 2 : distance / 3 / spread, 16);
  if (q > 0) amount /= q;
  if (q < 4) amount = max(amount, least);
  return amount;
}

constexpr double kind_modifier(const auto& warhead, Kind kind) {
  switch (kind) {
  case Kind::vehicle: return warhead.vehicle_modifier;
  case Kind::infantry: return warhead.infantry_modifier;
  case Kind::aircraft: return warhead.aircraft_modifier;
  case Kind::building: return warhead.building_modifier;
  default: return 1;
  }
}

/// How far a warhead with a `CellSpread` reaches, in leptons.
constexpr int cell_spread_reach(const auto& warhead) {
  return truncate(Real{warhead.cell_spread} * leptons_per_cell);
}

/// Vinifera's steps from `Verses` on.
template <class Number>
constexpr int from_verses_in_vinifera(int amount, const Damaging auto& warhead, Armor armor,
                                      Kind kind, int distance, const House& house) {
  const auto& keys = with_vinifera_keys(warhead);
  const int least = keys.min_damage >= 0 ? keys.min_damage : house.min_damage;
  const int reach = cell_spread_reach(keys);
  if (keys.cell_spread >= 0 && reach != 0 && keys.percent_at_max != 1) {
    const Number at_edge = Number(amount) * keys.percent_at_max;
    amount = max(0, truncate((amount - at_edge) * (Number(reach) - distance) / reach + at_edge));
  }
  amount = truncate(Number(amount) * warhead.verses[armor]);
  amount = truncate(Number(amount) * kind_modifier(keys, kind));
  amount = max(amount, least);
  if (keys.cell_spread < 0) amount = spread_out(amount, distance, warhead.spread, least);
  return min(amount, house.max_damage);
}

/// What an amount from `before_verses` deals to an armor class.
template <class Number>
TSRULES_INLINE constexpr int from_verses(int amount, const Damaging auto& warhead, Armor armor,
                                         Kind kind, int distance, const House& house) {
  if constexpr (may_have<Number, &ProfileTraits::warhead_falloff>)
    if (traits(house.profile).warhead_falloff)
      return from_verses_in_vinifera<Number>(amount, warhead, armor, kind, distance, house);
  amount = truncate(Number(amount) * warhead.verses[armor]);
  if (amount == 0) amount = 1;
  amount = spread_out(amount, distance, warhead.spread, house.min_damage);
  return min(amount, house.max_damage);
}

} // namespace detail

/// What a hit of this raw amount deals, not limited by the strength that is left. Negative heals.
/// `house` is the target's. A `Verses` of 0% still deals `MinDamage`.
template <class Number = Real>
TSRULES_INLINE constexpr int dealt_damage(int amount, const Damaging auto& warhead,
                                          const Damageable auto& target, const House& house,
                                          const Hit& hit = {}) {
  TSRULES_IF_TOWARD_ZERO(house.profile, dealt_damage<Chopped>(amount, warhead, target, house, hit));
  if (amount == 0 || target.immune || detail::strength_of(target, hit) <= 0) return 0;
  if (hit.from_ally && !detail::with_vinifera_keys(warhead).affects_allies) return 0;
  if (amount < 0) return hit.distance < 8 ? amount : 0;
  if (target.type_immune && hit.from_twin) return 0;
  amount = detail::before_verses<Number>(amount, warhead, target, house, hit);
  return detail::from_verses<Number>(amount, warhead, target.armor, target.kind, hit.distance,
                                     house);
}

struct Health {
  int strength;
  bool prone;

  friend constexpr bool operator==(Health, Health) = default;
};

/// A target after it has been dealt this much. A standing cyborg survives its first death, prone.
TSRULES_INLINE constexpr Health health_after(int dealt, const Damageable auto& target,
                                             const Hit& hit = {}) {
  const std::int64_t left = std::int64_t{detail::strength_of(target, hit)} - dealt;
  if (dealt < 0) return {static_cast<int>(min(left, target.strength)), hit.prone};
  if (left > 0) return {static_cast<int>(left), hit.prone};
  if (dealt > 0 && target.cyborg && !hit.prone) return {max(1, target.strength / 4), true};
  return {0, hit.prone};
}

/// How many such hits kill the target, or `never`.
constexpr int count_hits(int amount, const Damaging auto& warhead, const Damageable auto& target,
                         const House& house, Hit hit = {}) {
  std::int64_t hits = 0;
  do {
    const int dealt = dealt_damage(amount, warhead, target, house, hit);
    if (dealt <= 0) return never;
    const int strength = detail::strength_of(target, hit);
    hits += steps_to_cover(strength, dealt);
    const Health health = health_after(strength, target, hit);
    hit.strength = health.strength;
    hit.prone = health.prone;
  } while (hit.strength > 0);
  return static_cast<int>(min(hits, never));
}

} // namespace tsrules
