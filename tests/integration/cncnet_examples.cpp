// Known results on CnCNet's rules: `game` is for OpenTS, and `original` for the 1999 executable.
// `base` is `game` without Firestorm, and `still` is that with `CurleyShuffle=no`.

#include <base/rules.hpp>
#include <game/rules.hpp>
#include <original/rules.hpp>
#include <still/rules.hpp>
#include <tsrules/tsrules.hpp>

using namespace tsrules;
using game::rules;

#define IN_EACH_GAME(in_opents, in_1999, ...)                                                      \
  static_assert([] {                                                                               \
    using game::rules, game::weapon, game::vehicle, game::building, game::infantry;                \
    return __VA_ARGS__;                                                                            \
  }() == (in_opents));                                                                             \
  static_assert([] {                                                                               \
    using original::rules, original::weapon, original::vehicle, original::building,                \
        original::infantry;                                                                        \
    return __VA_ARGS__;                                                                            \
  }() == (in_1999))

IN_EACH_GAME(113, 225, hits_to_kill(rules, weapon<"Vulcan">, building<"GAWALL">));
IN_EACH_GAME(42, 41, damage_per_hit(rules, weapon<"120mm">, Armor::concrete));
IN_EACH_GAME(46, 45, damage_per_hit(rules, weapon<"155mm">, Armor::none));
IN_EACH_GAME(150, 149, damage_per_hit(rules, weapon<"LaserFire">, infantry<"E1">, {.prone = true}));
IN_EACH_GAME(16, 15, drive_speed(rules, vehicle<"APC">, house(rules)));
IN_EACH_GAME(13, 12, limpet_speed(vehicle<"APC">, 35));
IN_EACH_GAME(96, 95, weapon_speed(rules, weapon<"AssaultCannon">));
IN_EACH_GAME(4.2, 4.199999999999999, jumpjet_target(rules.jumpjet_controls, 100).speed);
IN_EACH_GAME(12, 11,
             dealt_damage(18, Warhead{},
                          ObjectType{.strength = 99,
                                     .veteran_abilities = abilities<Ability::stronger>},
                          house(rules), {.rank = Rank::veteran}));
IN_EACH_GAME(0.014399999752640724, 0.01439999882131815,
             rock_size(ObjectType{.weight = 3.5, .voxel = true, .profile = rules.profile},
                       rock_force(*weapon<"155mm">.warhead, 150), 256));
IN_EACH_GAME(true, true, [] {
  Random random{1};
  const auto after = [&](int shot) {
    return reload_delay(weapon<"Jugg90mm">, house(rules), {shot}, random);
  };
  return after(1) == 0 && after(2) == 24 && after(3) == 151;
}());

constexpr int speeds_that_are_one_lower_in_1999(int of_speeds) {
  int lower = 0;
  for (const ObjectType& type : rules.vehicles) {
    for (const LandType& land : rules.lands) {
      if (type.locomotor != Locomotor::drive || land_figure(land, type.speed_type) == 0) continue;
      const Terrain terrain{static_cast<Land>(land.index)};
      lower += drive_speed(rules, type, house(rules), terrain) -
               drive_speed(original::rules, *counterpart(original::rules, type),
                           house(original::rules), terrain);
      --of_speeds;
    }
  }
  return of_speeds == 0 ? lower : -1;
}
static_assert(speeds_that_are_one_lower_in_1999(266) == 39);

constexpr int hits_that_are_one_lower_in_1999(int of_hits) {
  int lower = 0;
  for (const Weapon& weapon : rules.weapons) {
    if (weapon.damage <= 0 || !weapon.warhead || weapon.is_sonic || weapon.use_fire_particles)
      continue;
    for (ObjectType target{.strength = 1};
         const Armor armor :
         {Armor::none, Armor::wood, Armor::light, Armor::heavy, Armor::concrete}) {
      target.armor = armor;
      const Warhead& in_1999 = *original::rules.warheads.find(weapon.warhead->id);
      lower += dealt_damage(weapon.damage, *weapon.warhead, target, house(rules)) -
               dealt_damage(weapon.damage, in_1999, target, house(original::rules));
      --of_hits;
    }
  }
  return of_hits == 0 ? lower : -1;
}
static_assert(hits_that_are_one_lower_in_1999(230) == 45);

