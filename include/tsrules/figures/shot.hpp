// The hits that one shot lands on a target, and how many shots kill it.
#pragma once

#include "../evaluators/blast.hpp"
#include "armament.hpp"
#include "hold.hpp"

namespace tsrules::detail {

/// A shot has its least and its greatest hits, which are the same for an ordinary weapon.
enum class End : std::uint8_t { least, greatest };

struct Kill {
  std::int64_t shots = never;
  /// Frames from the last shot to the fatal hit, which only a sonic wave delays.
  int lag = 0;
};

/// `Owner` is `House`; `Engagement` says why it is a parameter.
template <class Owner>
class ShotHits {
public:
  Reason reason = "";
  Certainty certainty = Certainty::exact;
  /// What a whole shot deals, by `End`.
  double dealt[2]{};
  /// Whether it matters which hit of a shot is the fatal one.
  bool has_wave = false;

  constexpr ShotHits() = default;

  constexpr ShotHits(const Rules& rules, const Armament& arms, const Body& target,
                     const Owner& owner, const Owner& target_owner, const Duel& duel)
      : arms_{arms}, target_{target}, owner_{owner}, target_owner_{target_owner},
        boost_{abilities_at(*arms.firer, duel.attacker.rank), duel.attacker.crate},
        state_{.rank = duel.target.rank, .crate = duel.target.crate, .prone = duel.prone},
        scatter_{rules.combat_damage.ballistic_scatter} {
    bool varies = false;
    for (const Ref<Weapon>& weapon : arms.fired)
      if (weapon && *reason == '\0') reason = inspect(*weapon, varies);
    if (*reason != '\0') return;
    dealt[1] = total(End::greatest, state_.prone);
    dealt[0] = varies ? total(End::least, state_.prone) : dealt[1];
    if (dealt[0] < 0 || dealt[1] < 0) reason = "undefined: it heals";
    else if (dealt[1] == 0) reason = "undefined: it never kills that";
    if (dealt[0] != dealt[1])
      certainty = max(certainty, dealt[0] == 0 ? Certainty::best_case : Certainty::range);
  }

  /// For a target like this one but for its strength, which is positive.
  [[nodiscard]] constexpr Kill kill(End end, int strength) const {
    const double per_shot = dealt[static_cast<int>(end)];
    if (!has_wave && !target_.cyborg)
      return {steps_to_cover(strength, static_cast<int>(min(per_shot, never)))};
    return kill_hit_by_hit(end, strength);
  }

private:
  /// So many hits, all alike.
  struct Hits {
    int amount;
    const Warhead& warhead;
    int distance = 0;
    double count = 1;
    bool is_wave = false;
  };

  static constexpr int most_splits = 12;
  static constexpr int fewest_wave_hits = 82;
  static constexpr int cluster_scatter = 256;

  /// Why a weapon's hits cannot be told, and whether the two ends can differ.
  constexpr Reason inspect(const Weapon& weapon, bool& varies) {
    constexpr Reason crashes =
        "not modelled: a weapon with no projectile or no warhead crashes the game";
    if (!weapon.warhead) return crashes;
    if (arms_.firer->jellyfish) return "";
    if (weapon.spawner) return "not modelled: it launches aircraft";
    if (weapon.is_sonic) {
      if (target_.altitude == Altitude::air || target_.kind == Kind::building)
        return "not modelled: a sonic wave against a structure or a flyer";
      varies = has_wave = true;
    }
    Ref<Weapon> part = weapon;
    for (int splits = 0; splits <= most_splits; ++splits) {
      if (!part->projectile || !part->warhead) return crashes;
      const Projectile& projectile = *part->projectile;
      varies = varies || projectile.degenerates || projectile.inaccurate || projectile.cluster > 1;
      if (!projectile.splits) return "";
      certainty = Certainty::best_case;
      if (projectile.cluster < 1) return "";
      part = projectile.airburst_weapon;
      if (!part) return "not modelled: bomblets with no AirburstWeapon crash the game";
    }
    return "not modelled: its shot splits without end";
  }

  /// In the order of landing.
  constexpr void for_each(End end, auto visit) const {
    if (arms_.firer->jellyfish) return visit(sting(*arms_.fired[0]));
    for (const Ref<Weapon>& weapon : arms_.fired) {
      if (!weapon || weapon->warhead->limpet_factor >= 1) continue;
      if (weapon->is_railgun)
        visit(Hits{ambient_damage(*weapon, owner_, boost_), *weapon->warhead});
      for_each_blast(*weapon, end, visit);
      if (const Ref<Weapon> first = arms_.slots[0]; weapon->is_sonic && first && first->warhead)
        visit(Hits{first->ambient_damage, *first->warhead, 0,
                   end == End::least ? double{fewest_wave_hits} : sonic_wave_frames, true});
    }
  }

