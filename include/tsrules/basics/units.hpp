// The game's units: leptons and frames.
#pragma once

#include <cstdint>

namespace tsrules {

inline constexpr int leptons_per_cell = 256;
inline constexpr int frames_per_second = 15;

/// A count of frames or hits for something that does not happen. Larger than any other.
inline constexpr int never = INT32_MAX;

/// As a current strength: all of the type's `Strength`.
inline constexpr int full_strength = INT32_MAX;

/// In leptons: x grows east, y south and z up.
struct Position {
  int x = 0;
  int y = 0;
  int z = 0;
};

/// 65,536ths of a turn, clockwise from north.
using Facing = std::uint16_t;

constexpr int cell_of(int leptons) { return leptons >> 8; }

// Not std::min and std::max: <algorithm> doubles the compile time, and <windows.h> has such macros.
template <class T>
constexpr T lesser(T a, T b) {
  return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
  return a < b ? b : a;
}

/// Whether the two positions' cells are at most `cells` apart on both axes.
constexpr bool within_cells(int cells, Position a, Position b) {
  const int east = cell_of(a.x) - cell_of(b.x);
  const int south = cell_of(a.y) - cell_of(b.y);
  return greater(greater(east, -east), greater(south, -south)) <= cells;
}

/// How many steps of this size cover the amount: `never` if they make no progress.
constexpr int steps_to_cover(std::int64_t amount, int step) {
  if (amount <= 0) return 0;
  if (step <= 0) return never;
  return static_cast<int>(lesser<std::int64_t>((amount - 1) / step + 1, never));
}

} // namespace tsrules
