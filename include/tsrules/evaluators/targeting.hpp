// What a weapon can be fired at, which slot fires, and what an object picks by itself.
#pragma once

#include "damage.hpp"

namespace tsrules {

/// A landed aircraft is on the ground.
enum class Altitude : std::uint8_t { ground, air };

/// Where a type is found in a fight: in the air if it is an aircraft or a jumpjet.
constexpr Altitude usual_altitude(const auto& type) {
  const bool flies = type.kind == Kind::aircraft || type.locomotor == Locomotor::jumpjet;
  return flies ? Altitude::air : Altitude::ground;
}

/// The projectile decides. A `Verses` of 0% does not forbid the shot.
TSRULES_INLINE constexpr bool can_target(const auto& weapon, Altitude altitude) {
  if (!weapon.projectile) return false;
  return altitude == Altitude::air ? weapon.projectile->aa : weapon.projectile->ag;
}

namespace detail {

/// Vinifera's `ForceFire`, `PassiveAcquire` or `Retaliate` of a weapon's warhead.
TSRULES_INLINE constexpr bool allows(const auto& weapon, ArmorFlags Warhead::* flags, Armor armor) {
  if constexpr (requires { (*weapon.warhead).*flags; })
    return !traits(profile_of(weapon)).named_armors || !weapon.warhead ||
           ((*weapon.warhead).*flags)[armor];
  else return true;
}

} // namespace detail

/// The same for a target with this armor, which Vinifera's `ForceFire` can rule out.
TSRULES_INLINE constexpr bool can_target(const auto& weapon, Altitude altitude, Armor armor) {
  return can_target(weapon, altitude) && detail::allows(weapon, &Warhead::force_fire, armor);
}

/// Whether it can fire at this type anywhere that the type's locomotor takes it.
constexpr bool can_target(const auto& weapon, const auto& type) {
  if constexpr (requires { type.armor; })
    if (!detail::allows(weapon, &Warhead::force_fire, type.armor)) return false;
  const bool flies = type.locomotor == Locomotor::fly || type.locomotor == Locomotor::jumpjet;
  return can_target(weapon, Altitude::ground) || (flies && can_target(weapon, Altitude::air));
}

/// Whether a target so many leptons off is within `Range`, and no nearer than `MinimumRange`.
TSRULES_INLINE constexpr bool in_range(const auto& weapon, int distance) {
  return distance <= weapon.range && distance >= weapon.minimum_range;
}

/// A target as a firer sees it when it chooses a slot.
struct Sighting {
  Altitude altitude = Altitude::ground;
  /// In leptons. If it is left out, both slots count as in range.
  int distance = -1;
  Rank rank = Rank::rookie; ///< The firer's.
  bool held_by_web = false;
};

struct SlotChoice {
  Slot slot = Slot::primary;
  /// If not, the chosen slot cannot hit the target, and the other does not fire in its place.
  bool fires = false;

