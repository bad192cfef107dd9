// The one type in which all floating-point arithmetic is done.
#pragma once

#include "instructions.hpp"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace tsrules {
namespace detail {

#if defined(__FAST_MATH__) || defined(__NO_SIGNED_ZEROS__) || defined(_M_FP_FAST)
inline constexpr bool zeros_lose_their_sign = true;
#else
inline constexpr bool zeros_lose_their_sign = false;
#endif

/// Stands in for infinity, which a constant expression may not reach.
inline constexpr double enormous = 0x1p600;

inline constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;

} // namespace detail

/// A double whose every operation is rounded on its own, whatever the compiler's flags.
///
///     truncate(Real{rof} * house.rof + roll)   // never a fused multiply-add
///
/// Division by zero is no constant expression, so a formula tests its divisor first.
class Real {
public:
  TSRULES_INLINE constexpr Real(double value) : value_{value} {
    if (!std::is_constant_evaluated()) detail::pin(value_);
  }

  [[nodiscard]] constexpr double value() const { return value_; }

  // By the bits, as -ffast-math assumes that there is no -0, infinity or NaN.
  [[nodiscard]] constexpr std::uint64_t bits() const {
    return std::bit_cast<std::uint64_t>(value_);
  }
  [[nodiscard]] constexpr bool has_minus_sign() const { return bits() >= detail::sign_bit; }
  [[nodiscard]] constexpr bool is_finite() const { return exponent() != 1024; }
  /// Zero, or so near it that dividing by it could overflow.
  [[nodiscard]] constexpr bool is_negligible() const { return exponent() < -600; }
  [[nodiscard]] constexpr int exponent() const {
    return static_cast<int>(bits() >> 52 & 0x7FF) - 1023;
  }

  TSRULES_INLINE friend constexpr Real operator-(Real a) {
    return std::bit_cast<double>(a.bits() ^ detail::sign_bit);
  }
  TSRULES_INLINE friend constexpr Real operator+(Real a, Real b) {
    if constexpr (detail::zeros_lose_their_sign) pin_both(a, b);
    return a.value_ + b.value_;
  }
  TSRULES_INLINE friend constexpr Real operator-(Real a, Real b) {
    if constexpr (detail::zeros_lose_their_sign) pin_both(a, b);
    return a.value_ - b.value_;
  }
  TSRULES_INLINE friend constexpr Real operator*(Real a, Real b) {
    if constexpr (detail::zeros_lose_their_sign) pin_both(a, b);
    return a.value_ * b.value_;
  }
  TSRULES_INLINE friend constexpr Real operator/(Real a, Real b) {
    pin_both(a, b); // or a fixed divisor could become a reciprocal
    return a.value_ / b.value_;
  }

  friend constexpr bool operator==(Real a, Real b) { return a.value_ == b.value_; }
  friend constexpr bool operator<(Real a, Real b) { return a.value_ < b.value_; }
  friend constexpr bool operator<=(Real a, Real b) { return a.value_ <= b.value_; }
  friend constexpr bool operator>(Real a, Real b) { return b < a; }
  friend constexpr bool operator>=(Real a, Real b) { return b <= a; }

private:
  TSRULES_INLINE static constexpr void pin_both(Real& a, Real& b) {
    if (!std::is_constant_evaluated()) detail::pin(a.value_, b.value_);
  }

  double value_;
};

/// What truncating a real that no int can hold gives, as it does in the engine on x86-64.
inline constexpr int out_of_range = INT32_MIN;

/// Toward zero, or `out_of_range`.
TSRULES_INLINE constexpr int truncate(Real real) {
  const double x = real.value();
#ifdef TSRULES_SSE2
  if (detail::is_run_time(x)) return detail::sse::truncate(x);
#endif
  return x > -2147483649.0 && x < 2147483648.0 ? static_cast<int>(x) : out_of_range;
}

/// The same as a real, for a formula that goes on with it. That is quicker than through an int.
TSRULES_INLINE constexpr Real truncated(Real real) {
#ifdef TSRULES_SSE2
  if (detail::is_run_time(real.value())) return detail::sse::truncated(real.value());
#endif
  return truncate(real);
}

/// Rounds to binary32. Past that range the result is good only for comparing.
TSRULES_INLINE constexpr float single(Real real) {
  constexpr double largest = 0x1.fffffep127;
  const double x = real.value();
  if (std::is_constant_evaluated())
    return static_cast<float>(x > largest ? largest : x < -largest ? -largest : x);
  auto rounded = static_cast<float>(x);
  detail::pin(rounded);
  return rounded;
}

/// The engine multiplies by a rounded reciprocal where a true division could differ by one. That of
/// 0 is finite here, but so large that any product but 0 is `out_of_range`.
TSRULES_INLINE constexpr Real reciprocal(Real x) {
  return x.is_negligible() ? detail::enormous : 1 / x;
}

/// Limits a throttle to [0, 1].
TSRULES_INLINE constexpr Real clamp_to_unit(Real x) { return x > 1 ? 1 : x > 0 ? x : 0; }

} // namespace tsrules