  template <class Number = Real>
  [[nodiscard]] constexpr Hits sting(const Weapon& weapon) const {
    TSRULES_IF_TOWARD_ZERO(owner_.profile, sting<Chopped>(weapon));
    return {truncate(Number(weapon.damage) * weapon.warhead->verses[target_.armor]),
            *weapon.warhead};
  }

  /// The projectile's blasts, then its bomblets', and so on.
  constexpr void for_each_blast(const Weapon& weapon, End end, auto& visit) const {
    int amount = carried_damage(weapon, owner_, boost_);
    double count = 1;
    for (Ref<Weapon> part = weapon;; part = part->projectile->airburst_weapon) {
      const Projectile& projectile = *part->projectile;
      if (!projectile.splits && projectile.cluster < 1) return;
      if (end == End::greatest) {
        blast(amount, *part->warhead, 0, count, visit);
        if (!projectile.splits && projectile.cluster > 1)
          blast(amount, *part->warhead, target_.kind == Kind::building ? 0 : cluster_scatter,
                count * (projectile.cluster - 1), visit);
      } else {
        const int off = projectile.inaccurate && projectile.arcing ? scatter_ : 0;
        blast(projectile.degenerates ? min(amount, 5) : amount, *part->warhead, off, count, visit);
      }
      if (!projectile.splits || projectile.cluster < 1) return;
      count *= projectile.cluster;
      amount = static_cast<int>(10U * static_cast<unsigned>(projectile.airburst_weapon->damage));
    }
  }

  constexpr void blast(int amount, const Warhead& warhead, int leptons_off, double count,
                       auto& visit) const {
    if (warhead.em_effect || warhead.webby) return;
    if (leptons_off <= 0) return visit(Hits{amount, warhead, 0, count});
    const bool flying = target_.altitude == Altitude::air;
    if (near_enough(leptons_off, warhead, target_.kind, flying, owner_.profile))
      visit(Hits{amount, warhead,
                 falloff_distance(leptons_off, target_.kind, flying, owner_.profile), count});
  }

  [[nodiscard]] constexpr int dealt_by(const Hits& hits, Hit state) const {
    state.distance = hits.distance;
    return dealt_damage(hits.amount, hits.warhead, target_, target_owner_, state);
  }

  /// Negative if any hit heals.
  [[nodiscard]] constexpr double total(End end, bool prone) const {
    Hit state = state_;
    state.prone = prone;
    double sum = 0;
    bool heals = false;
    for_each(end, [&](const Hits& hits) {
      const int each = dealt_by(hits, state);
      heals = heals || each < 0;
      sum += (Real{hits.count} * each).value();
    });
    return heals ? -1 : sum;
  }

  /// Takes hits off the target's strength until they are spent, or it is dead.
  constexpr void land(const Hits& hits, const Body& target, Hit& state, Kill& kill) const {
    for (double left = hits.count; left > 0 && state.strength > 0;) {
      const int each = dealt_by(hits, state);
      if (each <= 0) return;
      const int taken = static_cast<int>(min(left, steps_to_cover(state.strength, each)));
      const Health health = health_after(
          static_cast<int>(min(std::int64_t{taken} * each, state.strength)), target, state);
      state.strength = health.strength;
      state.prone = health.prone;
      left -= taken;
      kill.lag = hits.is_wave ? static_cast<int>(hits.count - left) - 1 : 0;
    }
  }

  [[nodiscard]] constexpr Kill kill_hit_by_hit(End end, int strength) const {
    const double per_shot = dealt[static_cast<int>(end)];
    Body target = target_;
    target.strength = strength;
    Hit state = state_;
    state.strength = strength;
    Kill kill{0};
    while (state.strength > 0) { // a cyborg goes round twice
      const double whole = state.prone == state_.prone ? per_shot : total(end, state.prone);
      if (whole <= 0) return {};
      const int harmless = (state.strength - 1) / static_cast<int>(min(whole, never));
      state.strength -= harmless * static_cast<int>(min(whole, never));
      kill.shots += std::int64_t{harmless} + 1;
      for_each(end, [&](const Hits& hits) { land(hits, target, state, kill); });
    }
    return kill;
  }

  Armament arms_{};
  Body target_{};
  Owner owner_{};
  Owner target_owner_{};
  Boost boost_{};
  Hit state_{};
  int scatter_ = 0;
};

} // namespace tsrules::detail