  TSRULES_INLINE constexpr explicit operator bool() const { return fires; }
};

namespace detail {

template <class Number>
TSRULES_INLINE constexpr int slot_score(const auto& weapon, Armor armor, int distance) {
  if (!weapon.warhead) return 0;
  const int score = truncate(Number(weapon.warhead->verses[armor]) * 1000);
  const bool doubled = distance >= 0 && in_range(weapon, distance);
  return doubled ? static_cast<int>(2U * static_cast<unsigned>(score)) : score;
}

template <class Number>
TSRULES_INLINE constexpr bool is_usable(const auto& weapon, Altitude altitude, Armor armor) {
  if constexpr (may_have<Number, &ProfileTraits::named_armors>)
    return weapon && can_target(*weapon, altitude, armor);
  else return weapon && can_target(*weapon, altitude);
}

TSRULES_INLINE constexpr bool is_web(const auto& weapon) {
  return weapon.warhead && weapon.warhead->webby;
}

TSRULES_INLINE constexpr bool can_be_webbed(const auto& target, const Sighting& seen) {
  return target.kind == Kind::infantry && !target.is_web_immune && !seen.held_by_web;
}

template <class Number = Real>
TSRULES_INLINE constexpr SlotChoice choose_between(const auto& first, const auto& second,
                                                   const auto& target, const Sighting& seen,
                                                   Profile profile) {
  TSRULES_IF_TOWARD_ZERO(profile, choose_between<Chopped>(first, second, target, seen, profile));
  if (!first) return {};
  const SlotChoice primary{Slot::primary, is_usable<Number>(first, seen.altitude, target.armor)};
  const SlotChoice secondary{Slot::secondary,
                             is_usable<Number>(second, seen.altitude, target.armor)};
  if (secondary && is_web(*second)) return can_be_webbed(target, seen) ? secondary : primary;
  if (primary && is_web(*first)) return can_be_webbed(target, seen) ? primary : secondary;
  if (!secondary) return primary;
  const int to_beat = primary ? slot_score<Number>(*first, target.armor, seen.distance) : 0;
  return slot_score<Number>(*second, target.armor, seen.distance) > to_beat ? secondary : primary;
}

} // namespace detail

/// The slot that an object fires at a target. A web takes the infantry that it can hold; otherwise
/// the slot with the better `Verses` fires, and one that is in range counts double.
///
///     if (const SlotChoice choice = choose_slot(tank, enemy, {.distance = leptons}))
///       fire(choice.slot);
TSRULES_INLINE constexpr SlotChoice choose_slot(const Armed auto& firer, const auto& target,
                                                const Sighting& seen = {}) {
  const auto first = weapon_in(firer, Slot::primary, seen.rank);
  if (firer.kind == Kind::aircraft)
    return {Slot::primary, first && seen.altitude == Altitude::ground &&
                               can_target(*first, seen.altitude, target.armor)};
  return detail::choose_between(first, firer.secondary, target, seen, detail::profile_of(firer));
}

/// Whether it answers an attacker with this armor: not if its `Verses` is 0%.
constexpr bool returns_fire(const auto& weapon, Armor armor) {
  return weapon.warhead && weapon.warhead->verses[armor] != 0 &&
         detail::allows(weapon, &Warhead::retaliate, armor);
}

/// The same for an object, which Vinifera's `CanRetaliate` can stop.
constexpr bool returns_fire(const ObjectType& type, const Weapon& weapon, Armor armor) {
  return type.can_retaliate && returns_fire(weapon, armor);
}

namespace detail {

/// Whether a soldier with this warhead picks only infantry.
constexpr bool is_for_infantry(const auto& warhead) {
  if (traits(profile_of(warhead)).named_armors) return with_vinifera_keys(warhead).organic;
  return warhead.verses[Armor::heavy] == 0;
}

/// Whether one slot looks for such a target. A projectile with `AV` looks for vehicles only.
constexpr bool looks_for(const auto& weapon, Kind kind, Altitude altitude) {
  if constexpr (requires { weapon.projectile->av; })
    if (weapon.projectile && weapon.projectile->av) return kind == Kind::vehicle;
  return can_target(weapon, altitude);
}

} // namespace detail

/// Whether an object would pick such a target with no order. Its first weapon narrows the choice,
/// even where the second could hit.
template <Armed Firer, class Target>
constexpr bool picks_target(const Firer& firer, const Target& target,
                            Altitude altitude = Altitude::ground, Rank rank = Rank::rookie) {
  const auto first = weapon_in(firer, Slot::primary, rank);
  const auto second = weapon_in(firer, Slot::secondary, rank);
  if (!first) return false;
  if constexpr (std::is_same_v<Firer, ObjectType>)
    if (!firer.can_passive_acquire && firer.kind != Kind::building) return false;
  if constexpr (std::is_same_v<Target, ObjectType>) {
    if (!target.legal_target || target.invisible_in_game) return false;
    if (!detail::allows(*first, &Warhead::passive_acquire, target.armor)) return false;
  }
  const bool only_infantry =
      firer.kind == Kind::infantry && first->warhead && detail::is_for_infantry(*first->warhead);
  if (only_infantry && target.kind != Kind::infantry) return false;
  if (altitude == Altitude::ground && !can_target(*first, altitude)) return false;
  const auto picks = [&](const auto& weapon) {
    if constexpr (std::is_same_v<Target, ObjectType>)
      if (weapon && !detail::allows(*weapon, &Warhead::force_fire, target.armor)) return false;
    return weapon && detail::looks_for(*weapon, target.kind, altitude);
  };
  return picks(first) || picks(second);
}

} // namespace tsrules
