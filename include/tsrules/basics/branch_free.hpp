// Steps of the hot formulas, in forms that need no branch at run time.
#pragma once

#include "real.hpp"
#include "units.hpp"

namespace tsrules::detail {

/// `applies ? x * multiplier : x`, for a condition that is hard to predict.
TSRULES_INLINE constexpr Real scaled_if(bool applies, Real x, double multiplier) {
  const double multipliers[] = {1, multiplier};
  return x * multipliers[applies ? 1 : 0];
}

/// Swaps a divisor of 0, infinity or NaN for a finite one, whose quotients are as far out of range.
TSRULES_INLINE constexpr Real ordinary_divisor(Real x) {
  if (!x.is_finite()) return enormous;
  if (!x.is_negligible()) return x;
  return x.has_minus_sign() ? -1 / enormous : 1 / enormous;
}

/// `a / b` for any `b`, to be limited or truncated. The processor needs no divisor swapped.
TSRULES_INLINE constexpr Real quotient(Real a, const double& b) {
#ifdef TSRULES_SSE2
  if (is_run_time(b)) return sse::quotient(a.value(), b);
#endif
  return a / ordinary_divisor(b);
}

/// `zero_or_within` on the bits, which order as the values do. A loop of it vectorises.
constexpr float zero_or_within_by_bits(float x, float least, float greatest) {
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  constexpr std::uint32_t infinity = 0x7F800000;
  const std::uint32_t kept = bits(x) - bits(least) <= infinity - bits(least) ? UINT32_MAX : 0;
  return std::bit_cast<float>(lesser(bits(x), bits(greatest)) & kept);
}

/// 0 for NaN or under `least`, which is positive, and otherwise at most `greatest`.
TSRULES_INLINE constexpr float zero_or_within(float x, float least, float greatest) {
#ifdef TSRULES_SSE2
  if (is_run_time(x)) return sse::zero_or_within(x, least, greatest);
#endif
  return zero_or_within_by_bits(x, least, greatest);
}

} // namespace tsrules::detail
