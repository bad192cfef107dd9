#include <game/rules.hpp>
#include <mission/rules.hpp>

#include <doctest/doctest.h>

#include <ranges>
#include <string>

namespace {

using namespace tsrules;

static_assert(game::vehicle<"HARV">.speed == 12);
static_assert(&game::vehicle<"harv"> == &game::rules.vehicles[0]);
static_assert(game::weapon<"120mm">.warhead->verses[Armor::heavy] == 1);
static_assert(std::is_aggregate_v<ObjectType> && std::is_trivially_copyable_v<ObjectType>);
static_assert(std::ranges::contiguous_range<Table<Weapon>>);

TEST_CASE("a name is found in any letter case, and no name one byte away is") {
  for (const Weapon& weapon : game::rules.weapons) {
    const std::string id{weapon.id};
    for (std::size_t at = 0; at < id.size(); ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string name = id;
        name[at] = static_cast<char>(byte);
        const bool same = std::tolower(byte) == std::tolower(id[at]);
        if (!game::rules.weapons.contains(name)) CHECK_FALSE(same);
        else CHECK((same || same_id(game::rules.weapons.find(name)->id, name)));
      }
    }
    CHECK(game::rules.weapons.index_of(id) == weapon.index);
    CHECK_FALSE(game::rules.weapons.contains(id + id.back()));
  }
  CHECK_FALSE(game::rules.weapons.contains({}));
  CHECK_FALSE(game::rules.weapons.contains(std::string(100, 'A')));
}

TEST_CASE("objects are the four kinds in turn") {
  std::size_t count = 0;
  for (const ObjectType& type : objects(game::rules))
    CHECK(&type == &objects(game::rules)[count++]);
  CHECK(count == 36);
  CHECK(objects(game::rules)[16].id == "RIFLE");
  CHECK(objects(game::rules)[28].id == "PYLON");
}

TEST_CASE("a record has its counterpart in another rule set") {
  CHECK(counterpart(mission::rules, game::weapon<"155mm">)->rof == 120);
  CHECK(counterpart(mission::rules, game::aircraft<"GUNSHIP">) == mission::aircraft<"GUNSHIP">);
}

TEST_CASE("Owner is a set of countries") {
  CHECK(game::vehicle<"RAIDER">.owner.has(game::country<"Nod">));
  CHECK_FALSE(game::vehicle<"RAIDER">.owner.has(game::country<"GDI">));
}

} // namespace
