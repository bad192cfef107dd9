// What a shot carries, and what its target loses.
#pragma once

#include "../basics/branch_free.hpp"
#include "../basics/functions.hpp"
#include "house.hpp"
#include "rank.hpp"

namespace tsrules {

/// What a firer adds to its shots.
struct Boost {
  Abilities abilities{};
  double crate = 1; ///< `rules.powerups.firepower.amount` once it has had a firepower crate.
};

/// The raw amount that a weapon's projectile carries. Healing is never scaled, and a sonic or fire
/// weapon does its harm in another way.
TSRULES_INLINE constexpr int carried_damage(const auto& weapon, const House& house,
                                            const Boost& boost = {}) {
  if (weapon.is_sonic || weapon.use_fire_particles) return 0;
  if (weapon.damage <= 0) return weapon.damage;
  const Real amount = Real(house.firepower) * boost.crate * weapon.damage;
  if (!boost.abilities.has(Ability::firepower)) return truncate(amount);
  return truncate(truncated(amount) * house.veteran.firepower);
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
  double crate = 1;       ///< `rules.powerups.armor.amount` once it has had an armor crate.
  bool prone = false;     ///< Infantry.
  bool from_twin = false; ///< The attacker has the target's type and house.
  int strength = full_strength;
};

namespace detail {

constexpr int strength_of(const Damageable auto& target, const Hit& hit) {
  return hit.strength == full_strength ? target.strength : hit.strength;
}

/// What the distance divides a hit by, from 0 to 16.
constexpr int falloff(int distance, int spread) {
  if (distance <= 0 || spread < 0) return 0;
  return lesser(spread == 0 ? distance / 2 : distance / 3 / spread, 16);
}

/// What is left of a positive amount after all that protects a target but its armor class.
TSRULES_INLINE constexpr Real softened(int amount, const Damaging auto& warhead,
                                       const Damageable auto& target, const House& house,
                                       const Hit& hit) {
  const bool prone = hit.prone && target.kind == Kind::infantry;
  Real left = greater<Real>(1, truncated(scaled_if(prone, amount, warhead.prone_damage)));
  // Times the rounded reciprocal, as in the engine: a true division can differ by one.
  left = truncated(quotient(1, (Real(house.armor) * hit.crate).value()) * left);
  if (has_ability(target, hit.rank, Ability::stronger))
    left = truncated(left * house.veteran.stronger);
  return greater<Real>(1, left);
}

/// What a `softened` amount deals to an armor class.
TSRULES_INLINE constexpr int through_armor(Real left, Real verses, int falloff,
                                           const House& house) {
  int amount = truncate(left * verses);
  if (amount == 0) amount = 1;
  if (falloff > 0) amount /= falloff;
  if (falloff < 4) amount = greater(amount, house.min_damage);
  return lesser(amount, house.max_damage);
}

} // namespace detail

/// What a hit of this raw amount deals, not limited by the strength that is left. Negative heals.
/// `house` is the target's. A `Verses` of 0% still deals a point.
TSRULES_INLINE constexpr int dealt_damage(int amount, const Damaging auto& warhead,
                                          const Damageable auto& target, const House& house,
                                          const Hit& hit = {}) {
  if (amount == 0 || target.immune || detail::strength_of(target, hit) <= 0) return 0;
  if (amount < 0) return hit.distance < 8 ? amount : 0;
  if (target.type_immune && hit.from_twin) return 0;
  const Real left = detail::softened(amount, warhead, target, house, hit);
  return detail::through_armor(left, warhead.verses[target.armor],
                               detail::falloff(hit.distance, warhead.spread), house);
}

struct Health {
  int strength;
  bool prone;

  friend constexpr bool operator==(Health, Health) = default;
};

/// A target after it has been dealt this much. A standing cyborg survives its first death, prone.
constexpr Health health_after(int dealt, const Damageable auto& target, const Hit& hit = {}) {
  const std::int64_t left = std::int64_t{detail::strength_of(target, hit)} - dealt;
  if (dealt < 0) return {static_cast<int>(lesser<std::int64_t>(left, target.strength)), hit.prone};
  if (left > 0) return {static_cast<int>(left), hit.prone};
  if (dealt > 0 && target.cyborg && !hit.prone) return {greater(1, target.strength / 4), true};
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
  return static_cast<int>(lesser<std::int64_t>(hits, never));
}

/// Where a target is when a blast goes off.
struct Exposure {
  Position at{};
  bool flying = false;
  bool alone_in_blast_cell = false; ///< Structures.
};

namespace detail {

/// A height gap of under 104 leptons counts as none.
constexpr int distance_from_blast(Position blast, Position target) {
  const std::int64_t gap = std::int64_t{target.z} - blast.z;
  if (gap > -104 && gap < 104) target.z = blast.z;
  return distance_between(blast, target);
}

} // namespace detail

/// The distance by which a hit falls off: halved for an aircraft.
constexpr int blast_distance(Position blast, const auto& target, const Exposure& exposure) {
  if (target.kind == Kind::building && exposure.alone_in_blast_cell) return 0;
  const int distance = detail::distance_from_blast(blast, exposure.at);
  return target.kind == Kind::aircraft ? distance / 2 : distance;
}

/// Whether a blast hits the target at all. `dealt_damage` does not test this.
constexpr bool blast_reaches(Position blast, const auto& target, const Exposure& exposure) {
  const int distance = exposure.flying ? detail::distance_from_blast(blast, exposure.at)
                                       : blast_distance(blast, target, exposure);
  if (distance == out_of_range) return false;
  if (exposure.flying) return distance < 256;
  return distance < 384 && (distance == 0 || within_cells(1, blast, exposure.at));
}

} // namespace tsrules
