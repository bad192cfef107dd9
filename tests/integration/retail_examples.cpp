// Worked examples on the retail rules with Firestorm, as `game` and, in the opents profile,
// `lockstep`.

#include <game/rules.hpp>
#include <lockstep/rules.hpp>
#include <tsrules/balance.hpp>

using namespace tsrules;
using game::infantry, game::rules, game::vehicle, game::weapon;

constexpr House gdi = house(rules, game::country<"GDI">, Difficulty::normal);
constexpr const ObjectType& harv = vehicle<"HARV">;

// Speed
static_assert(drive_speed(rules, harv, gdi, {.land = Land::road}) == 12);
static_assert(drive_speed(rules, harv, gdi) == 8);
static_assert(drive_speed(rules, harv, gdi, {.strength = harv.strength / 2}) == 6);
static_assert(drive_speed(rules, harv, gdi, {.slope = Slope::up}) == 4);
static_assert(ground_speed(harv, gdi, {.limpet = weapon<"LIMP">.warhead->limpet_factor}) == 7);
static_assert(ground_speed(harv, gdi, {.crate = rules.powerups.speed.amount}) == 20);
static_assert(ground_speed(harv, gdi, {.flag = true}) == 6);
static_assert(nominal_frames(10 * leptons_per_cell, 8) == 320 && driven_frames(10, 8) == 205);
static_assert(drive_speed(rules, vehicle<"4TNK">, gdi) == 6);
static_assert([] {
  ObjectType sonic = vehicle<"SONIC">;
  sonic.veteran_abilities = abilities<Ability::faster>;
  return ground_speed(sonic, gdi, {.rank = Rank::veteran});
}() == 15);
static_assert(ground_speed(infantry<"E1">, gdi, {.prone = true}) == 8);
static_assert(ground_speed(infantry<"CIV1">, gdi, {.prone = true}) == 18);
static_assert(air_speed(game::aircraft<"ORCA">) == 51 &&
              air_speed(game::aircraft<"ORCA">, 0.5) == 25);
static_assert(jumpjet_step(rules.jumpjet_controls, {14, 7}).speed == 11);
static_assert(weapon<"90mm">.speed == 102 && weapon<"90mm">.engine_speed == 111);
static_assert(weapon<"Grenade">.speed == 12 && weapon<"Grenade">.engine_speed == 64);
static_assert(weapon<"155mm">.speed == 25 && weapon<"155mm">.engine_speed == 182);
static_assert(launch_speed(rules, weapon<"90mm">, 150) == 75);
static_assert([] {
  Homing shot;
  for (int frame = 0; frame < 21; ++frame) {
    if (shot.speed != 1 + 3 * frame) return false;
    shot = homing_step(rules, weapon<"BAZOOKA">, shot, frame);
  }
  return shot.speed == 64;
}());
static_assert(lead(rules, vehicle<"TTNK">, harv, {1280, 8}) == 111);
static_assert(lead(lockstep::rules, lockstep::vehicle<"TTNK">, harv, {1280, 8}) == 102);

// Weight
constexpr IceClass expected_class(std::string_view id) {
  for (const char* cracker :
       {"TRUCKA",  "TRUCKB",  "4TNK",     "TTNK", "STNK",       "SUBTANK",   "SONIC",
        "FLMTNK",  "MCV",     "MMCH",     "HMEC", "SAPC",       "ART2",      "LPST",
        "REPAIR",  "ICBM",    "WEED",     "JUGG", "MOBILEMP",   "CMOBILEMP", "SGEN",
        "MOBWARG", "MOBWARN", "DEFENDER", "BUS",  "LOCOMOTIVE", "TRAINCAR",  "CARGOCAR"})
    if (id == cracker) return IceClass::medium;
  return id == "WINI" ? IceClass::heavy : IceClass::light;
}
TSRULES_CHECK_EACH("ice classes", unit, rules.vehicles, true,
                   ice_class(rules, unit) == expected_class(unit.id));
static_assert(ice_outcome(rules, harv) == IceOutcome::none);
static_assert(ice_outcome(rules, vehicle<"TTNK">) == IceOutcome::cracks);
static_assert(ice_outcome(rules, vehicle<"TTNK">, {.cell = IceCell::cracked}) ==
              IceOutcome::breaks);
static_assert(ice_outcome(rules, vehicle<"TTNK">, {.cell = IceCell::cracked, .by_land = true}) ==
              IceOutcome::none);
static_assert(rock_distance(rules, weapon<"155mm">, vehicle<"TTNK">) > 0);
static_assert(rock_distance(rules, weapon<"155mm">, vehicle<"MMCH">) == -1);
static_assert(!vehicle<"JUGG">.voxel && !vehicle<"DEFENDER">.voxel);

// Reload
static_assert(reload_range(weapon<"120mm">, gdi) == DelayRange{80, 82});
static_assert(reload_range(weapon<"120mm">, house(rules, Difficulty::easy)) == DelayRange{64, 66});
static_assert(reload_range(weapon<"120mm">, house(rules, Difficulty::difficult)) ==
              DelayRange{96, 98});
static_assert(reload_range(weapon<"Jugg90mm">, gdi, {1}) == DelayRange{3, 5});
static_assert(reload_range(weapon<"Jugg90mm">, gdi, {2}) == DelayRange{0, 0});
static_assert(reload_range(weapon<"Jugg90mm">, gdi, {3}) == DelayRange{150, 152});
constexpr int deployed_juggernaut_fires_on(int shots) {
  const ObjectType& deployed = lockstep::building<"DJUGG">;
  int frame = 0;
  for (int shot = 1; shot <= shots; ++shot)
    frame += shot_spacing(
        deployed, reload_delay(deployed, house(lockstep::rules), {.shot = shot}, FixedRoll{0}));
  return frame;
}
static_assert(deployed_juggernaut_fires_on(1) == 1 && deployed_juggernaut_fires_on(2) == 26 &&
              deployed_juggernaut_fires_on(3) == 177);

// Damage
constexpr int on_titan(int distance) {
  return dealt_damage(70, *weapon<"120mm">.warhead, vehicle<"MMCH">, gdi, {distance});
}
static_assert(on_titan(17) == 70 && on_titan(18) == 35 && on_titan(36) == 17 && on_titan(144) == 4);
static_assert(hits_to_kill(rules, weapon<"120mm">, vehicle<"MMCH">) == 6);
static_assert(time_to_kill(rules, weapon<"120mm">, vehicle<"MMCH">, {.luck = Luck::best}) == 400);
static_assert(time_to_kill(rules, weapon<"120mm">, vehicle<"MMCH">, {.luck = Luck::worst}) == 410);
static_assert(damage_per_hit(rules, weapon<"BikeMissile">, Armor::wood) == 25);
static_assert(hits_to_kill(rules, weapon<"Minigun">, infantry<"E1">) == 16);
static_assert(hits_to_kill(rules, weapon<"Minigun">, infantry<"E1">, {.prone = true}) == 25);
static_assert(hits_to_kill(rules, weapon<"AssaultCannon">, infantry<"CYBORG">) == 26);
static_assert(!damage_per_second(rules, weapon<"FireballLauncher">, Armor::heavy).known());

TSRULES_CHECK_PAIRS("all pairs of armed types need no limit flags", attacker, objects(rules),
                    target, objects(rules), attacker.primary&& target.primary,
                    time_to_kill(rules, attacker, target).value_or(0) >= 0);
