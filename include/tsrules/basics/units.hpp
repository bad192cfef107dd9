// The game's units: leptons and frames.
#pragma once

#include "compiler.hpp"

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

TSRULES_INLINE constexpr int cell_of(int leptons) { return leptons >> 8; }

// Not std::min and std::max, as <algorithm> doubles the compile time. These take two types, so that
// a formula can mix ints and reals, and so that they give way to the standard ones in user code.
template <class A, class B>
TSRULES_INLINE constexpr std::common_type_t<A, B> min(A a, B b) {
  return b < a ? b : a;
}

template <class A, class B>
TSRULES_INLINE constexpr std::common_type_t<A, B> max(A a, B b) {
  return a < b ? b : a;
}

/// An option that is a number. `{.crate = false}` would mean a multiplier of 0, so a bool is
/// refused.
template <class Number>
struct NotBool {
  Number number;

  TSRULES_INLINE constexpr NotBool(Number given) : number{given} {}
  template <class Flag>
    requires std::is_same_v<Flag, bool>
  NotBool(Flag give_a_number_and_not_true_or_false) = delete;

  TSRULES_INLINE constexpr operator Number() const { return number; }
};

/// Whether the two positions' cells are at most `cells` apart on both axes.
TSRULES_INLINE constexpr bool within_cells(int cells, Position a, Position b) {
  const int east = cell_of(a.x) - cell_of(b.x);
  const int south = cell_of(a.y) - cell_of(b.y);
  return max(max(east, -east), max(south, -south)) <= cells;
}

/// How many steps of this size cover the amount: `never` if they make no progress.
constexpr int steps_to_cover(std::int64_t amount, int step) {
  if (amount <= 0) return 0;
  if (step <= 0) return never;
  return static_cast<int>(min((amount - 1) / step + 1, never));
}

namespace detail {

/// The first value in [low, high) for which `holds`, which stays true once it is; or else `high`.
constexpr int first_where(int low, int high, auto holds) {
  while (low < high) {
    const int middle = low + (high - low) / 2;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

} // namespace detail
} // namespace tsrules
