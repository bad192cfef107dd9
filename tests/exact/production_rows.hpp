// Runs one row of the vector file of its name.
#pragma once

#include "row.hpp"

#include <game/rules.hpp>

namespace vectors {

constexpr void build_time(Row& row) {
  constexpr const tsrules::ObjectType& harvester = game::vehicle<"HARV">;
  static_assert(harvester.index == 0);
  tsrules::ObjectType unit = harvester;
  unit.cost = row.whole("free_unit_cost");
  tsrules::ObjectType type = game::building<"REFINERY">;
  type.cost = row.whole("cost");
  type.wall = row.flag("wall");
  if (unit.cost < 0) type.free_unit = {};

  tsrules::Rules rules = game::rules;
  rules.vehicles = {&unit, 1, rules.vehicles.names()};
  rules.general.build_speed = row.real("build_speed");
  rules.general.min_production_speed = row.real("min_production_speed");
  rules.general.multiple_factory = row.real("multiple_factory");
  rules.general.multiple_factory_cap = row.whole("factory_cap");
  rules.general.wall_build_speed_coefficient = row.real("wall_coefficient");
  const tsrules::House owner{.cost = row.real("house_cost"),
                             .build_time = row.real("house_build_time")};
  const tsrules::Workshop shop{row.whole("power"), row.whole("drain"), row.whole("factories")};
  row.expect("price", tsrules::purchase_price(rules, type, owner));
  row.expect("time", tsrules::production_time(rules, type, owner, shop));
  row.expect("frames", tsrules::production_frames(rules, type, owner, shop));
}

} // namespace vectors
