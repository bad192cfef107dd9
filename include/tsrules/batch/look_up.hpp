// Reading a block of cells from a precomputed table.
#pragma once

#include "blocks.hpp"

#include <cstring>

namespace tsrules::detail {

template <class Value>
TSRULES_INLINE inline Value read(const void* from) {
  Value value{};
  std::memcpy(&value, from, sizeof value);
  return value;
}

TSRULES_INLINE inline void write(void* to, auto value) { std::memcpy(to, &value, sizeof value); }

#ifdef TSRULES_X86_64
using TwoInts [[gnu::vector_size(8)]] = int;
using TwoDoubles [[gnu::vector_size(16)]] = double;

/// Stands in for two `Real`s, in a product that is truncated at once: no flag can change that.
struct TwoReals {
  TwoDoubles values;

  friend TwoReals operator*(TwoReals a, TwoReals b) { return {a.values * b.values}; }
  friend TwoInts truncate(TwoReals reals) {
    const auto whole = __builtin_ia32_cvttpd2dq(reals.values);
    return read<TwoInts>(&whole);
  }
};

inline TwoInts paired(int a, int b) { return TwoInts{a, b}; }
inline TwoReals paired(double a, double b) { return {TwoDoubles{a, b}}; }
#endif

template <class Cell, class Position>
TSRULES_INLINE inline void look_up_by(const void* rows, std::size_t length, auto position,
                                      auto use) {
  Position positions[block_size];
  for (std::size_t i = 0; i < length; ++i) positions[i] = static_cast<Position>(position(i));

  const auto cell = [=](std::size_t at) {
    return *reinterpret_cast<const Cell*>(static_cast<const char*>(rows) + at * sizeof(Cell));
  };
  std::size_t i = 0;
#ifdef TSRULES_X86_64
  // This waits on loads and stores, and taking two at a time saves a third of them.
  using TwoPositions = std::conditional_t<sizeof(Position) == 2, std::uint32_t, std::uint64_t>;
  for (; i < length / 8 * 8; i += 8) {
#pragma GCC unroll 4
    for (std::size_t pair = 0; pair < 8; pair += 2) {
      const auto two = read<TwoPositions>(positions + i + pair);
      use(i + pair, paired(cell(static_cast<Position>(two)), cell(two >> 8 * sizeof(Position))));
    }
  }
#endif
  for (; i < length; ++i) use(i, cell(positions[i]));
}

/// For each `i` of a block, calls `use(i, cells)` with the cell at `position(i)`, counting on
/// across the rows; or with that cell and the next one's, as a pair.
template <class Cell>
TSRULES_INLINE inline void look_up(const auto& rows, std::size_t length, auto position, auto use) {
  // Most tables do with 16-bit positions, of which a vector holds twice as many.
  if (rows.size() * sizeof rows[0] / sizeof(Cell) <= UINT16_MAX)
    look_up_by<Cell, std::uint16_t>(rows.data(), length, position, use);
  else look_up_by<Cell, std::uint32_t>(rows.data(), length, position, use);
}

/// The same, where the cells are the results.
TSRULES_INLINE inline void look_up(const auto& rows, std::size_t length, auto position,
                                   int* results) {
  look_up<int>(rows, length, position,
               [=](std::size_t i, auto cells) { write(results + i, cells); });
}

} // namespace tsrules::detail
