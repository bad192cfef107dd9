// Reading a block of cells from a precomputed table.
#pragma once

#include "blocks.hpp"
#include "precompute.hpp"

#include <cstring>

namespace tsrules::detail {

template <class Value>
TSRULES_INLINE inline Value read(const void* from) {
  std::array<unsigned char, sizeof(Value)> bytes; // NOLINT(*-member-init): filled at once
  std::memcpy(bytes.data(), from, sizeof bytes);
  return std::bit_cast<Value>(bytes);
}

TSRULES_INLINE inline void write(void* to, auto value) { std::memcpy(to, &value, sizeof value); }

inline int alone(int cell) { return cell; }
inline Real alone(double cell) { return cell; }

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

/// A table's cells, counting on across the rows.
template <class Layout, class Cells>
TSRULES_INLINE inline typename Layout::Cell cell_at(const Precomputed<Layout, Cells>& table,
                                                    std::size_t position) {
  using Cell = typename Layout::Cell;
  return reinterpret_cast<const Cell*>(table.cells.data())[position];
}

template <class Position, class Cell>
TSRULES_INLINE inline void look_up_by(const Cell* cells, std::size_t length, auto position,
                                      auto use) {
  Position positions[block_size];
  for (std::size_t i = 0; i < length; ++i) positions[i] = static_cast<Position>(position(i));

  std::size_t i = 0;
#ifdef TSRULES_X86_64
  // The loop waits on loads and stores. Taking two cells at a time saves a third of them, and a
  // fifth to a third of the time.
  using TwoPositions = std::conditional_t<sizeof(Position) == 2, std::uint32_t, std::uint64_t>;
  for (; i < length / 8 * 8; i += 8) {
#pragma GCC unroll 4
    for (std::size_t pair = 0; pair < 8; pair += 2) {
      const auto two = read<TwoPositions>(positions + i + pair);
      use(i + pair, paired(cells[static_cast<Position>(two)], cells[two >> 8 * sizeof(Position)]));
    }
  }
#endif
  for (; i < length; ++i) use(i, alone(cells[positions[i]]));
}

/// For each `i` of a block, calls `use(i, cells)` with the cell at `position(i)`, or with that cell
/// and the next object's, as a pair.
template <class Layout, class Cells>
TSRULES_INLINE inline void look_up(const Precomputed<Layout, Cells>& table, std::size_t length,
                                   auto position, auto use) {
  const auto* const cells = reinterpret_cast<const typename Layout::Cell*>(table.cells.data());
  // Most tables do with 16-bit positions, of which a vector holds twice as many.
  if (table.layout.rows * table.layout.row_size() <= UINT16_MAX)
    look_up_by<std::uint16_t>(cells, length, position, use);
  else look_up_by<std::uint32_t>(cells, length, position, use);
}

/// The same, where the cells are the results.
TSRULES_INLINE inline void look_up_results(const auto& table, std::size_t length, auto position,
                                           int* results) {
  look_up(table, length, position, [=](std::size_t i, auto cells) { write(results + i, cells); });
}

} // namespace tsrules::detail
