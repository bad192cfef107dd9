// The same formulas as an engine's author would write them, for one game, in plain doubles.
#pragma once

#include "../rounding.hpp"
#include "calls.hpp"

#include <vector>

namespace battle {

class ByHand {
public:
  Random random{1};

  /// It reads plain arrays and pointers, so that a debug build pays for none of the library's
  /// calls.
  explicit ByHand(const Rules& rules)
      : plain_weapons_(rules.weapons.size()), weapons_{plain_weapons_.data()},
        first_delay_{rules.profile == Profile::manual ? 2 : 1} {
    for (const Weapon& weapon : rules.weapons) {
      if (!weapon.warhead || !weapon.projectile) continue;
      PlainWeapon& plain = weapons_[weapon.index] = {
          {}, weapon.warhead->spread, weapon.projectile->ag, weapon.warhead->webby};
      for (int armor = 0; armor < 5; ++armor)
        plain.verses[armor] = weapon.warhead->verses[static_cast<Armor>(armor)];
    }
    for (const ObjectType& type : objects(rules)) {
      const auto plain = [](Ref<Weapon> weapon) { return weapon ? &*weapon : nullptr; };
      if (type.kind <= Kind::infantry)
        plain_slots_[static_cast<int>(type.kind)].push_back(
            {plain(type.primary), plain(type.secondary), plain(type.elite)});
    }
    slots_[0] = plain_slots_[0].data();
    slots_[1] = plain_slots_[1].data();
  }

  BATTLE_INLINE static int speed(const Call& c) {
    int speed = static_cast<int>(c.type->speed * c.house->groundspeed);
    if (has(c, Ability::faster)) speed = static_cast<int>(speed * c.house->veteran.faster);
    return static_cast<int>(speed * c.real);
  }

  BATTLE_INLINE int slot(const Call& c) {
    const Slots& slots = slots_[static_cast<int>(c.type->kind)][c.type->index];
    const Weapon* const first =
        c.rank == Rank::elite && slots.elite != nullptr ? slots.elite : slots.primary;
    if (first == nullptr) return -1;
    const bool first_usable = weapons_[first->index].hits_ground;
    const bool second_usable =
        slots.secondary != nullptr && weapons_[slots.secondary->index].hits_ground;
    const bool webs = c.target->kind == Kind::infantry && !c.target->is_web_immune;
    bool second = false;
    if (second_usable && weapons_[slots.secondary->index].webby) second = webs;
    else if (first_usable && weapons_[first->index].webby) second = !webs;
    else if (second_usable)
      second = score(c, *slots.secondary) > (first_usable ? score(c, *first) : 0);
    return second ? (second_usable ? 1 : -1) : (first_usable ? 0 : -1);
  }

  BATTLE_INLINE static int carried(const Call& c) {
    if (c.weapon->is_sonic || c.weapon->use_fire_particles) return 0;
    if (c.weapon->damage <= 0) return c.weapon->damage;
    const int amount = static_cast<int>(c.house->firepower * c.weapon->damage);
    return has(c, Ability::firepower) ? static_cast<int>(c.house->veteran.firepower * amount)
                                      : amount;
  }

  BATTLE_INLINE int reload(const Call& c) {
    const Weapon& w = *c.weapon;
    if (w.is_sonic || w.use_spark_particles || w.use_fire_particles || w.is_railgun) return w.rof;
    if (c.number < w.burst) {
      const int entry = c.number - first_delay_;
      const int delays[] = {w.burst_delay0, w.burst_delay1, w.burst_delay2, w.burst_delay3};
      return entry >= 0 && entry < 4 && delays[entry] != -1 ? delays[entry] : random.draw(3, 5);
    }
    const int delay = static_cast<int>(w.rof * c.house->rof + random.draw(0, 2));
    return has(c, Ability::rof) ? static_cast<int>(c.house->veteran.rof * delay) : delay;
  }

  BATTLE_INLINE int dealt(const Call& c) {
    if (c.number == 0 || c.type->immune || c.type->strength <= 0) return 0;
    if (c.number < 0) return c.distance < 8 ? c.number : 0;
    const PlainWeapon& weapon = weapons_[c.weapon->index];
    int x = static_cast<int>(1 / c.house->armor * c.number);
    if (has(c, Ability::stronger)) x = static_cast<int>(c.house->veteran.stronger * x);
    x = static_cast<int>((x < 1 ? 1 : x) * weapon.verses[static_cast<int>(c.type->armor)]);
    if (x == 0) x = 1;
    int q = weapon.spread == 0 ? c.distance / 2 : c.distance / 3 / weapon.spread;
    q = q > 16 ? 16 : q;
    if (q > 0) x /= q;
    if (q < 4 && x < c.house->min_damage) x = c.house->min_damage;
    return x < c.house->max_damage ? x : c.house->max_damage;
  }

  BATTLE_INLINE static int rocking(const Call& c) {
    if (!c.type->voxel) return 0;
    const auto size = static_cast<float>((double{0.04F} - c.distance * double{0.000025F}) * c.real /
                                         c.type->weight);
    return size >= 0.01F ? __builtin_bit_cast(int, size > 0.05F ? 0.05F : size) : 0;
  }

private:
  struct PlainWeapon {
    double verses[5];
    int spread;
    bool hits_ground;
    bool webby;
  };
  struct Slots {
    const Weapon *primary, *secondary, *elite;
  };

  [[gnu::always_inline]] static bool has(const Call& c, Ability ability) {
    const unsigned bit = 1U << static_cast<int>(ability);
    return ((c.type->veteran_abilities.bits & bit) != 0 && c.rank >= Rank::veteran) ||
           ((c.type->elite_abilities.bits & bit) != 0 && c.rank == Rank::elite);
  }

  [[nodiscard]] BATTLE_INLINE int score(const Call& c, const Weapon& weapon) const {
    const int points =
        static_cast<int>(weapons_[weapon.index].verses[static_cast<int>(c.target->armor)] * 1000);
    return c.distance <= weapon.range && c.distance >= weapon.minimum_range ? 2 * points : points;
  }

  std::vector<PlainWeapon> plain_weapons_;
  std::vector<Slots> plain_slots_[2];
  PlainWeapon* weapons_;
  const Slots* slots_[2]{};
  int first_delay_;
};

/// For the 1999 executable's results, inside a program that otherwise rounds to nearest.
struct ByHandTowardZero : ByHand {
  using ByHand::ByHand;
};

[[gnu::always_inline]] inline int answer(ByHandTowardZero& formulas, const Call& call) {
  const bench::Rounding rounding{true};
  const volatile int result =
      answer(static_cast<ByHand&>(formulas), call); // before the mode goes back
  return result;
}

} // namespace battle
