// Loads a player's map at run time, and fights a battle on it.

#include "battle.hpp"

#include <arena/loader.hpp>

#include <cstdio>
#include <fstream>
#include <sstream>

namespace {

using namespace tsrules;

constexpr battle::Tally fight(const Rules& rules, int frames) {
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

/// The compiler can fight too, and gets the same bits.
constexpr battle::Tally foreseen = fight(arena::rules, frames);
static_assert(foreseen.cracked > 0 && foreseen.sunk > 0 && foreseen.shots > 0);

void print(const char* title, const battle::Tally& tally) {
  std::printf(
      "%s: %d shots, %d rockings, %d cells cracked, %d sunk, %d destroyed; strength left: GDI %d, Nod %d\n",
      title, tally.shots, tally.rocked, tally.cracked, tally.sunk, tally.destroyed,
      tally.strength_left[0], tally.strength_left[1]);
}

} // namespace

int main(int argc, char** argv) {
  const char* const path = argc > 1 ? argv[1] : EXAMPLE_MAP;
  const std::ifstream file{path, std::ios::binary};
  if (!file) return std::perror(path), 2;
  std::ostringstream text;
  text << file.rdbuf();

  EditableRules map{arena::rules};
  const battle::Tally plain = fight(map.rules(), frames);
  print("without the map", plain);
  std::puts(plain == foreseen ? "the compiler foresaw it, to the bit"
                              : "THE COMPILER SAW ANOTHER BATTLE");

  const Problems problems = arena::apply_ini(map, text.str());
  for (const Problem& problem : problems)
    std::printf("%s:%d: %s\n", path, problem.line, problem.message);
  if (problems.refused()) return 2;
  print("with the map", fight(map.rules(), frames));
  return plain == foreseen ? 0 : 1;
}
