// Each kind of weapon in the sample. The expected values are worked out by hand in the comments.

#include <game/rules.hpp>
#include <named/rules.hpp>
#include <original/rules.hpp>
#include <tsrules/editable.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

namespace {

using namespace tsrules;
using game::rules;

constexpr const ObjectType& tank = game::vehicle<"TANK">;
constexpr const ObjectType& gunship = game::aircraft<"GUNSHIP">;

bool is_range(const Figure& figure, double least, double greatest) {
  return figure.known() && !figure.is_best_case() && figure.least() == doctest::Approx(least) &&
         figure.greatest() == doctest::Approx(greatest);
}

TEST_CASE("a type fires the slot that the engine would choose") {
  constexpr const ObjectType& spider = game::vehicle<"SPIDER">;
  CHECK(choose_slot(spider, tank).slot == Slot::primary);
  CHECK(damage_per_hit(rules, spider, gunship) == 28); // Flak's 36 at 80%
  CHECK(damage_per_hit(rules, tank, gunship).reason() == "undefined: it cannot target that");
  CHECK(damage_per_hit(rules, tank, gunship, {.altitude = Altitude::ground}) == 56);
  CHECK_FALSE(damage_per_hit(rules, spider, tank, {.slot = Slot::secondary}).known());
}

TEST_CASE("a range test has both ends") {
  constexpr const Weapon& howitzer = game::weapon<"155mm">;
  CHECK_FALSE(in_range(howitzer, 4 * 256 - 1));
  CHECK(in_range(howitzer, 4 * 256));
  CHECK(in_range(howitzer, 16 * 256));
  CHECK_FALSE(in_range(howitzer, 16 * 256 + 1));
}

TEST_CASE("a warhead that harms no heavy armor is for infantry") {
  const auto picks_a_tank = [](Armor unharmed) {
    EditableRules map{rules};
    map.edit(game::warhead<"SmallArms">).verses[unharmed] = 0;
    return picks_target(*map.rules().infantry.find("RIFLE"), tank);
  };
  CHECK_FALSE(picks_a_tank(Armor::heavy));
  CHECK(picks_a_tank(Armor::concrete));
}

TEST_CASE("structures charge, and fire salvos and volleys") {
  // 90% is stored just under .9, so 206 a shot; 110 to 112 frames, a wind-up of 3 * 12 and 1, made
  // odd: 147, 149, 149.
  CHECK(damage_per_second(rules, game::building<"PYLON">, tank).value_or(0) ==
        doctest::Approx(15 * 206 / (445.0 / 3)));
  // 26 a shot; 1, 1, and then 141, 141 or 143.
  CHECK(damage_per_second(rules, game::building<"BATTERY">, tank).value_or(0) ==
        doctest::Approx(15 * 78 / (2 + 425.0 / 3)));
  CHECK(damage_per_hit(rules, game::building<"TOWERGUN">, Armor::none) == 9 + 9);
}

TEST_CASE("a firing animation spaces the shots") {
  // 80 a shot. The marks 8 and 3 are 5 apart; then 20 to 22, and 23 - 8 more.
  CHECK(damage_per_second(rules, game::vehicle<"CRAB">, tank) == 15.0 * 2 * 80 / (5 + 36));
  CHECK(damage_per_second(rules, game::infantry<"RIFLE">, Armor::none) == 15.0 * 9 / (23 + 2));
}

TEST_CASE("a railgun waits for its particles, which gives a range") {
  const Figure rate = damage_per_second(rules, game::vehicle<"WALKER">, tank);
  CHECK(is_range(rate, 15.0 * 152 / 79, 15.0 * 152 / 70));
  CHECK(bool{rate > 28});
  CHECK_FALSE(bool{rate > 30});
  CHECK_FALSE(bool{rate <= 30});
}

TEST_CASE("a strafer and a splitting shot have a best case, which is no number") {
  constexpr const ObjectType& bomber = game::aircraft<"BOMBER">;
  CHECK(shots_per_load(rules, bomber) == 10);
  CHECK(rearm_time(rules, bomber) == 2 * 225);
  const Figure dealt = damage_per_hit(rules, game::vehicle<"SPIDER">, tank);
  CHECK(dealt.is_best_case());
  CHECK(dealt.greatest() == 10 + 3 * 40);
  CHECK(bool{dealt <= 130});
  CHECK_FALSE(bool{dealt == 130});
  CHECK_FALSE(bool{dealt > 1});
  CHECK(hits_to_kill(rules, bomber, tank).is_best_case());
  CHECK(hits_to_kill(rules, bomber, tank).least() == 4);
}

TEST_CASE("healing is apart from damage") {
  CHECK(healing_per_second(rules, game::infantry<"MEDIC">) == 15.0 * 45 / 76);
  CHECK_FALSE(damage_per_second(rules, game::infantry<"MEDIC">, Armor::none).known());
  CHECK(self_healing_per_second(rules, game::vehicle<"CRAB">) == 15.0 / 14); // RepairRate is .016
}

TEST_CASE("flames are not modelled, and say so") {
  CHECK(damage_per_second(rules, game::vehicle<"MOLE">, tank).reason() ==
        "not modelled: its flames do the harm");
}

TEST_CASE("the 1999 executable rounds toward zero") {
  CHECK(damage_per_hit(rules, game::weapon<"120mm">, Armor::concrete) == 42);
  CHECK(damage_per_hit(original::rules, original::weapon<"120mm">, Armor::concrete) == 41);
}

TEST_CASE("Vinifera has named armors, kind modifiers and jumpjets of their own") {
  constexpr const Weapon& gun = named::weapon<"120mm">;
  CHECK(named::vehicle<"TANK">.armor == named::armor<"plate">);
  CHECK(damage_per_hit(named::rules, gun, named::armor<"plate">) == 70);  // as its base
  CHECK(damage_per_hit(named::rules, gun, named::vehicle<"TANK">) == 76); // 1.1 is read toward zero
  CHECK_FALSE(can_target(gun, Altitude::ground, named::armor<"foam">));
  CHECK(top_speed(named::rules, named::vehicle<"HOPPER">) == 30);
}

} // namespace
