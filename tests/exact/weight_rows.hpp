// Each function runs one row of the vector file of its name.
#pragma once

#include "row.hpp"

namespace vectors {

constexpr void rock(Row& row) {
  const float force = tsrules::rock_force(row.in_profile(OwnWarhead{.rocker = row.flag("rocker")}),
                                          row.whole("damage"));
  const OwnType type{
      .weight = row.real("weight"), .voxel = row.flag("voxel"), .profile = row.profile};
  row.expect("force", force);
  row.expect("size", tsrules::rock_size(type, force, row.single("distance")));
}

constexpr void rock_direction(Row& row) {
  const auto facing = static_cast<tsrules::Facing>(row.whole("facing"));
  const tsrules::Blast blast{tsrules::rock_force(row.in_profile(OwnWarhead{}), row.whole("damage")),
                             {row.whole("qx"), row.whole("qy"), row.whole("qz")},
                             row.flag("credited"),
                             {row.whole("sx"), row.whole("sy"), row.whole("sz")}};
  const tsrules::Position object{row.whole("px"), row.whole("py"), row.whole("pz")};
  const auto rocking =
      tsrules::rock(row.in_profile(OwnType{.weight = row.real("weight")}), object, facing, blast);
  row.expect("sin", tsrules::sine_cosine(facing, row.profile).sine);
  row.expect("cos", tsrules::sine_cosine(facing, row.profile).cosine);
  row.expect("reached", rocking.reached);
  row.expect("distance", rocking.distance);
  row.expect("size", rocking.size);
  row.expect("applied", rocking.applied);
  row.expect("forward", rocking.forward);
  row.expect("sideways", rocking.sideways);
}

constexpr void rock_threshold(Row& row) {
  const int damage = row.whole("damage");
  const float distance = row.single("distance");
  row.expect("max_distance", tsrules::max_rock_distance(damage, row.real("weight"), row.profile));
  row.expect("min_damage", tsrules::min_rock_damage(distance, row.real("weight"), row.profile));
  row.expect("immune_weight", tsrules::immune_weight(damage, distance, row.profile));
  row.expect("cap_weight", tsrules::cap_weight(damage, distance, row.profile));
}

constexpr void ice(Row& row) {
  OwnRules rules{row.profile};
  rules.general.ice_cracking_weight = row.real("cracking");
  rules.general.ice_breaking_weight = row.real("breaking");
  const OwnType type{
      .kind = row.choice<tsrules::Kind>("kind", {"vehicle", "infantry", "aircraft", "building"}),
      .weight = row.real("weight"),
      .movement_zone = row.choice<tsrules::MovementZone>(
          "zone", {"Normal", "Crusher", "Destroyer", "AmphibiousDestroyer", "AmphibiousCrusher",
                   "Amphibious", "Subterannean", "Infantry", "InfantryDestroyer", "Fly"}),
      .profile = row.profile};
  const auto outcome = tsrules::ice_outcome(
      rules, type,
      {row.choice<tsrules::IceCell>("cell", {"intact", "cracked", "edge", "water", "land"}),
       row.choice<tsrules::Bridge>("bridge", {"no", "entering", "on"}), !row.flag("others_ok"),
       row.flag("ice_theater")});
  const auto block = tsrules::ice_block(static_cast<tsrules::Facing>(row.whole("facing")));
  row.expect("outcome", outcome, {"none", "cracks", "breaks"});
  row.expect("sinks", outcome == tsrules::IceOutcome::breaks);
  row.expect("block_x", block.x);
  row.expect("block_y", block.y);
  row.expect("bystander", tsrules::bystander_fate(type), {"safe", "sinks", "removed"});
}

} // namespace vectors
