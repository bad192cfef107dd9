// Each function runs one row of the vector file of its name.
#pragma once

#include "row.hpp"

namespace vectors {

using tsrules::Kind;

constexpr void speed_scale(Row& row) {
  row.expect("stored", tsrules::stored_speed(row.whole("written"), row.whole("previous")));
}

constexpr void ground_bias(Row& row) {
  OwnRules rules{.profile = row.profile, .campaign = row.flag("campaign")};
  rules.general.game_speed_bias = row.real("game_speed_bias");
  rules.difficulties[1].groundspeed = row.real("difficulty");
  const tsrules::House country{.groundspeed = row.real("country")};
  row.expect("bias", tsrules::house(rules, country, tsrules::Difficulty::normal).groundspeed);
}

constexpr int speed_of(Row& row, OwnType type, double throttle, bool prone) {
  type.profile = row.profile;
  type.speed = row.whole("stored_speed");
  type.veteran_abilities = only_if<tsrules::Ability::faster>(row.flag("faster"));
  tsrules::House house = with_bonus(row.real("veteran_speed"), row.profile);
  house.groundspeed = row.real("bias");
  return tsrules::ground_speed(type, house,
                               {throttle, tsrules::Rank::veteran, row.real("crate"),
                                row.whole("limpet_factor"), row.flag("flag"), prone});
}

constexpr void ground_speed(Row& row) {
  const OwnType type{.kind = row.flag("vehicle") ? Kind::vehicle : Kind::infantry,
                     .crawls = row.flag("crawls"),
                     .profile = row.profile};
  row.expect("speed", speed_of(row, type, row.real("throttle"), row.flag("prone")));
}

constexpr void throttle(Row& row) {
  OwnRules rules{row.profile};
  rules.lands[0].track = rules.lands[0].wheel = row.real("land_figure");
  rules.lands[1].track = rules.lands[1].wheel = row.real("road_figure");
  rules.general.tracked_uphill = row.real("tracked_uphill");
  rules.general.tracked_downhill = row.real("tracked_downhill");
  rules.general.wheeled_uphill = row.real("wheeled_uphill");
  rules.general.wheeled_downhill = row.real("wheeled_downhill");
  rules.audio_visual.condition_yellow = row.real("condition_yellow");
  const OwnType type{.kind = row.flag("vehicle") ? Kind::vehicle : Kind::infantry,
                     .strength = row.whole("max_strength"),
                     .speed_type = row.flag("tracked") ? tsrules::SpeedType::track
                                                       : tsrules::SpeedType::wheel,
                     .profile = row.profile};
  row.expect("target",
             tsrules::drive_target(rules, type,
                                   {.slope = static_cast<tsrules::Slope>(row.whole("slope")),
                                    .level_gap = row.whole("level_gap"),
                                    .strength = row.whole("strength")}));
}

constexpr void drive_ramp(Row& row) {
  const OwnType type{.speed = row.whole("top_speed"),
                     .slowdown_distance = row.whole("slowdown_distance"),
                     .acceleration_factor = row.real("acceleration_factor"),
                     .deacceleration_factor = row.real("deacceleration_factor"),
                     .accelerates = row.flag("accelerates"),
                     .profile = row.profile};
  const tsrules::Approach approach{row.whole("distance"), 0, row.flag("crushing"),
                                   row.flag("sinking")};
  row.expect("next_throttle",
             tsrules::ramp(type, {row.real("throttle"), row.real("target")}, approach).current);
}

constexpr void drive_frames(Row& row) {
  const auto heading = static_cast<tsrules::Heading>(row.whole("diagonal"));
  row.expect("frames", tsrules::driven_frames(row.whole("cells"), row.whole("speed"), heading));
}

constexpr void air_speed(Row& row) {
  row.expect("speed",
             tsrules::air_speed(row.in_profile(OwnType{.speed = row.whole("stored_speed")}),
                                row.real("throttle")));
  row.expect("next_throttle",
             tsrules::next_air_throttle(row.real("throttle"), row.real("target"), row.profile));
}

struct OwnControls {
  tsrules::Profile profile;
  int speed;
  double acceleration = 0;
};

constexpr void jumpjet_target(Row& row) {
  const auto target = tsrules::jumpjet_target(OwnControls{row.profile, row.whole("ceiling")},
                                              row.whole("distance"));
  row.expect("target", target.speed);
  row.expect("stops", target.stops);
}

constexpr void jumpjet_step(Row& row) {
  constexpr int heights[] = {200, 100, 99}; // of 400 wanted: not low, under half, under a quarter
  const auto step = tsrules::jumpjet_step(
      OwnControls{row.profile, row.whole("ceiling"), row.real("acceleration")},
      {row.real("speed"), row.real("target"), heights[row.whole("low")], 400});
  row.expect("throttle", step.throttle);
  row.expect("next_speed", step.speed);
  row.expect("leptons", step.leptons);
}

constexpr void ballistic_speed(Row& row) {
  row.expect("speed", tsrules::ballistic_speed(row.whole("range"), row.whole("gravity"),
                                               row.flag("floater"), row.profile));
}

constexpr OwnWeapon launcher(Row& row, OwnProjectile projectile = {}) {
  const int speed = row.whole("weapon_speed");
  return {.speed = speed, .engine_speed = speed, .projectile = {projectile}};
}

constexpr void launch_speed(Row& row) {
  const OwnWeapon weapon = launcher(row, {.rot = row.whole("rot")});
  row.expect("speed", tsrules::launch_speed(OwnRules{row.profile}, weapon, row.whole("distance")));
}

constexpr void homing_step(Row& row) {
  const OwnWeapon weapon = launcher(row, {1, row.whole("acceleration")});
  const auto next =
      tsrules::homing_step(OwnRules{row.profile}, weapon,
                           {row.real("speed"), row.flag("launching")}, row.whole("frame"));
  row.expect("next_speed", next.speed);
  row.expect("next_launching", next.launching);
}

constexpr void expect_lead(Row& row, int target_speed) {
  const OwnType firer{.primary = {launcher(row)}};
  row.expect("lead", tsrules::lead(OwnRules{row.profile}, firer, OwnType{},
                                   {row.whole("distance"), target_speed}));
}

constexpr void lead(Row& row) { expect_lead(row, row.whole("target_speed")); }

constexpr void jumpjet_lead(Row& row) {
  const OwnControls controls{row.profile, row.whole("ceiling")};
  expect_lead(row, speed_of(row, {}, tsrules::jumpjet_throttle(controls, row.real("jumpjet_speed")),
                            false));
}

} // namespace vectors
