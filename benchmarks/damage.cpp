#include "harness.hpp"

namespace bench {
namespace {

struct CompactWeapon {
  double verses[5];
  double prone;
  int damage; // 0 if it carries none
};

CompactWeapon compact(const Weapon& weapon) {
  if (!weapon.warhead || weapon.is_sonic || weapon.use_fire_particles) return {};
  CompactWeapon result{{}, weapon.warhead->prone_damage, weapon.damage};
  for (int armor = 0; armor < 5; ++armor)
    result.verses[armor] = weapon.warhead->verses[static_cast<Armor>(armor)];
  return result;
}

struct Bonuses {
  double firepower_crate[2];
  double armor_crate[2];
  double firepower;
  double stronger;
  int least;
  int most;
};

struct Strike {
  int damage;
  double verses;
  double prone;
  double firepower;
  double armor;
  int flags;

  [[nodiscard]] bool has(int flag) const { return (flags & flag) != 0; }
};

inline int branchy(Strike hit, const Bonuses& bonus) {
  if (hit.has(Hits::immune)) return 0;
  if (hit.damage <= 0) return hit.damage;
  int x = static_cast<int>(hit.firepower * bonus.firepower_crate[hit.has(Hits::firepower_crate)] *
                           hit.damage);
  if (hit.has(Hits::firepower_ability)) x = static_cast<int>(bonus.firepower * x);
  if (x == 0) return 0;
  if (hit.has(Hits::prone)) x = std::max(1, static_cast<int>(x * hit.prone));
  x = static_cast<int>(1 / (hit.armor * bonus.armor_crate[hit.has(Hits::armor_crate)]) * x);
  if (hit.has(Hits::stronger_ability)) x = static_cast<int>(bonus.stronger * x);
  x = static_cast<int>(std::max(1, x) * hit.verses);
  return std::min(std::max(x == 0 ? 1 : x, bonus.least), bonus.most);
}

inline int branch_free(Strike hit, const Bonuses& bonus) {
  int x = static_cast<int>(hit.firepower * bonus.firepower_crate[hit.flags >> 4 & 1] * hit.damage);
  x = pick(hit.has(Hits::firepower_ability), static_cast<int>(bonus.firepower * x), x);
  const bool carries = x != 0;
  x = pick(hit.has(Hits::prone), std::max(1, static_cast<int>(x * hit.prone)), x);
  x = static_cast<int>(1 / (hit.armor * bonus.armor_crate[hit.flags >> 1 & 1]) * x);
  x = pick(hit.has(Hits::stronger_ability), static_cast<int>(bonus.stronger * x), x);
  x = static_cast<int>(std::max(1, x) * hit.verses);
  x = std::min(std::max(pick(x == 0, 1, x), bonus.least), bonus.most);
  return pick(hit.has(Hits::immune), 0, pick(hit.damage <= 0, hit.damage, pick(carries, x, 0)));
}

/// An engine's own struct, with only what `dealt_damage` asks for.
struct Target {
  static constexpr Kind kind = Kind::infantry;
  static constexpr Abilities veteran_abilities = abilities<Ability::stronger>;
  static constexpr Abilities elite_abilities{};
  static constexpr int strength = 100;
  static constexpr bool type_immune = false;
  static constexpr bool cyborg = false;
  Armor armor;
  bool immune;
};

struct Damages : Population {
  using Population::Population;

  std::vector<std::uint16_t> weapon = dice.fill_below<std::uint16_t>(count, rules.weapons.size());
  std::vector<std::uint8_t> attacker = dice.fill_below<std::uint8_t>(count, owners.size());
  std::vector<std::uint8_t> target = dice.fill_below<std::uint8_t>(count, owners.size());
  std::vector<Armor> armor = dice.fill_below<Armor>(count, 5);
  std::vector<std::uint8_t> flags = dice.fill<std::uint8_t>(count, [this](std::size_t) {
    return (dice.one_in(4) ? Hits::stronger_ability : 0) |
           (dice.one_in(8) ? Hits::armor_crate : 0) | (dice.one_in(4) ? Hits::prone : 0) |
           (dice.one_in(4) ? Hits::firepower_ability : 0) |
           (dice.one_in(8) ? Hits::firepower_crate : 0) | (dice.one_in(16) ? Hits::immune : 0);
  });

  Bonuses bonus{{1, rules.powerups.firepower.amount}, {1, armor_crate(rules)},
                owners[0].veteran.firepower,          owners[0].veteran.stronger,
                rules.combat_damage.min_damage,       rules.combat_damage.max_damage};
  std::vector<CompactWeapon> weapons = dice.fill<CompactWeapon>(
      rules.weapons.size(), [this](std::size_t i) { return compact(rules.weapons[i]); });
  decltype(precompute<DamageTable>(rules, owners)) table = precompute<DamageTable>(rules, owners);

  void batch(std::vector<int>& out) const {
    direct_hits(table, {weapon, attacker, target, armor, flags}, out);
  }

  void scalar(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) {
      const Weapon& w = rules.weapons[weapon[i]];
      const auto has = [&](int flag) { return (flags[i] & flag) != 0; };
      if (!w.warhead) return 0;
      const int amount = carried_damage(
          w, owners[attacker[i]],
          {has(Hits::firepower_ability) ? abilities<Ability::firepower> : Abilities{},
           bonus.firepower_crate[has(Hits::firepower_crate)]});
      return dealt_damage(amount, *w.warhead, Target{armor[i], has(Hits::immune)},
                          owners[target[i]],
                          {.rank = has(Hits::stronger_ability) ? Rank::veteran : Rank::rookie,
                           .crate = bonus.armor_crate[has(Hits::armor_crate)],
                           .prone = has(Hits::prone)});
    });
  }

  template <bool free_of_branches, bool in_blocks>
  void fair(std::vector<int>& out) const {
    const double firepower[] = {owners[0].firepower, owners[1].firepower, owners[2].firepower};
    const double protection[] = {owners[0].armor, owners[1].armor, owners[2].armor};
    map<in_blocks>(out, [&, all = bonus](std::size_t i) {
      const CompactWeapon& w = weapons[weapon[i]];
      const Strike hit{w.damage,
                       w.verses[static_cast<int>(armor[i])],
                       w.prone,
                       firepower[attacker[i]],
                       protection[target[i]],
                       flags[i]};
      return (free_of_branches ? branch_free : branchy)(hit, all);
    });
  }
};

const bool registered = add_in_every_profile<Damages, int>("damage");

} // namespace
} // namespace bench
