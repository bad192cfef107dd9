// Each function runs one row of the vector file of its name.
#pragma once

#include "row.hpp"

namespace vectors {

using tsrules::Ability;
using tsrules::House;

constexpr void house(Row& row) {
  using Level = tsrules::DifficultyLevel;
  struct Stat {
    double House::* of_house;
    double Level::* of_level;
  };
  constexpr Stat stats[] = {{&House::rof, &Level::rof},
                            {&House::firepower, &Level::fire_power},
                            {&House::armor, &Level::armor},
                            {&House::cost, &Level::cost},
                            {&House::groundspeed, &Level::groundspeed},
                            {&House::airspeed, &Level::airspeed},
                            {&House::build_time, &Level::build_time}};
  const Stat stat = stats[row.choice<int>(
      "stat", {"rof", "firepower", "armor", "cost", "groundspeed", "airspeed", "buildtime"})];

  OwnRules rules{.profile = row.profile,
                 .campaign = row.flag("campaign"),
                 .ai = {row.flag("comp_easy_bonus")}};
  rules.general.game_speed_bias = row.real("game_speed_bias");
  rules.difficulties[0].*stat.of_level = row.real("easy");
  rules.difficulties[1].*stat.of_level = row.real("normal");
  rules.difficulties[2].*stat.of_level = row.real("difficult");
  House country;
  country.*stat.of_house = row.real("country");

  const auto setting = static_cast<tsrules::Difficulty>(row.whole("setting"));
  const auto slot =
      tsrules::difficulty_slot(rules, {setting, row.flag("human"), row.whole("humans")});
  row.expect("slot", static_cast<int>(slot));
  row.expect("result", tsrules::house(rules, country, slot).*stat.of_house);
}

constexpr OwnWeapon bursting_weapon(Row& row) {
  return {.rof = row.whole("rof"),
          .burst = row.whole("burst"),
          .burst_delay0 = row.whole("bd0"),
          .burst_delay1 = row.whole("bd1"),
          .burst_delay2 = row.whole("bd2"),
          .burst_delay3 = row.whole("bd3")};
}

constexpr House reloading_house(Row& row, tsrules::Profile profile) {
  House owner = with_bonus(row.real("veteran_rof"), row.profile);
  owner.rof = row.real("house_rof");
  if (row.profile == tsrules::Profile::manual) owner.profile = profile;
  return owner;
}

constexpr void reload(Row& row) {
  struct {
    int roll;
    int draws = 0;
    constexpr int draw(int least, int /*greatest*/) { return ++draws, least + roll; }
  } random{row.whole("roll")};

  OwnWeapon weapon = bursting_weapon(row);
  weapon.is_sonic = row.flag("sonic");
  weapon.use_spark_particles = row.flag("spark");
  weapon.use_fire_particles = row.flag("fire");
  weapon.is_railgun = row.flag("railgun");
  const OwnType firer{.kind =
                          row.flag("structure") ? tsrules::Kind::building : tsrules::Kind::vehicle,
                      .veteran_abilities = only_if<Ability::rof>(row.flag("in_veteran")),
                      .elite_abilities = only_if<Ability::rof>(row.flag("in_elite")),
                      .primary = {weapon, row.flag("has_weapon")},
                      .elite = {{}, false}};
  // In the opents profile, the engine's counter is the shot's number.
  const tsrules::Firing firing{
      .rank = static_cast<tsrules::Rank>(row.whole("rank")),
      .shot = row.whole("counter"),
      .ammo = row.whole("ammo"),
      .attached = {row.flag("spark_on"), row.flag("fire_on"), row.flag("railgun_on")}};
  row.expect("delay", tsrules::reload_delay(firer, reloading_house(row, tsrules::Profile::opents),
                                            firing, random));
  row.expect("draws", random.draws);
}

constexpr int steps_between(tsrules::Random from, const tsrules::Random& to) {
  int steps = 0;
  for (; steps < 100 && !(from == to); ++steps) from.step();
  return steps;
}

constexpr tsrules::Random started(Row& row) {
  return tsrules::Random{static_cast<std::uint32_t>(row.real("start"))};
}

constexpr void burst(Row& row) {
  const OwnWeapon weapon = bursting_weapon(row);
  const House owner =
      reloading_house(row, row.choice<tsrules::Profile>("order", {"manual", "engine"}));
  const tsrules::Random fresh = started(row);
  tsrules::Random random = fresh;
  tsrules::Shot shot{.abilities = only_if<Ability::rof>(row.flag("ability"))};
  for (const char* column : {"d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8"}) {
    row.expect(column, tsrules::reload_delay(weapon, owner, shot, random));
    shot.number = tsrules::next_shot(weapon, shot.number);
  }
  row.expect("steps", steps_between(fresh, random));
}

constexpr void random(Row& row) {
  tsrules::Random before = started(row);
  for (int skip = row.whole("skip"); skip > 0; --skip) before.step();
  row.expect("word", tsrules::Random{before}.step());
  tsrules::Random after = before;
  for (const char* column : {"draw1", "draw2", "draw3"})
    row.expect(column, after.draw(row.whole("lo"), row.whole("hi")));
  row.expect("steps", steps_between(before, after));
}

constexpr void firepower(Row& row) {
  const OwnWeapon weapon{.damage = row.whole("damage"),
                         .is_sonic = row.flag("sonic"),
                         .use_fire_particles = row.flag("fire")};
  House owner = with_bonus(row.real("veteran_combat"), row.profile);
  owner.firepower = row.real("house_firepower");
  const tsrules::Boost boost{only_if<Ability::firepower>(row.flag("ability")),
                             row.real("crate_firepower")};
  row.expect("carried", tsrules::carried_damage(weapon, owner, boost));
}

constexpr void expect_damage(Row& row, const auto& warhead, tsrules::Kind kind) {
  const OwnType target{.kind = kind,
                       .strength = row.whole("max_strength"),
                       .veteran_abilities = only_if<Ability::stronger>(row.flag("ability")),
                       .immune = row.flag("immune"),
                       .type_immune = row.flag("type_immune"),
                       .cyborg = row.flag("cyborg")};
  House owner = with_bonus(row.real("veteran_armor"), row.profile);
  owner.armor = row.real("house_armor");
  owner.min_damage = row.whole("min_damage");
  owner.max_damage = row.whole("max_damage");
  const tsrules::Hit hit{row.whole("distance"),
                         tsrules::Rank::veteran,
                         row.real("crate_armor"),
                         row.flag("prone"),
                         true,
                         row.whole("strength")};

  const int dealt = tsrules::dealt_damage(row.whole("raw"), warhead, target, owner, hit);
  const int hits = tsrules::count_hits(row.whole("raw"), warhead, target, owner, hit);
  row.expect("dealt", dealt);
  row.expect("strength_after", tsrules::health_after(dealt, target, hit).strength);
  row.expect("hits", hits == tsrules::never ? 0 : hits);
}

constexpr void damage(Row& row) {
  const OwnWarhead warhead{{{row.real("verses")}}, row.real("prone_damage"), row.whole("spread")};
  if (row.profile != tsrules::Profile::vinifera) {
    expect_damage(row, warhead, tsrules::Kind::infantry);
    return;
  }
  tsrules::Warhead extended{};
  extended.verses = warhead.verses;
  extended.prone_damage = warhead.prone_damage;
  extended.spread = warhead.spread;
  extended.min_damage = row.whole("warhead_min_damage");
  extended.infantry_modifier = row.single("infantry_modifier");
  extended.vehicle_modifier = row.single("vehicle_modifier");
  extended.aircraft_modifier = row.single("aircraft_modifier");
  extended.building_modifier = row.single("building_modifier");
  extended.cell_spread = row.single("cell_spread");
  extended.percent_at_max = row.single("percent_at_max");
  expect_damage(row, extended,
                row.choice<tsrules::Kind>("kind", {"vehicle", "infantry", "aircraft", "building"}));
}

} // namespace vectors
