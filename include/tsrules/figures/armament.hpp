// Who really fires when a type attacks, and with which weapons.
#pragma once

#include "side.hpp"

namespace tsrules::detail {

struct Armament {
  Reason reason = "";
  /// The type itself, the structure that it deploys into, or the host of an upgrade.
  Ref<ObjectType> firer{};
  Ref<Weapon> slots[2]{};
  /// Whether each slot can hit the target.
  bool usable[2]{};
  /// The weapons of one shot. Only a volley has a second.
  Ref<Weapon> fired[2]{};
  bool fires_secondary = false;
  /// For a bare weapon that only aircraft fire, whose timing depends on which does.
  bool only_on_sorties = false;
};

inline constexpr Reason unarmed = "undefined: it has no such weapon";
inline constexpr Reason cannot_target = "undefined: it cannot target that";

/// Whether both weapons raise the same hold, so that one blocks the other.
constexpr bool share_a_hold(const Weapon& a, const Weapon& b) {
  return (a.is_sonic && b.is_sonic) || (a.is_railgun && b.is_railgun) ||
         (a.use_spark_particles && b.use_spark_particles) ||
         (a.use_fire_particles && b.use_fire_particles);
}

/// The level at which an upgrade sits on its empty host: 0 for none, or -1 if it cannot be placed.
constexpr int upgrade_level(const Rules& rules, const ObjectType& upgrade, Ref<ObjectType> host) {
  const int level = upgrade.powers_up_to_level == -1 ? 1 : upgrade.powers_up_to_level;
  if (!host || level < 1 || level > 3) return -1;
  return host == rules.general.wall_tower ? level : max(0, min(level, host->upgrades));
}

constexpr bool shoots_twice(const ObjectType& upgrade) {
  if (!upgrade.primary) return false;
  return upgrade.primary == upgrade.secondary || upgrade.primary->burst > 1 ||
         (upgrade.secondary && upgrade.secondary->burst > 1);
}

/// The slot that `arms.firer` picks among `arms.slots`.
constexpr SlotChoice chosen_slot(const Rules& rules, const Armament& arms, const auto& target,
                                 const Duel& duel) {
  const ObjectType& firer = *arms.firer;
  if (firer.kind == Kind::aircraft && target.altitude == Altitude::air) return {};
  if (firer.sam && (target.altitude != Altitude::air ||
                    (target.kind != Kind::aircraft && target.kind != no_kind)))
    return {};
  if (duel.slot.given) return {duel.slot.value, arms.usable[static_cast<int>(duel.slot.value)]};
  if (firer.kind == Kind::aircraft || firer.sam) return {Slot::primary, arms.usable[0]};
  return choose_between(arms.slots[0], arms.slots[1], target, {target.altitude}, rules.profile);
}

/// Fills in what is fired, from the firer and its slots.
constexpr Reason pick_weapons(const Rules& rules, Armament& arms, bool in_volleys,
                              const auto& target, const Duel& duel) {
  const Ref<Weapon> needed = arms.slots[static_cast<int>(duel.slot.value)];
  if (!needed) return unarmed;
  if (arms.firer->em_pulse_cannon) return "undefined: it fires only as a super weapon";
  if (target.invisible) return "undefined: nothing can attack that";
  if (arms.firer->jellyfish) {
    arms.fired[0] = arms.slots[0];
    return !arms.slots[0] ? unarmed : target.altitude == Altitude::air ? cannot_target : "";
  }
  if (arms.firer->ammo == 0) return "undefined: it has no ammunition";
  for (int slot = 0; slot < 2; ++slot)
    arms.usable[slot] =
        arms.slots[slot] && can_target(*arms.slots[slot], target.altitude, target.armor);
  const SlotChoice choice = chosen_slot(rules, arms, target, duel);
  if (!choice)
    return needed->projectile ? cannot_target
                              : "not modelled: a weapon with no projectile crashes the game";

  if (in_volleys && !duel.slot.given) {
    arms.fired[0] = arms.slots[0];
    if (arms.slots[1] && !share_a_hold(*arms.slots[0], *arms.slots[1]))
      arms.fired[1] = arms.slots[1];
  } else {
    arms.fires_secondary = choice.slot == Slot::secondary;
    arms.fired[0] = arms.slots[arms.fires_secondary ? 1 : 0];
  }
  return "";
}

constexpr Armament armament_of(const Rules& rules, const ObjectType& attacker, const auto& target,
                               const Duel& duel) {
  Armament arms{.firer = current(rules, attacker)};
  if (arms.firer->deploy_to_fire) arms.firer = arms.firer->deploys_into;
  if (!arms.firer) return {"undefined: it must deploy to fire, and cannot"};
  const ObjectType& type = *arms.firer;
  const Rank rank = duel.attacker.rank;
  if (type.powers_up_building.empty()) {
    arms.slots[0] = weapon_in(type, Slot::primary, rank);
    arms.slots[1] = type.secondary;
    arms.reason = pick_weapons(rules, arms, type.sam, target, duel);
    return arms;
  }

  arms.firer = rules.buildings.find(type.powers_up_building);
  const int level = upgrade_level(rules, type, arms.firer);
  if (level < 0) return {"undefined: the upgrade cannot be placed"};
  arms.slots[0] = weapon_in(*arms.firer, Slot::primary, rank, type);
  arms.slots[1] = weapon_in(*arms.firer, Slot::secondary, rank, type);
  arms.reason = pick_weapons(rules, arms, level == 1 || arms.firer->sam, target, duel);
  if (*arms.reason != '\0') return arms;
  if (level == 0) return {"not modelled: its host takes no upgrade"};
  if (level == 1 && !arms.firer->sam && !shoots_twice(type))
    return {"undefined: a first upgrade fires only with a burst, or with one weapon in both slots"};
  return arms;
}

/// Whether a rookie's armament is `unarmed` against every target.
constexpr bool is_unarmed(const ObjectType& type) {
  return !type.primary && !type.deploy_to_fire && type.powers_up_building.empty();
}

/// Whether some type fires the weapon, and every one that does must fly home to rearm.
constexpr bool only_fired_on_sorties(const Rules& rules, const Weapon& weapon) {
  const auto fires = [&](const ObjectType& type) {
    const auto is_it = [&](Ref<Weapon> slot) { return slot && slot->index == weapon.index; };
    return is_it(type.primary) || is_it(type.secondary) || is_it(type.elite);
  };
  bool airborne = false;
  for (const ObjectType& aircraft : rules.aircraft) airborne = airborne || fires(aircraft);
  if (!airborne) return false;
  for (const ObjectType& type : objects(rules))
    if (fires(type) && (type.kind != Kind::aircraft || type.ammo < 0)) return false;
  return true;
}

inline constexpr ObjectType any_vehicle{.kind = Kind::vehicle};
inline constexpr ObjectType any_structure{.kind = Kind::building};

/// A weapon alone is fired as a vehicle would fire it; or a structure, as only those charge.
constexpr Armament armament_of(const Rules& rules, const Weapon& given, const auto& target,
                               Duel duel) {
  const Weapon& weapon = current(rules, given);
  Armament arms{.firer = weapon.charges ? any_structure : any_vehicle,
                .slots = {weapon},
                .only_on_sorties = only_fired_on_sorties(rules, weapon)};
  duel.slot = {};
  arms.reason = pick_weapons(rules, arms, false, target, duel);
  return arms;
}

template <class Record>
constexpr Armament armament_of(const Rules& rules, Ref<Record> attacker, const auto& target,
                               const Duel& duel) {
  return attacker ? armament_of(rules, *attacker, target, duel) : Armament{unarmed};
}

} // namespace tsrules::detail
