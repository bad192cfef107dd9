// The type in which arithmetic on reals is done, rounding to nearest.
#pragma once

#include "instructions.hpp"
#include "units.hpp"

#include <bit>
#include <cstdint>

#if (defined(__i386__) && !defined(__SSE2_MATH__)) ||                                              \
    (defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ == 2) ||                                  \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "x87 arithmetic changes results: compile with -msse2 -mfpmath=sse, or /arch:SSE2 for MSVC"
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#pragma float_control(precise, on, push)
#pragma fp_contract(off)
#endif

namespace tsrules {
namespace detail {

#if defined(__FAST_MATH__) || defined(__NO_SIGNED_ZEROS__)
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
  TSRULES_INLINE constexpr Real(double value) : value_{value} { TSRULES_PIN(value_); }

  [[nodiscard]] TSRULES_INLINE constexpr double value() const { return value_; }

  // By the bits, as -ffast-math assumes that there is no -0, infinity or NaN.
  [[nodiscard]] TSRULES_INLINE constexpr std::uint64_t bits() const {
    return TSRULES_BIT_CAST(std::uint64_t, value_);
  }
  [[nodiscard]] TSRULES_INLINE constexpr bool has_minus_sign() const {
    return bits() >= detail::sign_bit;
  }
  [[nodiscard]] TSRULES_INLINE constexpr bool is_finite() const { return exponent() != 1024; }
  /// Zero, or so near it that dividing by it could overflow.
  [[nodiscard]] TSRULES_INLINE constexpr bool is_negligible() const { return exponent() < -600; }
  [[nodiscard]] TSRULES_INLINE constexpr int exponent() const {
    return static_cast<int>(TSRULES_BIT_CAST(std::uint64_t, value_) >> 52 & 0x7FF) - 1023;
  }

  TSRULES_INLINE friend constexpr Real operator-(Real a) {
    return TSRULES_BIT_CAST(double, a.bits() ^ detail::sign_bit);
  }
  TSRULES_INLINE friend constexpr Real operator+(Real a, Real b) {
    if constexpr (detail::zeros_lose_their_sign) TSRULES_PIN(a.value_, b.value_);
    return a.value_ + b.value_;
  }
  TSRULES_INLINE friend constexpr Real operator-(Real a, Real b) {
    if constexpr (detail::zeros_lose_their_sign) TSRULES_PIN(a.value_, b.value_);
    return a.value_ - b.value_;
  }
  TSRULES_INLINE friend constexpr Real operator*(Real a, Real b) { return a * b.value_; }
  /// Nearly every step of a formula is this one. It constructs nothing, which a debug build and the
  /// compiler's evaluator would both pay for.
  TSRULES_INLINE friend constexpr Real operator*(Real a, double b) {
    TSRULES_PIN(b);
    if constexpr (detail::zeros_lose_their_sign) TSRULES_PIN(a.value_, b);
    a.value_ *= b;
    TSRULES_PIN(a.value_);
    return a;
  }
  TSRULES_INLINE friend constexpr Real operator/(Real a, Real b) {
    TSRULES_PIN(a.value_, b.value_); // or a fixed divisor could become a reciprocal
    return a.value_ / b.value_;
  }

  TSRULES_INLINE friend constexpr bool operator==(Real a, Real b) { return a.value_ == b.value_; }
  TSRULES_INLINE friend constexpr bool operator<(Real a, Real b) { return a.value_ < b.value_; }
  TSRULES_INLINE friend constexpr bool operator<=(Real a, Real b) { return a.value_ <= b.value_; }
  TSRULES_INLINE friend constexpr bool operator>(Real a, Real b) { return a.value_ > b.value_; }
  TSRULES_INLINE friend constexpr bool operator>=(Real a, Real b) { return a.value_ >= b.value_; }

  friend constexpr int truncate(Real real);

private:
  double value_;
};

/// What truncating a real that no int can hold gives, as it does in the engine on x86-64.
inline constexpr int out_of_range = INT32_MIN;

/// Toward zero, or `out_of_range`.
TSRULES_INLINE constexpr int truncate(Real real) {
#ifdef TSRULES_SSE2
  if (TSRULES_IS_RUN_TIME(real.value_)) {
    int whole; // NOLINT(cppcoreguidelines-init-variables): the instruction sets it
    __asm__(TSRULES_TRUNCATING_INSTRUCTION : "=r"(whole) : "x"(real.value_));
    return whole;
  }
#endif
  const double x = real.value_;
  return x > -2147483649.0 && x < 2147483648.0 ? static_cast<int>(x) : out_of_range;
}

/// Rounds to binary32. Past that range the result is good only for comparing.
TSRULES_INLINE constexpr float single(Real real) {
  constexpr double largest = 0x1.fffffep127;
  const double x = real.value();
  if (TSRULES_AT_COMPILE_TIME)
    return static_cast<float>(x > largest ? largest : x < -largest ? -largest : x);
  auto rounded = static_cast<float>(x);
  TSRULES_PIN(rounded);
  return rounded;
}

namespace detail {

/// Swaps a divisor of 0, infinity or NaN, by which a constant expression cannot divide, for a
/// finite one whose quotients are as far out of range.
TSRULES_INLINE constexpr double divisor(double x) {
  const int exponent = Real{x}.exponent();
  if (exponent >= -600 && exponent < 1024) [[likely]]
    return x;
  if (exponent == 1024) return enormous;
  return Real{x}.has_minus_sign() ? -1 / enormous : 1 / enormous;
}

} // namespace detail

/// The engine multiplies by a rounded reciprocal where a true division could differ by one. That of
/// 0 is finite here, but so large that any product but 0 is `out_of_range`.
template <class Number>
TSRULES_INLINE constexpr Number reciprocal(Number x) {
  return Number{1} / detail::divisor(x.value());
}

/// Limits a throttle to [0, 1].
template <class Number>
TSRULES_INLINE constexpr double clamp_to_unit(Number number) {
  const double x = Real{number}.value();
  return x > 1 ? 1 : x > 0 ? x : 0;
}

} // namespace tsrules

#if defined(_MSC_VER) && !defined(__clang__)
#pragma float_control(pop)
#endif
