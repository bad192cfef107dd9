// The weapons for which `Damage` and `ROF` do not tell the story. Each function returns the reason
// for a missing figure, or an empty string.
#pragma once

#include "../basics/rules.hpp"
#include "../evaluators/rank.hpp"

namespace tsrules::detail {

constexpr const char* why_no_blast(const auto& weapon) {
  if (weapon.is_sonic) return "not modelled: it is a sonic wave";
  if (weapon.use_fire_particles) return "not modelled: its flames do the harm";
  if (!weapon.warhead) return "undefined: it has no warhead";
  if (!weapon.projectile) return "undefined: it has no projectile";
  if (weapon.warhead->em_effect) return "not modelled: it is an EM pulse";
  if (weapon.warhead->webby) return "not modelled: it throws a web";
  if (weapon.warhead->limpet_factor >= 1) return "not modelled: it attaches a limpet";
  return "";
}

constexpr const char* why_hits_mislead(const auto& weapon) {
  if (const char* reason = why_no_blast(weapon); *reason != '\0') return reason;
  if (weapon.is_railgun) return "not modelled: it is a railgun";
  if (weapon.damage < 0) return "not modelled: it heals";
  if (weapon.projectile->splits) return "not modelled: its shot splits";
  if (weapon.projectile->cluster != 1) return "not modelled: its shot is a cluster";
  if (weapon.projectile->degenerates) return "not modelled: it weakens in flight";
  if (weapon.projectile->inaccurate) return "not modelled: it is inaccurate";
  return "";
}

constexpr bool rearms_at_home(const auto& firer) {
  return firer.kind == Kind::aircraft && firer.ammo >= 0;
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
    if (fires(type) && !rearms_at_home(type)) return false;
  return true;
}

/// A bare weapon has only a stand-in for a firer, so the rule set says who fires it, if it can.
template <class Firer>
constexpr bool fired_on_sorties(const auto& rules, const Firer& firer, const auto& weapon) {
  if constexpr (!Armed<Firer> && requires { only_fired_on_sorties(rules, weapon); })
    return only_fired_on_sorties(rules, weapon);
  else return rearms_at_home(firer);
}

constexpr const char* why_timing_misleads(const auto& rules, const auto& firer,
                                          const auto& weapon) {
  if (weapon.use_spark_particles) return "not modelled: its spray blocks it";
  if (firer.kind == Kind::building && weapon.charges) return "not modelled: it charges up first";
  if (fired_on_sorties(rules, firer, weapon)) return "not modelled: it flies home to rearm";
  if (firer.kind != Kind::building) return "";
  if (firer.sam) return "not modelled: both slots fire";
  if (!firer.powers_up_building.empty()) return "not modelled: it is an upgrade";
  if (firer.ammo > 1) return "not modelled: it fires a salvo";
  return "";
}

} // namespace tsrules::detail
