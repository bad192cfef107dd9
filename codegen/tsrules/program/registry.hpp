// Every figure that `tsrules query` and the report can show.
#pragma once

#include <tsrules/tsrules.hpp>

namespace program {

using namespace tsrules;

/// The subject is a type, or a weapon alone. The target is a type, or else just an armor.
struct Question {
  const Rules& rules;
  Ref<ObjectType> type;
  Ref<Weapon> weapon;
  Ref<ObjectType> target;
  Armor armor;
  Duel duel;
  Override<Land> terrain;
  float distance;

  [[nodiscard]] Figure with_subject(auto figure) const {
    return type ? figure(*type) : figure(*weapon);
  }
  [[nodiscard]] Figure with_target(auto figure) const {
    return target ? figure(*target) : figure(armor);
  }

  // Each calls `figure(attacker, target)` with whichever they are.
  [[nodiscard]] Figure ask(auto figure) const {
    return with_subject([&](const auto& attacker) {
      return with_target([&](const auto& other) { return figure(attacker, other); });
    });
  }
  [[nodiscard]] Figure ask_by_type(auto figure) const {
    return with_target([&](const auto& other) { return figure(*type, other); });
  }
  [[nodiscard]] Figure ask_of_type(auto figure) const {
    return with_subject([&](const auto& attacker) { return figure(attacker, *target); });
  }

