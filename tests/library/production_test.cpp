#include <game/rules.hpp>
#include <tsrules/editable.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

namespace {

using namespace tsrules;
using game::rules;

constexpr const Country& gdi = game::country<"GDI">;
constexpr const ObjectType& tank = game::vehicle<"TANK">;

TEST_CASE("price, build time and damage for the money") {
  CHECK(price(rules, tank) == 850);
  CHECK(build_time(rules, tank) == 594); // 850 * .8 * .9 is 612, which holds 11 steps of 54
  CHECK(damage_per_cost(rules, tank, Armor::heavy).value_or(0) ==
        doctest::Approx(15.0 * 70 / 81 / 0.85));
}

TEST_CASE("a country builds what its factories and prerequisites allow") {
  const Selection built = rules.buildable(gdi);
  CHECK(built.contains(game::vehicle<"CRAB">));
  CHECK(built.contains(game::building<"TOWERGUN">));
  CHECK_FALSE(built.contains(game::building<"PYLON">));
  CHECK_FALSE(built.contains(game::vehicle<"TRUCK">));
  CHECK(rules.obtainable(gdi).contains(game::building<"YARD">));
  CHECK(rules.buildable(game::country<"Neutral">).empty());
  CHECK(rules.buildable(gdi, 3).contains(tank));
  CHECK_FALSE(rules.buildable(gdi, 2).contains(tank));

  EditableRules map{rules};
  map.edit(game::building<"POWER">).build_limit = 0;
  CHECK_FALSE(map.rules().buildable(gdi).contains(game::vehicle<"CRAB">));
}

} // namespace
