#include <game/rules.hpp>
#include <lockstep/rules.hpp>
#include <mission/rules.hpp>
#include <named/rules.hpp>
#include <tsrules/batch.hpp>
#include <tsrules/editable.hpp>
#include <tsrules/json.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

#include <memory>
#include <sstream>

namespace {

using namespace tsrules;

std::string json_of(const Rules& rules) {
  std::ostringstream out;
  write_json(out, rules);
  return out.str();
}

TEST_CASE("an untouched copy equals the original") {
  const EditableRules copy{game::rules};
  CHECK(json_of(copy.rules()) == json_of(game::rules));
}

TEST_CASE("an edit shows through every reference, and leaves the original alone") {
  EditableRules map{game::rules};
  map.edit(game::weapon<"120mm">).damage = 140;
  map.edit(game::rules.general).ice_breaking_weight = 3;
  const ObjectType& tank = *map.rules().vehicles.find("TANK");
  CHECK(hits_to_kill(map.rules(), tank, tank) == 3);
  CHECK(ice_class(map.rules(), tank) == IceClass::heavy);
  CHECK(game::vehicle<"TANK">.primary->damage == 70);
}

TEST_CASE("added types are found by name, and references survive the table's growth") {
  EditableRules map{game::rules};
  for (int n = 0; n < 100; ++n) {
    auto& added = map.add("Gun" + std::to_string(n), game::weapon<"120mm">);
    added.damage = n;
    if (n == 7) map.edit(game::vehicle<"HARV">).primary = added;
  }
  map.edit(game::warhead<"Piercing">).spread = 9;
  const Rules& rules = map.rules();
  CHECK(rules.vehicles.find("HARV")->primary->damage == 7);
  CHECK(rules.vehicles.find("HARV")->primary == rules.weapons.find("GUN7"));
  CHECK(rules.weapons.find("gun99")->warhead->spread == 9);
  CHECK(rules.vehicles.find("TANK")->primary == rules.weapons.find("120mm"));
  CHECK(map.add("120MM", defaults::weapon).damage == 70);
}

TEST_CASE("a new type starts from the game's defaults") {
  EditableRules map{game::rules};
  const ObjectType& added = map.add("NEWBIE", defaults::infantry);
  CHECK(added.index == 6);
  CHECK(added.name == "NEWBIE");
  CHECK(added.ammo == -1);
  CHECK(added.speed_type == SpeedType::foot);
  CHECK(map.rules().infantry.size() == 7);
}

TEST_CASE("a copy of a copy outlives it") {
  auto first = std::make_unique<EditableRules>(game::rules);
  first->edit(game::vehicle<"HARV">).name = first->keep(std::string("Renamed"));
  first->edit(game::vehicle<"HARV">).primary = first->add("Added", defaults::weapon);
  const std::string before = json_of(first->rules());
  EditableRules second{game::rules};
  second = *first;
  first.reset();
  const EditableRules third = std::move(second);
  CHECK(json_of(third.rules()) == before);
}

constexpr const ObjectType& harvester = game::vehicle<"HARV">;

TEST_CASE("the checksum is of the values") {
  for (const Rules* baked : {&game::rules, &lockstep::rules, &mission::rules, &named::rules}) {
    const EditableRules untouched{*baked};
    CHECK(untouched.rules().checksum == baked->checksum);
  }
  EditableRules map{game::rules};
  EditableRules other{game::rules};
  map.edit(harvester).cost = 1;
  other.edit(harvester).cost = 2;
  CHECK(map.rules().checksum != game::rules.checksum);
  CHECK(map.rules().checksum != other.rules().checksum);
  map.edit(harvester).cost = harvester.cost;
  CHECK(map.rules().checksum == game::rules.checksum);
}

TEST_CASE("a record of any rule set stands for its namesake") {
  EditableRules map{game::rules};
  ObjectType moved = mission::vehicle<"TANK">;
  moved.index = harvester.index;
  CHECK(map.edit(moved).id == "TANK");

  map.edit(harvester).primary = game::weapon<"120mm">;
  map.edit(game::weapon<"120mm">).damage = 999;
  CHECK(map.rules().vehicles.find("HARV")->primary->damage == 999);

  map.edit(harvester).strength = 1800;
  CHECK(hits_to_kill(map.rules(), game::weapon<"120mm">, harvester) == 2);
}

TEST_CASE("under opents, a weapon's speed follows its edits") {
  EditableRules map{lockstep::rules};
  map.edit(lockstep::weapon<"Seeker">).speed = 99;
  CHECK(weapon_speed(map.rules(), lockstep::weapon<"Seeker">) == 99);
  auto& added = map.add("Lobber", defaults::weapon);
  added.range = 512;
  added.projectile = lockstep::projectile<"Shell">;
  CHECK(weapon_speed(map.rules(), added) == 60); // the root of 512 * 6 * 1.2
}

TEST_CASE("nothing dangles when another copy dies, or this one moves") {
  EditableRules map{game::rules};
  {
    EditableRules other{game::rules};
    auto& model = other.add("Model", game::weapon<"120mm">);
    model.warhead = other.add("Fresh", game::warhead<"Blast">);
    map.add("NEW", model);
  }
  CHECK(map.rules().weapons.find("NEW")->warhead->rocker);

  const auto table = precompute<ReloadTable>(map.rules(), Houses<1>{house(map.rules())});
  {
    const EditableRules gone = std::move(map);
  }
  const std::uint16_t weapon[] = {game::weapon<"120mm">.index};
  const std::uint8_t zero[] = {0};
  const std::uint8_t first[] = {1};
  int delay[1];
  reload_delays(table, {weapon, zero, first, zero}, zero, delay);
  CHECK(delay[0] == 80);
}

} // namespace
