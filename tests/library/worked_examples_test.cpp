// Worked examples that need no retail data, and the rules that no vector file covers.

#include <game/rules.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

#include <vector>

namespace {

using namespace tsrules;

constexpr const ObjectType& tank = game::vehicle<"TANK">; // a voxel of weight 3.5
constexpr House normal = house(game::rules);

constexpr float size_for(int damage, float distance, double weight) {
  ObjectType type = tank;
  type.weight = weight;
  return rock_size(type, rock_force(game::warhead<"Blast">, damage), distance);
}

TEST_CASE("a written speed is a percentage of 256") {
  CHECK(stored_speed(5) == 12);
  CHECK(stored_speed(50) == 128);
  CHECK(stored_speed(99) == 253);
  CHECK(stored_speed(100) == 255);
  CHECK(stored_speed(-2, 40) == 0);
}

TEST_CASE("a jumpjet hunts around its target speed") {
  const auto speeds = [](double from, double target, int frames) {
    std::vector<double> seen;
    for (; frames > 0; --frames)
      seen.push_back(from = jumpjet_step(JumpjetControls{14, 0, 2}, {from, target}).speed);
    return seen;
  };
  CHECK(speeds(14, 7, 5) == std::vector<double>{11, 8, 5, 7, 7});
  CHECK(speeds(7, 14 * 0.3, 6) == std::vector<double>{4, 3, 2, 4, 3, 2});
}

TEST_CASE(
    "a jumpjet waits to pass a quarter of its height, and is not slowed over its destination") {
  constexpr JumpjetControls controls{14, 0, 2};
  CHECK(jumpjet_takeoff_target(controls, 100, 400) == 0);
  CHECK(jumpjet_takeoff_target(controls, 101, 400) == 14);
  CHECK(jumpjet_step(controls, {14, 14, 0, 400, true}).leptons == 14);
}

TEST_CASE("crushing lowers the target too, and a passive vehicle is not ramped") {
  CHECK(ramp(tank, {1, 0.7}, {.crushing = true}).target == 0.2);
  CHECK(ramp(game::vehicle<"WAGON">, {0.5, 1}).current == 0.5);
}

TEST_CASE("only a vehicle is led, and by the first weapon of the firer's rank") {
  const Aim aim{.distance = 1280, .target_speed = 8};
  CHECK(lead(game::rules, tank, tank, aim) == 111);
  CHECK(lead(game::rules, tank, game::infantry<"RIFLE">, aim) == 0);
  CHECK(lead(game::rules, game::vehicle<"HARV">, tank, aim) == 0);
  const Weapon dropped{};
  ObjectType bomber = tank;
  bomber.elite = dropped;
  CHECK(lead(game::rules, bomber, tank, {1280, 8, Rank::elite}) == 0);
}

TEST_CASE("the roundings decide a size that plain decimals put on the threshold") {
  CHECK(size_for(150, 256, 3.5) == 0.014399999752640724);
  CHECK(size_for(150, 10, 1) == rock_cap);
  CHECK(size_for(100, 1200, 1) == least_rock);
  CHECK(size_for(100, 1201, 1) == 0);
  CHECK(size_for(130, 400, 3.9F) == 0);
}

TEST_CASE("a blast astern has half the effect of one abeam") {
  constexpr Position at{2688, 2688, 0};
  constexpr Rocking left = rock(tank, at, 0, {1.5F, {2432, 2688, 0}});
  CHECK(left.forward == 3.4558294714770454e-07);
  CHECK(left.sideways == 0.014399999752640724);
  constexpr Rocking astern = rock(tank, at, 0, {1.5F, {2688, 2944, 0}});
  CHECK(astern.forward == 0.007199999876320362);
  CHECK(astern.sideways == -6.911658942954091e-07);
  constexpr Rocking credited = rock(tank, at, 0, {1.5F, at, true, {3688, 1688, 0}});
  CHECK(credited.distance == 9.899495124816895);
  CHECK(credited.forward == -0.00602370360866189);
  CHECK(credited.sideways == -0.012046251446008682);
  CHECK(sine_cosine(0).cosine == 4.799763337359764e-05);
}

TEST_CASE("the four rock thresholds") {
  CHECK(max_rock_distance(150, 3.5) == 666);
  CHECK(min_rock_damage(256, 3.5) == 105);
  CHECK(immune_weight(150, 256) == 5.0400004386901855);
  CHECK(cap_weight(150, 256) == 1.0079998970031738);
}

TEST_CASE("the ROF ability multiplies by a rounded reciprocal") {
  Weapon weapon = game::weapon<"120mm">;
  weapon.rof = 60;
  for (const int roll : {0, 1, 2})
    CHECK(reload_delay(weapon, normal, {.abilities = abilities<Ability::rof>}, FixedRoll{roll}) ==
          49 + roll);
}

TEST_CASE("start value 1 gives the engine's first numbers") {
  CHECK(Random{1}.step() == 2025287381);
  Random random{1};
  for (const int expected : {4, 5, 4}) CHECK(random.draw(3, 5) == expected);
}

TEST_CASE("rank chooses the abilities and the weapon, and an upgrade overrides both weapons") {
  CHECK(rank_of(0.99) == Rank::rookie);
  CHECK(rank_of(1) == Rank::veteran);
  CHECK(rank_of(2) == Rank::elite);
  CHECK(abilities_at(tank, Rank::rookie) == Abilities{});
  CHECK(abilities_at(tank, Rank::elite) == abilities<Ability::stronger, Ability::rof>);
  CHECK(weapon_in(tank, Slot::primary, Rank::veteran)->id == "120mm");
  CHECK(weapon_in(tank, Slot::primary, Rank::elite)->id == "120mmLong");
  CHECK(weapon_in(tank, Slot::primary, Rank::elite, game::building<"PYLON">)->id == "Laser");
  CHECK(weapon_in(game::vehicle<"FORTRESS">, Slot::secondary, Rank::elite, game::building<"PYLON">)
            ->id == "Flak");
}

TEST_CASE("each kind of firer looks at its delay at other times") {
  CHECK(shot_spacing(tank, 0) == 1);
  CHECK(shot_spacing(tank, 80) == 80);
  CHECK(shot_spacing(game::building<"TURRET">, 80) == 81);
  CHECK(shot_spacing(game::building<"TURRET">, 81) == 81);
  CHECK(shot_spacing(game::building<"SAMSITE">, 1) == 2);
  CHECK(shot_spacing(game::infantry<"RIFLE">, 22) == 24);
  CHECK(shot_spacing(game::infantry<"RIFLE">, 22, true) == 25);
  CHECK(pass_wait(game::aircraft<"GUNSHIP">) == 66);
  CHECK(lost_target_delay(game::weapon<"TwinGun">, normal, {}, FixedRoll{1}) == 71);
}

TEST_CASE("Neutral keeps its multipliers at 1 in a skirmish") {
  CHECK(house(game::rules, game::country<"Neutral">, Difficulty::easy).rof == 1);
  CHECK(house(game::rules, game::country<"GDI">, Difficulty::easy).rof == 0.8F);
}

TEST_CASE("house armor multiplies by a rounded reciprocal") {
  const auto dealt = [](int amount, Difficulty slot) {
    return dealt_damage(amount, game::warhead<"Piercing">, tank, house(game::rules, slot));
  };
  CHECK(dealt(120, Difficulty::easy) == 99);
  CHECK(dealt(40, Difficulty::difficult) == 49);
}

TEST_CASE("a blast's distance ignores small heights, is halved for aircraft, and is limited") {
  constexpr Position blast{1000, 1000, 0};
  const ObjectType& gunship = game::aircraft<"GUNSHIP">;
  CHECK(blast_distance(blast, tank, {{1030, 1040, 103}}) == 50);
  CHECK(blast_distance(blast, tank, {{1000, 1000, 104}}) == 104);
  CHECK(blast_distance(blast, gunship, {{1030, 1040, 0}}) == 25);
  CHECK(blast_distance(blast, game::building<"POWER">,
                       {.at = {900, 900, 0}, .alone_in_blast_cell = true}) == 0);
  CHECK(blast_reaches(blast, tank, {{617, 1000, 0}}));
  CHECK_FALSE(blast_reaches(blast, tank, {{616, 1000, 0}}));
  CHECK_FALSE(blast_reaches(blast, tank, {{1280, 1000, 0}})); // two cells off
  CHECK(blast_reaches(blast, gunship, {{1000, 1000, 255}, true}));
  CHECK_FALSE(blast_reaches(blast, gunship, {{1000, 1000, 256}, true}));
}

TEST_CASE("the projectile decides what can be targeted, and the first weapon what is picked") {
  CHECK(can_target(game::weapon<"Flak">, Altitude::air));
  CHECK_FALSE(can_target(game::weapon<"Flak">, tank));
  CHECK(can_target(game::weapon<"Flak">, game::infantry<"JUMPER">));
  CHECK(can_target(game::weapon<"Bandage">, tank));
  CHECK_FALSE(returns_fire(game::weapon<"Bandage">, Armor::heavy));
  CHECK_FALSE(picks_target(game::infantry<"MEDIC">, tank));
  CHECK(picks_target(game::infantry<"MEDIC">, game::infantry<"RIFLE">));

  ObjectType fortress = game::vehicle<"FORTRESS">;
  CHECK(picks_target(fortress, game::aircraft<"GUNSHIP">, Altitude::air));
  std::swap(fortress.primary, fortress.secondary);
  CHECK_FALSE(picks_target(fortress, tank));
}

} // namespace
