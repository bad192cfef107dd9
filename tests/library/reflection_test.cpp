#include <game/rules.hpp>
#include <tsrules/json.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

#include <map>
#include <sstream>

namespace {

using namespace tsrules;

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
  CHECK(numbers.at("vehicles") == 16);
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

TEST_CASE("JSON lists every ability") {
  ObjectType type = game::vehicle<"HARV">;
  type.elite_abilities = abilities<Ability::faster, Ability::crusher>; // the first and the last
  Rules rules = game::rules;
  rules.vehicles = {&type, 1, rules.vehicles.names()};
  std::ostringstream out;
  write_json(out, rules);
  CHECK(out.str().find(R"("EliteAbilities":["FASTER","CRUSHER"])") != std::string::npos);
}

} // namespace
