// Square root, sine and cosine, with the same bits at compile time and on every platform.
#pragma once

#include "rounding.hpp"

#include <numbers>

namespace tsrules {
namespace detail {

/// Works out 54 bits of the root, one at a time. The last settles the rounding, as no root lies
/// exactly half way between two doubles.
constexpr double rounded_root(Real x) {
  constexpr std::uint64_t unit = std::uint64_t{1} << 52;
  const int exponent = x.exponent();
  std::uint64_t digits = ((x.bits() & (unit - 1)) | unit) << (10 + (exponent & 1));
  std::uint64_t root = 0;
  std::uint64_t rest = 0;
  for (int bit = 0; bit < 54; ++bit, digits <<= 2) {
    rest = rest << 2 | digits >> 62;
    const std::uint64_t trial = root << 2 | 1;
    root = root << 1 | (rest >= trial ? 1 : 0);
    if (rest >= trial) rest -= trial;
  }
  const int biased = (exponent >> 1) + 1022; // the root's leading bit adds one
  return std::bit_cast<double>(static_cast<std::uint64_t>(biased) * unit + (root + 1) / 2);
}

/// The Taylor series of cos r (first = 1) or of sin r / r (first = 2), for |r| <= pi / 4.
constexpr Real taylor_series(Real r, int first) {
  Real sum = 1;
  for (int n = first + 14; n >= first; n -= 2) sum = 1 - sum * (r * r * (1.0 / (n * (n + 1))));
  return sum;
}

} // namespace detail

/// Correctly rounded. 0 for a negative or negligible argument.
TSRULES_INLINE constexpr Real square_root(Real x) {
  if (x.has_minus_sign() || x.is_negligible()) return 0;
  if (TSRULES_AT_COMPILE_TIME) return detail::rounded_root(x);
  return TSRULES_STD(sqrt)(x.value());
}

/// The 1999 executable's: the root of the first 14 bits, chopped to 24.
TSRULES_INLINE constexpr Chopped square_root(Chopped x) {
  const auto keeping = [](Real number, int bits) {
    return std::bit_cast<double>(number.bits() >> (53 - bits) << (53 - bits));
  };
  return keeping(square_root(Real{keeping(x.value(), 14)}), 24);
}

/// In whole leptons, as the profile's engine measures it.
template <class Number = Real>
TSRULES_INLINE constexpr int distance_between(Position a, Position b, Profile profile = {}) {
  TSRULES_IF_TOWARD_ZERO(profile, distance_between<Chopped>(a, b));
  // Differences of ints are exact in any rounding.
  const Number x = (Real(a.x) - b.x).value();
  const Number y = (Real(a.y) - b.y).value();
  const Number z = (Real(a.z) - b.z).value();
  return truncate(square_root(x * x + y * y + z * z));
}

struct SineCosine {
  float sine;
  float cosine;
};

namespace detail {

inline constexpr double radians_per_step = 9.587672516830327e-05;

/// The sine of `r` plus so many quarter turns, for |r| <= pi / 4.
constexpr Real sine_of(Real r, int quarters) {
  const Real size = (quarters & 1) == 0 ? r * taylor_series(r, 2) : taylor_series(r, 1);
  return (quarters & 2) == 0 ? size : -size;
}

/// An entry of the 1999 executable's table of sines, worked out so that no program carries it.
constexpr float table_sine(int entry) {
  constexpr double radians_per_entry = std::numbers::pi / 4096;
  if (entry == 4096) return 1.2246063538223773e-16F;
  if (entry == 8192) return -2.4492127076447545e-16F;
  const int quarters = (entry + 1024) / 2048;
  return single(
      Chopped{sine_of(Real(entry - quarters * 2048) * radians_per_entry, quarters).value()});
}

constexpr SineCosine sine_cosine_by_table(int steps) {
  const int k = truncate(Chopped(steps) * -radians_per_step * 2607.594482421875);
  const int entry = min((k / 2 & 8191) + (k & 1), 8191);
  return {table_sine(entry), table_sine(entry + 2048)};
}

} // namespace detail

/// Of a facing's angle from east, rounded as the engine rounds them. North is not quite (1, 0).
constexpr SineCosine sine_cosine(Facing facing, Profile profile = {}) {
  // A quarter turn in two parts, the first short enough to multiply exactly.
  constexpr double quarter_turn = 0x1.921fb544p0;
  constexpr double quarter_turn_rest = 0x1.0b4611a626331p-34;

  const int steps = static_cast<std::int16_t>(facing) - 16383;
  if (traits(profile).toward_zero) return detail::sine_cosine_by_table(steps);
  const Real angle = single(-(Real(steps) * detail::radians_per_step));
  const int quarters = truncate(angle / quarter_turn + 2.5) - 2;
  const Real r = angle - Real(quarters) * quarter_turn - Real(quarters) * quarter_turn_rest;
  return {single(detail::sine_of(r, quarters)), single(detail::sine_of(r, quarters + 1))};
}

} // namespace tsrules
