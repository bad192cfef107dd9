#include <game/rules.hpp>
#include <original/rules.hpp>
#include <tsrules/balance.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

namespace {

using namespace tsrules;
using game::rules;

constexpr const ObjectType& tank = game::vehicle<"TANK">;

TEST_CASE("top speed follows the locomotor") {
  CHECK(top_speed(rules, game::vehicle<"HARV">) == 12);
  CHECK(top_speed(rules, game::vehicle<"SCOUT">, {.rank = Rank::veteran}) == 36); // 28 * 1.3
  CHECK(top_speed(rules, game::vehicle<"HARV">, {.country = game::country<"Nod">}) == 13);
  CHECK(top_speed(rules, game::infantry<"JUMPER">) == 16);
  CHECK(top_speed(rules, game::building<"POWER">) == 0);
  for (const Rank rank : {Rank::rookie, Rank::veteran, Rank::elite})
    CHECK(top_speed(rules, game::aircraft<"GUNSHIP">, {.rank = rank}) == 51);
  CHECK(cells_per_second(30) == 1.7578125);

  ObjectType odd = tank;
  odd.locomotor = Locomotor::teleport;
  CHECK(top_speed(rules, odd).reason() == "undefined: it teleports");
}

TEST_CASE("damage per second covers a burst and its reload") {
  CHECK(damage_per_second(rules, game::weapon<"120mm">, Armor::heavy) == 15.0 * 70 / 81);
  CHECK(damage_per_second(rules, game::weapon<"TwinGun">, Armor::heavy) ==
        15.0 * 2 * 30 / (4 + 71));
  // A structure's spacings of 80, 81 and 82 become 81, 81 and 83.
  CHECK(damage_per_second(rules, game::building<"TURRET">, tank) == 15.0 * 70 / (245.0 / 3));
}

TEST_CASE("an attacker's rank brings its weapon and abilities, and a target's its own") {
  CHECK(damage_per_hit(rules, tank, tank, {.attacker = {.rank = Rank::elite}}) == 82);
  CHECK(damage_per_hit(rules, tank, tank, {.target = {.rank = Rank::veteran}}) == 56);
  CHECK(damage_per_hit(rules, game::vehicle<"RAIDER">, tank,
                       {.attacker = {.rank = Rank::veteran}}) == 37);
}

TEST_CASE("a Verses of 0% still deals a point") {
  Weapon weapon = game::weapon<"Bandage">;
  weapon.damage = 40;
  CHECK(damage_per_hit(rules, weapon, Armor::heavy) == 1);
}

TEST_CASE("there are no hits to kill where nothing dies") {
  CHECK(hits_to_kill(rules, game::building<"PYLON">, tank) == 3);
  CHECK(hits_to_kill(rules, tank, game::vehicle<"WAGON">).reason() ==
        "undefined: it never kills that");
  CHECK(hits_to_kill(rules, game::weapon<"Flak">, tank).reason() ==
        "undefined: it cannot target that");
}

TEST_CASE("rocking needs a voxel and a rocker, and is unknown without art") {
  const Weapon& shell = game::weapon<"155mm">;
  CHECK(rock_distance(rules, shell, tank) == 382); // 0.04 - 0.01 * 3.5 / 1.15, in 0.000025ths
  CHECK(rock_distance(rules, shell, game::vehicle<"WALKER">) == -1);
  CHECK(rock_distance(rules, game::weapon<"120mm">, tank) == -1);
  CHECK(rock_per_hit(rules, shell, game::vehicle<"SCOUT">) == rock_cap);
  Rules artless = rules;
  artless.has_art = false;
  CHECK(rock_distance(artless, shell, game::vehicle<"WALKER">).reason() ==
        "undefined: no art file");
}

TEST_CASE("a missing figure passes its reason on, and no comparison with it holds") {
  const Figure missing = Figure::missing("undefined: why not");
  CHECK((2 * missing + 1).reason() == "undefined: why not");
  CHECK((Figure{1} / 0).reason() == "undefined: a division by zero");
  for (const Verdict& verdict :
       {missing < 1, missing >= 1, missing != 1, !(missing == 0), within(5, 1, missing)})
    CHECK_FALSE(bool{verdict});
  CHECK(bool{within(1, 5, 6)});
  CHECK_FALSE(bool{within(1, 4, 6)});
}

} // namespace

// The sanitized builds run this too, where g++ cannot compare two globals' addresses.
inline constexpr tsrules::Duel by_veterans{.attacker = {.rank = tsrules::Rank::veteran}};
TSRULES_CHECK_PAIRS("one check can ask of two rule sets, and in circumstances of its own", attacker,
                    game::rules.vehicles, target, game::rules.infantry, true,
                    hits_to_kill(game::rules, attacker, target).known() ==
                        hits_to_kill(original::rules, attacker, target, by_veterans).known());
