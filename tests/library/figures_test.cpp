#include <game/rules.hpp>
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

TEST_CASE("where Damage and ROF mislead, the figure is the reason") {
  const auto why = [](const auto& attacker) {
    return damage_per_second(rules, attacker, Armor::heavy).reason();
  };
  CHECK(reload_range(game::weapon<"Railgun">, house(rules, Difficulty::easy)) ==
        DelayRange{60, 60});
  CHECK(why(game::weapon<"Railgun">) == "not modelled: it is a railgun");
  CHECK(why(game::weapon<"Resonator">) == "not modelled: it is a sonic wave");
  CHECK(why(game::weapon<"Torch">) == "not modelled: its flames do the harm");
  CHECK(why(game::weapon<"Clamp">) == "not modelled: it attaches a limpet");
  CHECK(why(game::weapon<"Bandage">) == "not modelled: it heals");
  CHECK(why(game::weapon<"Laser">) == "not modelled: it charges up first");
  CHECK(why(game::building<"SAMSITE">) == "not modelled: both slots fire");
  CHECK(why(game::building<"BATTERY">) == "not modelled: it fires a salvo");
  CHECK(why(game::aircraft<"GUNSHIP">) == "not modelled: it flies home to rearm");
  CHECK(why(game::weapon<"Seeker">).empty()); // a vehicle fires it too
  CHECK(why(game::vehicle<"HARV">) == "undefined: it has no such weapon");
  CHECK(why(game::vehicle<"HARV">.primary) == "undefined: it has no such weapon");

  const auto why_with = [&](auto change) {
    Weapon weapon = game::weapon<"120mm">;
    Projectile projectile = *weapon.projectile;
    Warhead warhead = *weapon.warhead;
    weapon.projectile = projectile;
    weapon.warhead = warhead;
    change(weapon, projectile, warhead);
    return why(weapon).starts_with("not modelled: ");
  };
  CHECK_FALSE(why_with([](auto&, auto&, auto&) {}));
  CHECK(why_with([](auto& weapon, auto&, auto&) { weapon.use_spark_particles = true; }));
  CHECK(why_with([](auto&, auto& projectile, auto&) { projectile.cluster = 0; }));
  for (const auto flag : {&Projectile::splits, &Projectile::degenerates, &Projectile::inaccurate})
    CHECK(why_with([&](auto&, auto& projectile, auto&) { projectile.*flag = true; }));
  for (const auto flag : {&Warhead::em_effect, &Warhead::webby})
    CHECK(why_with([&](auto&, auto&, auto& warhead) { warhead.*flag = true; }));
}

TEST_CASE("hits are counted where only the timing misleads, and not where nothing dies") {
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