  [[nodiscard]] Figure of_weapon(auto figure) const {
    const Ref<Weapon> fired = type ? weapon_in(*type, duel.slot.value, duel.attacker.rank) : weapon;
    return fired ? Figure{figure(*fired)} : Figure::missing(detail::unarmed);
  }
};

/// What a figure's subject and target can be.
enum class Subject : std::uint8_t { type, type_or_weapon };
enum class Target : std::uint8_t { none, type_or_armor, type };

struct Entry {
  const char* name;
  /// In a modder's words.
  const char* label;
  const char* unit;
  /// 1 if more is better for the subject, -1 if less is, and 0 if neither.
  int better;
  Subject subject;
  Target target;
  const char* assumes;
  Figure (*work_out)(const Question&);
  /// For a figure whose values stand for words: those words, with commas between.
  const char* words = "";
};

inline Figure slot_fired(const Question& q) {
  const detail::Body body =
      q.target ? detail::body_of(*q.target, q.duel) : detail::body_of(q.armor, q.duel);
  const detail::Armament arms = detail::armament_of(q.rules, *q.type, body, q.duel);
  if (*arms.reason != '\0') return Figure::missing(arms.reason);
  return arms.fired[1] ? 2 : arms.fires_secondary ? 1 : 0;
}

/// The weapon that rocks a voxel hardest, as a rookie in the `Normal` slot fires it.
inline Ref<Weapon> strongest_rocker(const Rules& rules) {
  Ref<Weapon> strongest;
  float most = 0;
  for (const Weapon& weapon : rules.weapons) {
    const float force =
        weapon.warhead ? rock_force(*weapon.warhead, carried_damage(weapon, house(rules))) : 0;
    if (force > most) strongest = weapon;
    most = max(most, force);
  }
  return strongest;
}

inline Figure rocked(const Question& q, auto figure) {
  static const Ref<Weapon> strongest = strongest_rocker(q.rules); // the program has one rule set
  if (!strongest) return Figure::missing("undefined: no weapon rocks anything");
  if (q.rules.has_art && !q.type->voxel) return Figure::missing("undefined: it is no voxel");
  return figure(*strongest);
}

inline Figure rocked_within(const Question& q) {
  return rocked(q, [&](const Weapon& weapon) {
    const Figure leptons = rock_distance(q.rules, weapon, *q.type);
    return leptons.value_or(0) < 0 ? Figure::missing("undefined: it is too heavy to rock")
                                   : leptons;
  });
}

inline Figure reload_of(const Question& q, const Weapon& weapon) {
  const Shot last{weapon.burst, q.type ? abilities_at(*q.type, q.duel.attacker.rank) : Abilities{}};
  const DelayRange delay = reload_range(weapon, detail::house_of(q.rules, q.duel.attacker), last);
  return Figure::range(delay.least, delay.greatest);
}

/// The mean share of damage that gets through an armor, over the weapons that harm.
inline Figure exposure_of(const Rules& rules, Armor armor) {
  Figure sum = 0;
  int count = 0;
  for (const Weapon& weapon : rules.weapons) {
    if (!weapon.warhead || max(weapon.damage, weapon.ambient_damage) <= 0) continue;
    sum = sum + weapon.warhead->verses[armor];
    ++count;
  }
  return sum / count;
}

#define PROGRAM_FIGURE(...) [](const Question& q) -> Figure { return __VA_ARGS__; }
#define PROGRAM_DUEL(how, figure)                                                                  \
  PROGRAM_FIGURE(q.how([&](const auto& attacker, const auto& target) {                             \
    return figure(q.rules, attacker, target, q.duel);                                              \
  }))

// clang-format off
inline constexpr Entry registry[] = {
  {"price", "price", "credits", -1, Subject::type, Target::none,
   "with what comes with it",
   PROGRAM_FIGURE(price(q.rules, *q.type, q.duel.attacker))},
  {"build_time", "build time", "frames", -1, Subject::type, Target::none,
   "at full power, with one factory",
   PROGRAM_FIGURE(build_time(q.rules, *q.type, q.duel.attacker))},
  {"toughness", "toughness", "points", 1, Subject::type, Target::none,
   "its strength with any bonus of rank or house, before armor",
   PROGRAM_FIGURE(toughness(q.rules, *q.type, q.duel.attacker))},
  {"top_speed", "speed", "leptons a frame", 1, Subject::type, Target::none,
   "at full throttle and full health",
   PROGRAM_FIGURE(q.type->kind == Kind::building ? Figure::missing("undefined: it is a structure")
                  : q.terrain.given ? speed_on(q.rules, *q.type, {q.terrain.value}, q.duel.attacker)
                                    : top_speed(q.rules, *q.type, q.duel.attacker))},
  {"ice_class", "on intact ice", "", 0, Subject::type, Target::none,
   "by its Weight, in the snow theater",
   PROGRAM_FIGURE(q.type->kind == Kind::vehicle ? Figure{static_cast<int>(ice_class(q.rules, *q.type))}
                                                : Figure::missing("undefined: only vehicles harm ice")),
   "does no harm,cracks it,breaks it"},
  {"rocked_within", "rocked within", "leptons", 0, Subject::type, Target::none,
   "by the strongest blast of these rules",
   rocked_within},
  {"rock_size", "rocking", "radians a frame", 0, Subject::type, Target::none,
   "by the strongest blast of these rules",
   PROGRAM_FIGURE(rocked(q, [&](const Weapon& weapon) { return rock_per_hit(q.rules, weapon, *q.type, q.distance); }))},
  {"range", "range", "leptons", 1, Subject::type_or_weapon, Target::none,
   "the greatest; an elite's Primary is its Elite weapon",
   PROGRAM_FIGURE(q.of_weapon([](const Weapon& weapon) { return weapon.range; }))},
  {"reload", "reload", "frames", -1, Subject::type_or_weapon, Target::none,
   "the wait after a whole burst",
   PROGRAM_FIGURE(q.of_weapon([&](const Weapon& weapon) { return reload_of(q, weapon); }))},
  {"slot", "fires", "", 0, Subject::type, Target::type_or_armor,
   "as the engine chooses, with both weapons in range",
   slot_fired, "Primary,Secondary,both at once"},
  {"damage_per_hit", "damage a shot", "points", 1, Subject::type_or_weapon, Target::type_or_armor,
   "a direct hit on a still, standing target",
   PROGRAM_DUEL(ask, damage_per_hit)},
  {"damage_per_second", "damage a second", "points a second", 1, Subject::type_or_weapon, Target::type_or_armor,
   "aimed and in range, at a still, standing target",
   PROGRAM_DUEL(ask, damage_per_second)},
  {"damage_per_cost", "damage a second for 1,000 credits", "points a second for 1,000 credits", 1, Subject::type, Target::type_or_armor,
   "its damage a second, over its price",
   PROGRAM_DUEL(ask_by_type, damage_per_cost)},
  {"hits_to_kill", "shots to kill", "shots", -1, Subject::type_or_weapon, Target::type,
   "from full strength, with no repair",
   PROGRAM_DUEL(ask_of_type, hits_to_kill)},
  {"time_to_kill", "time to kill", "frames", -1, Subject::type_or_weapon, Target::type,
   "from the first shot to the last, with no flight time",
   PROGRAM_DUEL(ask_of_type, time_to_kill)},
  {"rock_distance", "rocks it within", "leptons", 0, Subject::type_or_weapon, Target::type,
   "by its own shot",
   PROGRAM_FIGURE(q.ask_of_type([&](const auto& attacker, const ObjectType& target) {
     const Figure leptons = rock_distance(q.rules, attacker, target, q.duel);
     return leptons.value_or(0) < 0 ? Figure::missing("undefined: it does not rock that") : leptons;
   }))},
  {"shots_per_load", "shots a load", "shots", 1, Subject::type, Target::none,
   "before it runs out of Ammo",
   PROGRAM_FIGURE(shots_per_load(q.rules, *q.type, q.duel))},
  {"damage_per_load", "damage a load", "points", 1, Subject::type, Target::type_or_armor,
   "if every shot hits",
   PROGRAM_DUEL(ask_by_type, damage_per_load)},
  {"unload_time", "time to unload", "frames", -1, Subject::type, Target::none,
   "without the turns between passes",
   PROGRAM_FIGURE(unload_time(q.rules, *q.type, q.duel))},
  {"rearm_time", "time to rearm", "frames", -1, Subject::type, Target::none,
   "on a pad, from empty",
   PROGRAM_FIGURE(rearm_time(q.rules, *q.type, q.duel))},
  {"sustained_damage_per_second", "damage a second with rearming", "points a second", 1, Subject::type, Target::type_or_armor,
   "without the flights to the pad and back",
   PROGRAM_DUEL(ask_by_type, sustained_damage_per_second)},
  {"healing_per_second", "healing a second", "points a second", 1, Subject::type_or_weapon, Target::none,
   "of another unit, whatever its armor",
   PROGRAM_FIGURE(q.with_subject([&](const auto& healer) { return healing_per_second(q.rules, healer, q.duel); }))},
  {"self_healing_per_second", "self-healing a second", "points a second", 1, Subject::type, Target::none,
   "while it is badly enough hurt",
   PROGRAM_FIGURE(self_healing_per_second(q.rules, *q.type, q.duel.attacker))},
};
// clang-format on

} // namespace program
