// Every row of every vector file at run time, and a sample of each at compile time.

#include "arithmetic_rows.hpp"
#include "combat_rows.hpp"
#include "production_rows.hpp"
#include "speed_rows.hpp"
#include "weight_rows.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

namespace vectors {
namespace {

using tsrules::Profile;
using Check = void (*)(Row&);

constexpr bool passes(Check check, Profile profile, std::span<const std::string_view> names,
                      std::initializer_list<Cell> cells) {
  Row row{profile, names, cells.begin()};
  check(row);
  return row.fault().empty();
}

#include "vector_samples.inc"

std::vector<std::string_view> split(std::string_view line) {
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start <= line.size(); start += fields.back().size() + 1)
    fields.push_back(line.substr(start, line.find_first_of(",\r", start) - start));
  if (line.ends_with('\r')) fields.pop_back();
  return fields;
}

void run(const std::string& name, Check check, Profile profile) {
  const char* const folder = std::getenv("TSRULES_VECTORS");
  std::ifstream file{(folder != nullptr ? folder : OWN_VECTORS) + ("/" + name + ".csv")};
  std::string header;
  REQUIRE(std::getline(file, header));
  const std::vector<std::string_view> names = split(header);

  int rows = 0;
  for (std::string line; std::getline(file, line); ++rows) {
    std::vector<Cell> cells;
    for (const std::string_view text : split(line))
      cells.push_back(
          {text, std::bit_cast<std::uint64_t>(std::strtod(std::string{text}.c_str(), nullptr))});
    REQUIRE(cells.size() == names.size());
    Row row{profile, names, cells.data()};
    check(row);
    const std::string fault{row.fault()};
    CHECK_MESSAGE(fault.empty(), name, ".csv:", rows + 2, ": ", fault, " in ", line);
  }
  CHECK(rows > 0);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the folder is joined to a literal
#define VECTORS_IN(profile, folder, name)                                                          \
  TEST_CASE(folder #name* doctest::test_suite("vectors")) {                                        \
    run(folder #name, name, Profile::profile);                                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)
#define IN_BOTH_ROUNDINGS(name) VECTORS_IN(manual, "", name) VECTORS_IN(original, "original/", name)

IN_BOTH_ROUNDINGS(air_speed)
IN_BOTH_ROUNDINGS(ballistic_speed)
IN_BOTH_ROUNDINGS(burst)
IN_BOTH_ROUNDINGS(damage)
IN_BOTH_ROUNDINGS(drive_ramp)
IN_BOTH_ROUNDINGS(firepower)
IN_BOTH_ROUNDINGS(ground_bias)
IN_BOTH_ROUNDINGS(ground_speed)
IN_BOTH_ROUNDINGS(homing_step)
IN_BOTH_ROUNDINGS(house)
IN_BOTH_ROUNDINGS(ice)
IN_BOTH_ROUNDINGS(jumpjet_lead)
IN_BOTH_ROUNDINGS(jumpjet_step)
IN_BOTH_ROUNDINGS(jumpjet_target)
IN_BOTH_ROUNDINGS(launch_speed)
IN_BOTH_ROUNDINGS(lead)
IN_BOTH_ROUNDINGS(random)
IN_BOTH_ROUNDINGS(reload)
IN_BOTH_ROUNDINGS(rock)
IN_BOTH_ROUNDINGS(rock_direction)
IN_BOTH_ROUNDINGS(rock_threshold)
IN_BOTH_ROUNDINGS(speed_scale)
IN_BOTH_ROUNDINGS(throttle)
VECTORS_IN(manual, "", build_time)
VECTORS_IN(manual, "", drive_frames)
VECTORS_IN(original, "original/", arithmetic)
VECTORS_IN(original, "original/", distance)
VECTORS_IN(original, "original/", root)
VECTORS_IN(vinifera, "vinifera/", damage)

} // namespace
} // namespace vectors
