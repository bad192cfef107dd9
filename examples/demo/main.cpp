// Prints a table whose every number the compiler worked out.

#include <game/rules.hpp>
#include <tsrules/tsrules.hpp>

#include <cstdio>
#include <utility>

namespace {

using namespace tsrules;

constexpr int blast_damage = 150;

struct Line {
  const ObjectType* type;
  double cells_a_second;
  DelayRange reload;
  IceClass ice;
  int rocks_within;
};

/// A variable each, so that no number of types passes the limit on one constant expression.
template <std::size_t position>
constexpr Line line = [] {
  const ObjectType& type = objects(game::rules)[position];
  const Firing last_of_burst{.shot = type.primary ? type.primary->burst : 1};
  return Line{&type, cells_per_second(top_speed(game::rules, type)).value_or(-1),
              reload_range(type, house(game::rules), last_of_burst), ice_class(game::rules, type),
              max_rock_distance(blast_damage, type.weight)};
}();

void print(const Line& row) {
  const ObjectType& type = *row.type;
  constexpr const char* ice[] = {"-", "cracks", "breaks"};
  char speed[16] = "-";
  char reload[32] = "-";
  char rocks[32] = "-";
  if (row.cells_a_second >= 0) std::snprintf(speed, sizeof speed, "%.2f", row.cells_a_second);
  if (type.primary)
    std::snprintf(reload, sizeof reload, "%d-%d", row.reload.least, row.reload.greatest);
  if (game::rules.has_art && !type.voxel) std::snprintf(rocks, sizeof rocks, "no voxel");
  else if (row.rocks_within < 0) std::snprintf(rocks, sizeof rocks, "too heavy");
  else std::snprintf(rocks, sizeof rocks, "%.1f cells", row.rocks_within / 256.0);
  std::printf("%-12s %7s  %-18s %8s %7g  %-7s %s\n", type.id.c_str(), speed,
              type.primary ? type.primary->id.c_str() : "-", reload, type.weight,
              ice[static_cast<int>(row.ice)], rocks);
}

} // namespace

int main() {
  constexpr std::size_t movers = objects(game::rules).size() - game::rules.buildings.size();
  std::printf("%-12s %7s  %-18s %8s %7s  %-7s rocked by %d damage within%s\n", "type", "cells/s",
              "weapon", "reload", "weight", "ice", blast_damage,
              game::rules.has_art ? "" : " (if a voxel: no art file)");
  []<std::size_t... positions>(std::index_sequence<positions...>) {
    for (const Line& row : std::initializer_list<Line>{line<positions>...}) print(row);
  }(std::make_index_sequence<movers>{});
}
