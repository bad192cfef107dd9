#include "harness.hpp"

namespace bench {
namespace {

struct CompactWeapon {
  int rof;
  int burst;
  int delays[6]; // by shot, or -1
  int beam;
};

CompactWeapon compact(const Weapon& w, Profile profile) {
  const bool beam = w.is_sonic || w.is_railgun || w.use_fire_particles || w.use_spark_particles;
  CompactWeapon result{w.rof, w.burst, {-1, -1, -1, -1, -1, -1}, beam ? 1 : 0};
  std::ranges::copy(std::array{w.burst_delay0, w.burst_delay1, w.burst_delay2, w.burst_delay3},
                    &result.delays[profile == Profile::manual ? 1 : 0]);
  return result;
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
  std::vector<std::uint8_t> house = dice.fill_below<std::uint8_t>(count, owners.size());
  std::vector<std::uint8_t> number = dice.fill<std::uint8_t>(count, [this](std::size_t i) {
    return 1 + dice.below(static_cast<std::size_t>(std::min(rules.weapons[weapon[i]].burst, 255)));
  });
  std::vector<std::uint8_t> flags = dice.fill<std::uint8_t>(count, [this](std::size_t) {
    return (dice.one_in(4) ? Shots::rof_ability : 0) | (dice.one_in(16) ? Shots::spare_round : 0);
  });
  std::vector<std::uint8_t> roll = dice.fill_below<std::uint8_t>(count, 3);

  std::vector<CompactWeapon> weapons =
      dice.fill<CompactWeapon>(rules.weapons.size(), [this](std::size_t i) {
        return compact(rules.weapons[i], rules.profile);
      });
  std::vector<double> house_rof =
      dice.fill<double>(owners.size(), [this](std::size_t i) { return owners[i].rof; });
  decltype(precompute<ReloadTable>(rules, owners)) table = precompute<ReloadTable>(rules, owners);

  void batch(std::vector<int>& out) const {
    reload_delays(table, {weapon, house, number, flags}, roll, out);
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

  template <bool free_of_branches, bool in_blocks>
  void fair(std::vector<int>& out) const {
    const double veteran = owners[0].veteran.rof;
    map<in_blocks>(out, [&, veteran](std::size_t i) {
      return (free_of_branches ? branch_free : branchy)(weapons[weapon[i]], house_rof[house[i]],
                                                        veteran, number[i], flags[i], roll[i]);
    });
  }
};

/// What an engine really does: it collects a frame's shots from its units, and draws for them.
struct Volleys : Reloads {
  using Reloads::Reloads;

  struct Unit {
    const Weapon* weapon;
    std::uint8_t house, number, flags;
    char rest[100]{};
  };
  /// Each pass takes the next of many frames, so that no branch predictor can learn one.
  Reloads all{rules, 1 << 16};
  std::vector<Unit> units = dice.fill<Unit>(all.count, [this](std::size_t i) {
    return Unit{&rules.weapons[all.weapon[i]], all.house[i], all.number[i], all.flags[i]};
  });
  mutable std::size_t next[2]{};
  mutable Random random[2]{Random{1}, Random{1}};
  mutable std::vector<std::uint16_t> weapons_fired = weapon;
  mutable std::vector<std::uint8_t> houses = house, numbers = number, states = flags, rolls = roll;

  [[nodiscard]] const Unit* next_frame(std::size_t& at) const {
    return &units[at = (at + count) % units.size()];
  }

  void batch(std::vector<int>& out) const {
    const Unit* const firing = next_frame(next[0]);
    std::uint16_t* const to_weapon = weapons_fired.data();
    std::uint8_t* const to[] = {houses.data(), numbers.data(), states.data()};
    for (std::size_t i = 0, end = count; i < end; ++i) {
      to_weapon[i] = static_cast<std::uint16_t>(firing[i].weapon->index);
      to[0][i] = firing[i].house;
      to[1][i] = firing[i].number;
      to[2][i] = firing[i].flags;
    }
    const Shots shots{weapons_fired, houses, numbers, states};
    draw_rolls(table, shots, random[0], rolls);
    reload_delays(table, shots, rolls, out);
  }

  void scalar(std::vector<int>& out) const {
    const Unit* const firing = next_frame(next[1]);
    map_singly(out, [&](std::size_t i) {
      const Unit& unit = firing[i];
      if ((unit.flags & Shots::spare_round) != 0) return shortest_delay;
      const Abilities known =
          (unit.flags & Shots::rof_ability) != 0 ? abilities<Ability::rof> : Abilities{};
      return reload_delay(*unit.weapon, owners[unit.house], {unit.number, known}, random[1]);
    });
  }
};

// Their generators drift apart, so the answers cannot be compared here. The tests do that.
const auto volleys =
    Variants<Volleys, int>{"reload with gather and draws", &Volleys::scalar, {64, 4096}}
        .add("batch", &Volleys::batch, false)
        .add("scalar", &Volleys::scalar, false);

const bool registered = add_in_every_profile<Reloads, int>("reload");

} // namespace
} // namespace bench
