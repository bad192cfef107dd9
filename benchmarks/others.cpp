// What has no target, timed so that nothing is left slow unnoticed.

#include "harness.hpp"

#include <tsrules/editable.hpp>
#include <tsrules/json.hpp>

#include <sstream>

namespace bench {
namespace {

constexpr Houses<3> houses = houses_of(x1::rules);

/// `call` gets a vehicle, a weapon and a number, which all change from call to call.
bool add(const std::string& name, auto call) {
  benchmark::RegisterBenchmark(("other/" + name + "/1").c_str(), [call](benchmark::State& state) {
    const Rules& rules = opaque(x1::rules);
    std::uint32_t seed = 1;
    for ([[maybe_unused]] auto pass : state) {
      seed = seed * 1664525 + 1013904223;
      const std::size_t high = seed >> 16;
      benchmark::DoNotOptimize(call(rules, rules.vehicles[high * rules.vehicles.size() >> 16],
                                    rules.weapons[(high & 255) * rules.weapons.size() >> 8],
                                    static_cast<int>(high & 1023)));
    }
    state.counters["objects"] = 1;
  });
  return true;
}

#define CALL(...)                                                                                  \
  [](const Rules& rules [[maybe_unused]], const ObjectType& type [[maybe_unused]],                 \
     const Weapon& weapon [[maybe_unused]], int n [[maybe_unused]]) { return __VA_ARGS__; }

std::size_t json_size(const Rules& rules) {
  std::ostringstream out;
  write_json(out, rules);
  return out.view().size();
}

std::uint64_t copy_checksum(const Rules& rules) {
  const EditableRules copy{rules};
  return copy.rules().checksum;
}

const bool registered[] = {
    add("drive_speed", CALL(drive_speed(rules, type, houses[1], {.strength = n}))),
    add("ramp", CALL(ramp(type, {0.5, 0.7}, {.distance = n}))),
    add("jumpjet_step", CALL(jumpjet_step(rules.jumpjet_controls, {n / 64.0, 14}))),
    add("homing_step", CALL(homing_step(rules, weapon, {n / 16.0, false}, n))),
    add("lead", CALL(lead(rules, type, type, {n, 12}))),
    add("rock",
        CALL(rock(type, {2000, 2000, 0}, static_cast<Facing>(n * 64), {4, {1500 + n, 1900, 0}}))),
    add("max_rock_distance", CALL(max_rock_distance(n, type.weight))),
    add("immune_weight", CALL(immune_weight(n, 256))),
    add("hits_to_kill", CALL(hits_to_kill(rules, weapon, type))),
    add("damage_per_second", CALL(damage_per_second(rules, weapon, type))),
    add("precompute reloads", CALL(precompute<ReloadTable>(rules, houses).cells.back())),
    add("precompute speeds", CALL(precompute<VehicleSpeedTable>(rules, houses).cells.back())),
    add("precompute damage", CALL(precompute<DamageTable>(rules, houses).cells.back())),
    add("editable copy", CALL(copy_checksum(rules))),
    add("write_json", CALL(json_size(rules))),
};

} // namespace
} // namespace bench
