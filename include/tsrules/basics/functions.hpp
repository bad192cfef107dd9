// Square root, sine and cosine, with the same bits at compile time and on every platform.
#pragma once

#include "real.hpp"
#include "units.hpp"

#ifndef TSRULES_GNU_EXTENSIONS
#include <cmath>
#endif

namespace tsrules {
namespace detail {

/// Digit by digit. The last of 54 bits settles the rounding, as no root lies exactly half way.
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
  if (std::is_constant_evaluated()) return detail::rounded_root(x);
#ifdef TSRULES_GNU_EXTENSIONS
  return __builtin_sqrt(x.value());
#else
  return std::sqrt(x.value());
#endif
}

/// In whole leptons, as the engine measures it.
constexpr int distance_between(Position a, Position b) {
  const Real x = Real(a.x) - b.x;
  const Real y = Real(a.y) - b.y;
  const Real z = Real(a.z) - b.z;
  return truncate(square_root(x * x + y * y + z * z));
}

struct SineCosine {
  float sine;
  float cosine;
};

/// Of a facing's angle from east, rounded as the engine rounds them. North is not quite (1, 0).
constexpr SineCosine sine_cosine(Facing facing) {
  constexpr double radians_per_step = 9.587672516830327e-05;
  // A quarter turn in two parts, the first short enough to multiply exactly.
  constexpr double quarter_turn = 0x1.921fb544p0;
  constexpr double quarter_turn_rest = 0x1.0b4611a626331p-34;

  const Real angle = single(-(Real(static_cast<std::int16_t>(facing) - 16383) * radians_per_step));
  const int quarters = truncate(angle / quarter_turn + 2.5) - 2;
  const Real r = angle - Real(quarters) * quarter_turn - Real(quarters) * quarter_turn_rest;
  const Real sine = r * detail::taylor_series(r, 2);
  const Real cosine = detail::taylor_series(r, 1);
  switch (quarters & 3) {
  case 0: return {single(sine), single(cosine)};
  case 1: return {single(cosine), single(-sine)};
  case 2: return {single(-sine), single(-cosine)};
  default: return {single(-cosine), single(sine)};
  }
}

} // namespace tsrules
