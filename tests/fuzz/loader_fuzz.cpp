// Feeds any bytes to the run-time loader, and then uses what it has loaded.

#include <fuzzed/loader.hpp>
#include <tsrules/tsrules.hpp>

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace tsrules;
  EditableRules map{fuzzed::rules};
  const Problems problems = fuzzed::apply_ini(map, {reinterpret_cast<const char*>(bytes), size});
  const Rules& rules = map.rules();
  if (problems.refused() && rules.checksum != fuzzed::rules.checksum) std::abort();
  if (const EditableRules copy{map}; copy.rules().checksum != rules.checksum) std::abort();
  for (const ObjectType& type : objects(rules))
    if (time_to_kill(rules, type, rules.vehicles[3]).least() < 0) std::abort();
  return 0;
}
