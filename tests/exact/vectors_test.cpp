// Every row of every vector file at run time, and a sample of each at compile time.

#include "combat_rows.hpp"
#include "speed_rows.hpp"
#include "weight_rows.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

namespace vectors {
namespace {

using Check = void (*)(Row&);

constexpr bool passes(Check check, std::span<const std::string_view> names,
                      std::initializer_list<Cell> cells) {
  Row row{names, cells.begin()};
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

void run(const std::string& name, Check check) {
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
    Row row{names, cells.data()};
    check(row);
    const std::string fault{row.fault()};
    CHECK_MESSAGE(fault.empty(), name, ".csv:", rows + 2, ": ", fault, " in ", line);
  }
  CHECK(rows > 0);
}

#define VECTOR_FILE(name)                                                                          \
  TEST_CASE(#name* doctest::test_suite("vectors")) { run(#name, name); }

VECTOR_FILE(air_speed)
VECTOR_FILE(ballistic_speed)
VECTOR_FILE(burst)
VECTOR_FILE(damage)
VECTOR_FILE(drive_frames)
VECTOR_FILE(drive_ramp)
VECTOR_FILE(firepower)
VECTOR_FILE(ground_bias)
VECTOR_FILE(ground_speed)
VECTOR_FILE(homing_step)
VECTOR_FILE(house)
VECTOR_FILE(ice)
VECTOR_FILE(jumpjet_lead)
VECTOR_FILE(jumpjet_step)
VECTOR_FILE(jumpjet_target)
VECTOR_FILE(launch_speed)
VECTOR_FILE(lead)
VECTOR_FILE(random)
VECTOR_FILE(reload)
VECTOR_FILE(rock)
VECTOR_FILE(rock_direction)
VECTOR_FILE(rock_threshold)
VECTOR_FILE(speed_scale)
VECTOR_FILE(throttle)

} // namespace
} // namespace vectors
