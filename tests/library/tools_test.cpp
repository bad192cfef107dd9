#include <game/rules.hpp>
#include <tsrules/editable.hpp>
#include <tsrules/json.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

#include <map>
#include <memory>
#include <sstream>

namespace {

using namespace tsrules;

std::string json_of(Rules rules) {
  rules.checksum = 0;
  std::ostringstream out;
  write_json(out, rules);
  return out.str();
}

TEST_CASE("fields are visited by INI name, and tables by theirs") {
  std::map<std::string_view, int> numbers;
  for_each_field(game::weapon<"120mm">, [&]<class Value>(std::string_view key, const Value& value) {
    if constexpr (std::is_same_v<Value, int>) numbers[key] = value;
  });
  for_each_table(game::rules, [&](std::string_view name, const auto& table) {
    numbers[name] = static_cast<int>(table.size());
  });
  CHECK(numbers.at("ROF") == 80);
  CHECK(numbers.at("BurstDelay0") == -1);
  CHECK(numbers.at("vehicles") == 14);
  CHECK(numbers.at("lands") == 12);
}

TEST_CASE("JSON does not depend on the stream's flags") {
  std::ostringstream odd;
  odd << std::hex << std::showpos;
  odd.width(30);
  write_json(odd, game::rules);
  CHECK(odd.str().find(R"({"id":"120mm","Damage":70,)") != std::string::npos);
  CHECK(odd.str().find(R"("Weight":3.9000000953674316)") != std::string::npos);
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
    Weapon& added = map.add("Gun" + std::to_string(n), game::weapon<"120mm">);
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

} // namespace
