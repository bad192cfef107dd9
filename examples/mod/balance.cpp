// What must stay true of the mod. `baseline` is the rules before the change.

#include <baseline/rules.hpp>
#include <game/rules.hpp>
#include <tsrules/balance.hpp>

// clang-format off
TSRULES_CHECK_EACH("no harvester cracks ice", unit, game::rules.vehicles,
    unit.harvester, below(unit.weight, game::rules.general.ice_cracking_weight));

TSRULES_CHECK("a tank kills a harvester about as fast as before",
    within(1, hits_to_kill(game::rules, game::weapon<"120mm">, game::vehicle<"HARV">),
              hits_to_kill(baseline::rules, baseline::weapon<"120mm">, baseline::vehicle<"HARV">)));

TSRULES_CHECK_EACH("no price moves by more than 100 at once", unit, objects(game::rules),
    counterpart(baseline::rules, unit),
    within(100, unit.cost, counterpart(baseline::rules, unit)->cost));
