#include "harness.hpp"

namespace bench {
namespace {

struct CompactWeapon {
  int rof;
  int burst;
  int delays[6]; // by shot; -1 at both ends
  int beam;
};

CompactWeapon compact(const Weapon& w) {
  const bool beam = w.is_sonic || w.is_railgun || w.use_fire_particles || w.use_spark_particles;
  return {w.rof,
          w.burst,
          {-1, w.burst_delay0, w.burst_delay1, w.burst_delay2, w.burst_delay3, -1},
          beam ? 1 : 0};
}

inline int branchy(const CompactWeapon& weapon, double house_rof, double veteran, int number,
                   int flags, int roll) {
  if ((flags & Shots::spare_round) != 0) return 1;
  if (weapon.beam != 0) return weapon.rof;
  if (number < weapon.burst) {
    const int written = weapon.delays[std::min(number - 1, 5)];
    return written != -1 ? written : 3 + roll;
  }
  const int delay = static_cast<int>(weapon.rof * house_rof + roll);
  return (flags & Shots::rof_ability) != 0 ? static_cast<int>(veteran * delay) : delay;
}

inline int branch_free(const CompactWeapon& weapon, double house_rof, double veteran, int number,
                       int flags, int roll) {
  const int delay = static_cast<int>(weapon.rof * house_rof + roll);
  const int last =
      pick((flags & Shots::rof_ability) != 0, static_cast<int>(veteran * delay), delay);
  const int written = weapon.delays[std::min(number - 1, 5)];
  const int shot = pick(number < weapon.burst, pick(written != -1, written, 3 + roll), last);
  return pick((flags & Shots::spare_round) != 0, 1, pick(weapon.beam != 0, weapon.rof, shot));
}

struct Reloads : Population {
  using Population::Population;

  std::vector<std::uint16_t> weapon = dice.fill_below<std::uint16_t>(count, rules.weapons.size());
  std::vector<std::uint8_t> house = dice.fill_below<std::uint8_t>(count, houses.size());
  std::vector<std::uint8_t> number = dice.fill<std::uint8_t>(count, [this](std::size_t i) {
    return 1 + dice.below(static_cast<std::size_t>(std::min(rules.weapons[weapon[i]].burst, 255)));
  });
  std::vector<std::uint8_t> flags = dice.fill<std::uint8_t>(count, [this](std::size_t) {
    return (dice.one_in(4) ? Shots::rof_ability : 0) | (dice.one_in(16) ? Shots::spare_round : 0);
  });
  std::vector<std::uint8_t> roll = dice.fill_below<std::uint8_t>(count, 3);

  std::vector<CompactWeapon> weapons = dice.fill<CompactWeapon>(
      rules.weapons.size(), [this](std::size_t i) { return compact(rules.weapons[i]); });
  std::vector<double> house_rof =
      dice.fill<double>(houses.size(), [this](std::size_t i) { return owners[i].rof; });
  std::vector<EngineObjects<int>::Large<CompactWeapon>> large = large_records<int>(weapons);
  EngineObjects<int> engine{count, [this](std::size_t i) {
                              return [type = &large[weapon[i]], owner = &owners[house[i]],
                                      shot = number[i], state = flags[i], drawn = roll[i]] {
                                return branchy(type->type, owner->rof, owner->veteran.rof, shot,
                                               state, drawn);
                              };
                            }};

  void batch(std::vector<int>& out) const {
    reload_delays(precomputed<ReloadTable, x1::rules, houses>, {weapon, house, number, flags}, roll,
                  out);
  }

  void scalar(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) {
      if ((flags[i] & Shots::spare_round) != 0) return shortest_delay;
      const Abilities known =
          (flags[i] & Shots::rof_ability) != 0 ? abilities<Ability::rof> : Abilities{};
      return reload_delay(rules.weapons[weapon[i]], owners[house[i]], {number[i], known},
                          FixedRoll{roll[i]});
    });
  }

  void by_hand(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) {
      if ((flags[i] & Shots::spare_round) != 0) return 1;
      const Weapon& w = rules.weapons[weapon[i]];
      const House& owner = owners[house[i]];
      if (w.is_sonic || w.use_spark_particles || w.use_fire_particles || w.is_railgun) return w.rof;
      if (number[i] < w.burst) {
        const int entry = number[i] - (owner.profile == Profile::manual ? 2 : 1);
        const int delays[] = {w.burst_delay0, w.burst_delay1, w.burst_delay2, w.burst_delay3};
        return entry >= 0 && entry < 4 && delays[entry] != -1 ? delays[entry] : 3 + roll[i];
      }
      const int delay = static_cast<int>(w.rof * owner.rof + roll[i]);
      if ((flags[i] & Shots::rof_ability) == 0) return delay;
      return static_cast<int>(owner.veteran.rof * delay);
    });
  }

  template <bool free_of_branches, bool in_blocks>
  void fair(std::vector<int>& out) const {
    const double veteran = owners[0].veteran.rof;
    map<in_blocks>(out, [&, veteran](std::size_t i) {
      return (free_of_branches ? branch_free : branchy)(weapons[weapon[i]], house_rof[house[i]],
                                                        veteran, number[i], flags[i], roll[i]);
    });
  }

  void engine_style(std::vector<int>& out) const { engine.run(out); }
  void floor(std::vector<int>& out) const { touch_bytes(out, weapon, house, number, flags, roll); }
};

const auto registered = Variants<Reloads, int>{"reload", &Reloads::scalar}.add_all();

} // namespace
} // namespace bench
