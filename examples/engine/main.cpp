// Patches the rules as a map would, and fights one battle twice: in the compiler, then at run time.

#include "battle.hpp"

#include <arena/rules.hpp>
#include <tsrules/editable.hpp>

#include <cstdio>

namespace {

using namespace tsrules;

/// The map gives raiders a gun of its own, which rocks what it hits, and thins the ice.
constexpr EditableRules rules_of_the_map() {
  EditableRules map{arena::rules};
  map.edit(arena::rules.general).ice_breaking_weight = 5;
  Weapon& gun = map.add("IceGun", arena::weapon<"TwinGun">);
  gun.damage = 130;
  gun.warhead = map.rules().warheads.find("Blast");
  map.edit(arena::vehicle<"RAIDER">).primary = gun;
  return map;
}

constexpr battle::Tally fight(int frames) {
  const EditableRules map = rules_of_the_map();
  const Rules& rules = map.rules();
  const auto unit = [&](std::string_view id, int side, int column, int lane) {
    const ObjectType& type = *rules.vehicles.find(id);
    return battle::Unit{&type, side, {column * 256 + 128, lane * 256 + 128, 0}, type.strength};
  };
  const std::array units{unit("TANK", 0, 3, 0), unit("TANK", 0, 3, 1), unit("FORTRESS", 0, 3, 2),
                         unit("RAIDER", 1, 16, 0), unit("SCOUT", 1, 17, 1)};
  const House gdi = house(rules, arena::country<"GDI">, Difficulty::normal);
  const House nod = house(rules, arena::country<"Nod">, Difficulty::easy);
  return battle::Battle{rules, gdi, nod, units}.run(frames);
}

constexpr int frames = 400;
constexpr battle::Tally foreseen = fight(frames);
static_assert(foreseen.cracked > 0 && foreseen.sunk > 0 && foreseen.rocked > 0 &&
              foreseen.destroyed > 0);

} // namespace

int main() {
  const volatile int unknown_to_the_compiler = frames;
  const battle::Tally tally = fight(unknown_to_the_compiler);
  std::printf("%d frames: %d shots, %d rockings, %d cells cracked, %d sunk, %d destroyed\n", frames,
              tally.shots, tally.rocked, tally.cracked, tally.sunk, tally.destroyed);
  std::printf("strength left: GDI %d, Nod %d\n", tally.strength_left[0], tally.strength_left[1]);
  std::puts(tally == foreseen ? "the compiler foresaw it, to the bit"
                              : "THE COMPILER SAW ANOTHER BATTLE");
  return tally == foreseen ? 0 : 1;
}
