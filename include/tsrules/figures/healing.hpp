// Healing, in points a second.
#pragma once

#include "duel.hpp"

namespace tsrules {

/// By the first slot whose weapon has a negative `Damage`. Armor makes no difference to it.
constexpr Figure healing_per_second(const Rules& rules, const auto& healer, Duel duel = {}) {
  const auto heals = [](Ref<Weapon> weapon) { return weapon && weapon->damage < 0; };
  const detail::Body patient = detail::body_of(Armor::none, duel);
  auto arms = detail::armament_of(rules, healer, patient, duel);
  if (!duel.slot.given && !heals(arms.fired[0]) && (heals(arms.slots[0]) || heals(arms.slots[1]))) {
    duel.slot = heals(arms.slots[0]) ? Slot::primary : Slot::secondary;
    arms = detail::armament_of(rules, healer, patient, duel);
  }
  if (!heals(arms.fired[0])) return Figure::missing("undefined: it has no healing weapon");
  const detail::Engagement engagement{rules, arms, patient, duel};
  for (const detail::Reason reason : {engagement.reason, engagement.cadence.untimed})
    if (*reason != '\0') return Figure::missing(reason);
  const double points = -static_cast<double>(arms.fired[0]->damage);
  return engagement.per_second(points, points,
                               engagement.cadence.strafes ? detail::Certainty::best_case
                                                          : detail::Certainty::exact);
}

/// While it is weak enough to heal itself; see `self_healing`.
constexpr Figure self_healing_per_second(const Rules& rules, const auto& type,
                                         const Side& side = {}) {
  const SelfHealing healing = self_healing(rules, type, side.rank);
  if (healing.step == 0) return Figure::missing("undefined: it does not heal itself");
  return Figure{healing.step} * frames_per_second / healing.frames;
}

} // namespace tsrules
