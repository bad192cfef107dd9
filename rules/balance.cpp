// What must stay true of rules.ini. Copy a check and change it to write your own.
//
//   TSRULES_CHECK      (title, condition)
//   TSRULES_CHECK_EACH (title, name, table, which of them, condition)
//   TSRULES_CHECK_PAIRS(title, attacker, table, target, table, which pairs, condition)

#include <game/rules.hpp>
#include <tsrules/balance.hpp>

using game::rules;

// clang-format off
TSRULES_CHECK_EACH("no harvester cracks ice", unit, rules.vehicles,
    unit.harvester,
    below(unit.weight, rules.general.ice_cracking_weight));

TSRULES_CHECK_EACH("nothing amphibious sinks by its own weight", unit, rules.vehicles,
    bystander_fate(unit) == Fate::safe,
    below(unit.weight, rules.general.ice_breaking_weight));

TSRULES_CHECK_EACH("elite weapons are a modest upgrade", unit, objects(rules),
    unit.elite,
    between(damage_per_second(rules, unit.elite, Armor::heavy) /
            damage_per_second(rules, unit.primary, Armor::heavy), 1.0, 1.3));

TSRULES_CHECK_EACH("artillery outranges defences", defence, rules.buildings,
    defence.primary,
    below(cells(defence.primary->range), cells(game::vehicle<"HOWITZER">.primary->range)));

TSRULES_CHECK_EACH("scouts outrun tanks", tank, rules.vehicles,
    tank.crusher && tank.primary,
    below(top_speed(rules, tank, {.rank = Rank::elite}), top_speed(rules, game::vehicle<"SCOUT">)));

TSRULES_CHECK_EACH("no single blast rocks the heaviest tank to the cap", weapon, rules.weapons,
    weapon.warhead->rocker,
    below(rock_per_hit(rules, weapon, game::vehicle<"FORTRESS">), rock_cap));

TSRULES_CHECK_PAIRS("a harder difficulty never helps the player",
    attacker, objects(rules), target, objects(rules),
    time_to_kill(rules, attacker, target).defined(),
    at_least(time_to_kill(rules, attacker, target, {.attacker = {.difficulty = Difficulty::difficult}}),
             time_to_kill(rules, attacker, target, {.attacker = {.difficulty = Difficulty::easy}})));

TSRULES_CHECK_PAIRS("no soldier kills a vehicle in under five hits",
    soldier, rules.infantry, target, rules.vehicles,
    soldier.primary && soldier.primary->damage > 0 && target.armor != Armor::none && !target.immune,
    at_least(hits_to_kill(rules, soldier, target, {.altitude = Altitude::ground}), 5));

TSRULES_CHECK_EACH("every weapon waits half a second or more", weapon, rules.weapons,
    true,
    at_least(seconds(reload_range(weapon, house(rules), {.number = weapon.burst}).least), 0.5));

TSRULES_CHECK_EACH("whatever can be built costs something", type, objects(rules),
    type.tech_level <= 10,
    above(type.cost, 0));

TSRULES_CHECK_EACH("whatever Nod builds is worth its price in strength", type,
    rules.buildable(game::country<"Nod">),
    type.kind == Kind::vehicle,
    at_least(ratio(type.strength, type.cost), 0.15));

TSRULES_CHECK("a tank takes 10 to 15 shots to kill a harvester",
    between(hits_to_kill(rules, game::weapon<"120mm">, game::vehicle<"HARV">), 10, 15));

TSRULES_CHECK("a harvester crosses ten cells of clear ground in 15 seconds",
    at_most(seconds(driven_frames(10, drive_speed(rules, game::vehicle<"HARV">, house(rules)))), 15));
// clang-format on

// Plain static_asserts work too, but say less when they fail.
static_assert(game::weapon<"120mm">.rof == 80);
