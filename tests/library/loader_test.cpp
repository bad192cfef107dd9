#include <game/loader.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

#include <string>

namespace {

using namespace tsrules;

static_assert([] {
  EditableRules map{game::rules};
  game::apply_ini(map, "[HARV]\nWeight=2\n");
  return ice_class(map.rules(), game::vehicle<"HARV">) !=
         ice_class(game::rules, game::vehicle<"HARV">);
}());

TEST_CASE("a new type takes the next index, and its art") {
  EditableRules map{game::rules};
  CHECK(game::apply_ini(map, "[VehicleTypes]\n0=NEW\n[NEW]\nImage=TANK\nSpeed=5\n").empty());
  const ObjectType& added = *map.rules().vehicles.find("NEW");
  CHECK(added.index == game::rules.vehicles.size());
  CHECK(added.voxel);
  CHECK(added.speed == 12);
}

TEST_CASE("what cannot be used comes back with its line") {
  EditableRules map{game::rules};
  const Problems problems = game::apply_ini(map, "[TANK]\nCost=5\nCrusher=on\n");
  REQUIRE(problems.size() == 1);
  CHECK(problems[0].line == 3);
  CHECK_FALSE(problems.refused());
  CHECK(map.rules().vehicles.find("TANK")->cost == 5);
}

TEST_CASE("after a refusal the copy is as it was") {
  EditableRules map{game::rules};
  std::string text = "[TANK]\nCost=5\n[VehicleTypes]\n";
  for (std::size_t n = 0; n <= most_types; ++n)
    text += std::to_string(n) + "=V" + std::to_string(n) + "\n";
  CHECK(game::apply_ini(map, text).refused());
  CHECK(map.rules().checksum == game::rules.checksum);
  CHECK(map.rules().vehicles.size() == game::rules.vehicles.size());
}

TEST_CASE("a long value that many types read is refused") {
  EditableRules map{game::rules};
  const std::string id(longest_id, 'V'); // a longer name makes another such type each time
  std::string text = "[" + id + "]\nNote=" + std::string(1 << 20, 'x') + "\n[VehicleTypes]\n";
  for (int n = 0; n < 100; ++n) text += std::to_string(n) + "=" + id + "X\n";
  CHECK(game::apply_ini(map, text).refused());
}

} // namespace
