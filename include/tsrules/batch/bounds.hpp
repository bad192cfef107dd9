// Checks that a batch's spans fit each other and the table.
#pragma once

#include "blocks.hpp"
#include "precompute.hpp"

#include <span>

namespace tsrules::detail {

/// The greatest of a block of values. It is a loop that vectorises, so it costs little.
template <class Value>
TSRULES_INLINE inline std::size_t greatest_of(const Value* values, auto length) {
  std::conditional_t<sizeof(Value) == 1, std::uint8_t, std::uint16_t> greatest = 0;
  for (std::size_t i = 0; i < length; ++i)
    greatest = max(greatest, static_cast<decltype(greatest)>(values[i]));
  return greatest;
}

/// As with `assert`, a build with NDEBUG trusts the caller.
TSRULES_INLINE inline void expect_below([[maybe_unused]] std::size_t bound,
                                        [[maybe_unused]] const auto* values,
                                        [[maybe_unused]] auto length,
                                        [[maybe_unused]] const char* otherwise) {
#ifndef NDEBUG
  if (greatest_of(values, length) >= bound) stop(otherwise);
#endif
}

/// Which slots of a table's `Houses` are filled.
template <std::size_t Count>
struct FilledHouses {
  std::array<House, Count> houses;
  /// How many come before the first vacant one.
  std::size_t leading = 0;

  constexpr FilledHouses(const std::array<House, Count>& given) : houses{given} {
    while (leading < Count && !houses[leading].vacant) ++leading;
  }

  /// A vacant slot is refused in any build, as only a table that has one pays for the test.
  TSRULES_INLINE void expect(const std::uint8_t* slots, auto length) const {
    if (leading == Count)
      return expect_below(Count, slots, length, "a house index is past the end of its Houses");
    if (greatest_of(slots, length) < leading) return;
    const Houses<Count> checked{houses};
    for (std::size_t i = 0; i < length; ++i) static_cast<void>(checked[slots[i]]);
  }
};

} // namespace tsrules::detail
