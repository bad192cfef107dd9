// One attacker against all targets that differ in nothing but strength.
#pragma once

#include "cadence.hpp"
#include "figure.hpp"
#include "shot.hpp"

namespace tsrules::detail {

/// It is a template, and its parts are, so that a file which asks for no figure does not
/// instantiate every evaluator in both roundings.
template <class Owner = House>
class Engagement {
public:
  /// Why there is no figure at all.
  Reason reason = "";
  ShotHits<Owner> hits{};
  Cadence<Owner> cadence{};

  constexpr Engagement() = default;

  constexpr Engagement(const auto& rules, const Armament& arms, const Body& target,
                       const Duel& duel)
      : reason{arms.reason} {
    if (*reason != '\0') return;
    Hold hold;
    for (const Ref<Weapon>& weapon : arms.fired)
      if (weapon && !arms.firer->jellyfish) hold = longer_of(hold, hold_of(rules, *weapon));
    if (reason = hold.reason; *reason != '\0') return;
    const Owner owner = house_of(rules, duel.attacker);
    cadence = {rules, arms, hold, owner, duel};
    if (reason = cadence.no_fire; *reason != '\0') return;
    hits = {rules, arms, target, owner, house_of(rules, duel.target), duel};
    if (cadence.strafes) hits.certainty = Certainty::best_case;
  }

  /// Why there is no damage, or for a `timed` figure no time either.
  [[nodiscard]] constexpr Reason why_not(bool timed) const {
    if (*reason != '\0') return reason;
    return *hits.reason != '\0' || !timed ? hits.reason : cadence.untimed;
  }

  [[nodiscard]] constexpr Figure damage_per_shot() const {
    if (const Reason why = why_not(false); *why != '\0') return Figure::missing(why);
    if (hits.certainty == Certainty::best_case) return Figure::at_most(hits.dealt[1]);
    return Figure::range(hits.dealt[0], hits.dealt[1]);
  }

  [[nodiscard]] constexpr Figure damage_per_second() const {
    if (const Reason why = why_not(true); *why != '\0') return Figure::missing(why);
    return per_second(hits.dealt[0], hits.dealt[1], hits.certainty);
  }

  /// The rate at which shots bring something, each from `least` to `greatest` of it.
  [[nodiscard]] constexpr Figure per_second(double least, double greatest,
                                            Certainty certainty) const {
    const auto rate = [&](Real per_shot, Real frames) {
      return (per_shot * frames_per_second * cadence.cycle_shots / frames).value();
    };
    switch (max(certainty, cadence.certainty)) {
    case Certainty::exact: return rate(greatest, Real{cadence.cycle.thrice_mean} / 3);
    case Certainty::range:
      return Figure::range(rate(least, cadence.cycle.worst), rate(greatest, cadence.cycle.best));
    default: return Figure::at_most(rate(greatest, cadence.cycle.best));
    }
  }

  [[nodiscard]] constexpr Figure shots_to_kill(int strength) const {
    if (const Reason why = why_not(false); *why != '\0') return Figure::missing(why);
    const Kill soonest = hits.kill(End::greatest, strength);
    if (soonest.shots >= never) return Figure::missing(never_kills);
    const auto fewest = static_cast<double>(soonest.shots);
    if (hits.certainty == Certainty::exact) return fewest;
    const Kill latest =
        hits.certainty == Certainty::range ? hits.kill(End::least, strength) : Kill{};
    return latest.shots >= never ? Figure::at_least(fewest)
                                 : Figure::range(fewest, static_cast<double>(latest.shots));
  }

  [[nodiscard]] constexpr Figure time_to_kill(int strength) const {
    if (const Reason why = why_not(true); *why != '\0') return Figure::missing(why);
    const Kill soonest = hits.kill(End::greatest, strength);
    if (soonest.shots >= never) return Figure::missing(never_kills);
    if (soonest.shots > cadence.load)
      return Figure::missing("undefined: one load does not kill that");
    if (hits.certainty == Certainty::exact) return time_of(soonest, soonest, Certainty::exact);
    const Kill latest =
        hits.certainty == Certainty::range ? hits.kill(End::least, strength) : Kill{};
    const bool is_bounded = latest.shots < never && latest.shots <= cadence.load;
    return time_of(soonest, latest, is_bounded ? Certainty::range : Certainty::best_case);
  }

  /// Frames from the first shot to a hit that lands at the soonest and at the latest so.
  [[nodiscard]] constexpr Figure time_of(const Kill& soonest, const Kill& latest,
                                         Certainty certainty) const {
    const Elapsed early = cadence.after(soonest.shots - 1);
    certainty = max(certainty, cadence.certainty);
    if (certainty == Certainty::exact) return Figure{Real{early.thrice_mean} / 3 + soonest.lag};
    if (certainty == Certainty::best_case) return Figure::at_least(early.best + soonest.lag);
    return Figure::range(early.best + soonest.lag,
                         cadence.after(latest.shots - 1).worst + latest.lag);
  }

  [[nodiscard]] constexpr Figure to_kill(int strength, bool timed) const {
    return timed ? time_to_kill(strength) : shots_to_kill(strength);
  }

private:
  static constexpr Reason never_kills = "undefined: it never kills that";
};

/// A weapon against a bare armor fires wherever it can. A type's bare target is on the ground.
template <class Attacker, class Target>
constexpr Engagement<> engage(const Rules& rules, const Attacker& attacker, const Target& target,
                              const Duel& duel) {
  auto body = body_of(target, duel);
  auto arms = armament_of(rules, attacker, body, duel);
  constexpr bool is_weapon = std::is_convertible_v<const Attacker&, Ref<Weapon>>;
  if constexpr (is_weapon && std::is_same_v<Target, Armor>) {
    if (*arms.reason != '\0' && !duel.altitude.given) {
      body.altitude = Altitude::air;
      arms = armament_of(rules, attacker, body, duel);
    }
  }
  return {rules, arms, body, duel};
}

} // namespace tsrules::detail