namespace without_firestorm {

using base::rules;

constexpr const ObjectType& titan = base::vehicle<"MMCH">;

constexpr bool near(double a, double b) { return a - b < 0.0051 && b - a < 0.0051; }

constexpr bool flies(const ObjectType& type, int shots, int load, int unload, double rate,
                     int rearm, double sustained) {
  return shots_per_load(rules, type).least() == shots &&
         damage_per_load(rules, type, titan).greatest() == load &&
         unload_time(rules, type).least() == unload &&
         near(damage_per_second(rules, type, titan).greatest(), rate) &&
         rearm_time(rules, type).value_or(0) == rearm &&
         near(sustained_damage_per_second(rules, type, titan).greatest(), sustained);
}
static_assert(flies(base::aircraft<"ORCA">, 10, 300, 275, 13.85, 2250, 1.78));
static_assert(flies(base::aircraft<"APACHE">, 24, 360, 912, 5.70, 5400, 0.86));
static_assert(flies(base::aircraft<"ORCAB">, 10, 510, 157, 32.69, 900, 7.24));
static_assert(flies(base::aircraft<"SCRIN">, 15, 300, 138, 23.81, 1350, 3.02));

constexpr bool kills(const ObjectType& type, double slowest, double fastest, double soonest,
                     double latest) {
  const Figure rate = damage_per_second(rules, type, titan);
  const Figure time = time_to_kill(rules, type, titan);
  return near(rate.least(), slowest) && near(rate.greatest(), fastest) &&
         near(time.least(), soonest) && near(time.greatest(), latest);
}
static_assert(kills(base::vehicle<"HMEC">, 37.97, 42.86, 70, 79));
static_assert(kills(base::infantry<"GHOST">, 30.56, 34.38, 144, 162));
static_assert(kills(base::vehicle<"SONIC">, 20.50, 25.25, 218, 275));
static_assert(kills(base::building<"NAOBEL">, 23.68, 23.68, 158.33, 158.33));
static_assert(kills(base::building<"GAVULC">, 4.34, 4.34, 1355.67, 1355.67));
static_assert(kills(base::building<"GAROCK">, 20.20, 20.20, 245, 245));
static_assert(kills(base::vehicle<"JUGG">, 0.25, 6.61, 885, 23807));
static_assert(kills(base::vehicle<"REAPER">, 0, 16.39, 186, Figure::unbounded));
static_assert(kills(base::infantry<"CYBORG">, 1.915, 1.915, 3109, 3109));
static_assert(kills(base::infantry<"E2">, 2.91, 2.91, 2010, 2010));
static_assert(time_to_kill(rules, base::building<"GACSAM">, base::aircraft<"ORCA">) == 338);
static_assert(time_to_kill(rules, base::building<"NASAM">, base::aircraft<"ORCA">) == 338);
static_assert(hits_to_kill(rules, base::vehicle<"JFISH">, titan) == 100);
static_assert(near(healing_per_second(rules, base::infantry<"MEDIC">).least(), 9.04));
static_assert(healing_per_second(rules, base::vehicle<"REPAIR">) == 9.375);
static_assert(self_healing_per_second(rules, base::vehicle<"HMEC">) == 15.0 / 14);
static_assert(choose_slot(base::vehicle<"4TNK">, titan).slot == Slot::primary);
static_assert(choose_slot(base::vehicle<"4TNK">, base::aircraft<"ORCA">, {Altitude::air}).slot ==
              Slot::secondary);
static_assert(choose_slot(base::vehicle<"REAPER">, base::infantry<"E1">).slot == Slot::secondary);

constexpr Figure hovering_rate = damage_per_second(still::rules, still::aircraft<"APACHE">, titan);
constexpr Figure hovering_time = time_to_kill(still::rules, still::aircraft<"APACHE">, titan);
static_assert(near(hovering_rate.least(), 5.17) && near(hovering_rate.greatest(), 5.70));
static_assert(hovering_time.least() == 1027 && hovering_time.greatest() == 1131);

constexpr bool builds_in(int time, int frames, const ObjectType& type, Workshop shop = {},
                         Difficulty slot = Difficulty::normal) {
  return production_time(rules, type, house(rules, slot), shop) == time &&
         build_time(rules, type, {.difficulty = slot}, shop) == frames;
}
static_assert(builds_in(576, 540, titan) && builds_in(86, 54, base::infantry<"E1">));
static_assert(builds_in(1440, 1404, base::building<"GAWEAP">));
static_assert(builds_in(90, 54, base::building<"GAWALL">));
static_assert(builds_in(460, 432, titan, {}, Difficulty::easy));
static_assert(builds_in(768, 756, titan, {99, 100}) && builds_in(959, 918, titan, {60, 100}));
static_assert(builds_in(1152, 1134, titan, {0, 100}));
static_assert(purchase_price(rules, base::building<"PROC">, {.cost = double{0.7F}}) == 1398);

} // namespace without_firestorm

// Its spacings are 5, and then 35, 36 or 37.
constexpr const ObjectType& defender = game::vehicle<"DEFENDER">;
static_assert(damage_per_second(rules, defender, Armor::heavy) ==
              damage_per_hit(rules, defender, Armor::heavy) * 15 * 2 / (5 + 36));

static_assert(rules.buildable(game::country<"GDI">).size() == 25 + 13 + 6 + 3);
static_assert(rules.buildable(game::country<"Nod">).size() == 22 + 16 + 6 + 2);
static_assert(rules.buildable(game::country<"GDI">, 2).size() == 12);
