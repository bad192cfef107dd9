// Arithmetic that rounds toward zero, as the 1999 executable's does.
//
// Each operation takes the result to nearest, and steps it toward zero if it lies further out than
// the exact one. So it is constexpr, and never touches the processor's rounding mode.
#pragma once

#include "real.hpp"

namespace tsrules {
namespace detail {

/// The magnitude of a finite double is `digits` times 2 to the `power`.
struct Parts {
  std::uint64_t digits;
  int power;
};

TSRULES_INLINE constexpr Parts parts_of(Real x) {
  constexpr std::uint64_t leading_one = std::uint64_t{1} << 52;
  const std::uint64_t fraction = x.bits() & (leading_one - 1);
  if (x.exponent() == -1023) return {fraction, -1074};
  return {fraction | leading_one, x.exponent() - 52};
}

/// The sign of |a × b| − |c|, exactly, where one of the three is the others' rounded product or
/// quotient. The difference then fits in 64 bits, so their low 64 bits are enough to find it.
TSRULES_INLINE constexpr std::int64_t excess_of_product(Real a, Real b, Real c) {
  const Parts x = parts_of(a);
  const Parts y = parts_of(b);
  const Parts z = parts_of(c);
  const auto shifted = [](std::uint64_t digits, int by) {
    return by < 64 ? digits << max(by, 0) : 0;
  };
  const int shift = z.power - x.power - y.power;
  return static_cast<std::int64_t>(shifted(x.digits * y.digits, -shift) - shifted(z.digits, shift));
}

/// The next double toward zero, if `overshot`. From infinity that is the greatest finite one.
TSRULES_INLINE constexpr double corrected(Real nearest, bool overshot) {
  return TSRULES_BIT_CAST(double, nearest.bits() - (overshot ? 1 : 0));
}

constexpr std::uint64_t magnitude(Real x) { return x.bits() & ~sign_bit; }

constexpr double chopped_sum(Real a, Real b) {
  const Real sum = a + b;
  if (!sum.is_finite()) return corrected(sum, a.is_finite() && b.is_finite());
  const bool a_is_larger = magnitude(a) >= magnitude(b);
  const Real error = (a_is_larger ? b : a) - (sum - (a_is_larger ? a : b));
  return corrected(sum, magnitude(error) != 0 && error.has_minus_sign() != sum.has_minus_sign());
}

/// For a product or a factor that is zero, subnormal, infinite or NaN.
TSRULES_RARE constexpr double chopped_extreme_product(Real a, Real b) {
  const Real product = a * b;
  if (!product.is_finite()) return corrected(product, a.is_finite() && b.is_finite());
  if (magnitude(product) == 0) return product.value();
  // It has lost too many digits to compare in 64 bits, so compare one that has lost none.
  const bool a_is_smaller = magnitude(a) < magnitude(b);
  const Real lifted = (a_is_smaller ? a : b) * 0x1p100;
  const Real other = a_is_smaller ? b : a;
  const Real whole =
      corrected(lifted * other, excess_of_product(lifted, other, lifted * other) < 0);
  return corrected(product, magnitude(product * 0x1p100) > magnitude(whole));
}

TSRULES_INLINE constexpr double chopped_product(Real a, Real b) {
  const Real product = a * b;
  const int exponent = product.exponent();
  if (min(min(a.exponent(), b.exponent()), exponent) <= -1022 || exponent == 1024) [[unlikely]]
    return chopped_extreme_product(a, b);
  // `excess_of_product`, for three normal numbers: the shift is 52 to 54.
  const auto digits = [](Real x) { return x.bits() << 12 >> 12 | std::uint64_t{1} << 52; };
  const int shift = 52 + exponent - a.exponent() - b.exponent();
  return corrected(product, (digits(a) * digits(b) - (product.bits() << shift)) >= sign_bit);
}

constexpr double chopped_quotient(Real a, Real b) {
  const Real quotient = a / b;
  if (!quotient.is_finite())
    return corrected(quotient, a.is_finite() && magnitude(b) != 0 && b.is_finite());
  return corrected(quotient, magnitude(quotient) != 0 && excess_of_product(quotient, b, a) > 0);
}

} // namespace detail

/// Like `Real`, but every operation rounds toward zero.
class Chopped {
public:
  TSRULES_INLINE constexpr Chopped(double value) : real_{value} {}

  [[nodiscard]] TSRULES_INLINE constexpr double value() const { return real_.value(); }
  TSRULES_INLINE constexpr explicit operator Real() const { return real_; }

  friend constexpr Chopped operator-(Chopped a) { return (-a.real_).value(); }
  friend constexpr Chopped operator+(Chopped a, Chopped b) {
    return detail::chopped_sum(a.real_, b.real_);
  }
  friend constexpr Chopped operator-(Chopped a, Chopped b) { return a + -b; }
  TSRULES_INLINE_IF_OPTIMIZING friend constexpr Chopped operator*(Chopped a, Chopped b) {
    if (b == 1 || (a.is_short() && b.is_short())) return (a.real_ * b.real_).value();
    return detail::chopped_product(a.real_, b.real_);
  }
  TSRULES_INLINE friend constexpr Chopped operator/(Chopped a, Chopped b) {
    return b == 1 ? a : detail::chopped_quotient(a.real_, b.real_);
  }

  TSRULES_INLINE friend constexpr bool operator==(Chopped a, Chopped b) {
    return a.real_ == b.real_;
  }
  friend constexpr bool operator<(Chopped a, Chopped b) { return a.real_ < b.real_; }
  friend constexpr bool operator<=(Chopped a, Chopped b) { return a.real_ <= b.real_; }
  friend constexpr bool operator>(Chopped a, Chopped b) { return b < a; }
  friend constexpr bool operator>=(Chopped a, Chopped b) { return b <= a; }

  TSRULES_INLINE friend constexpr int truncate(Chopped x) { return truncate(x.real_); }

  /// Chops to binary32. What is too large gives the greatest one.
  friend constexpr float single(Chopped x) {
    constexpr float largest = 0x1.fffffep127F;
    if (x.real_.exponent() > 127 && x.real_.is_finite())
      return x.real_.has_minus_sign() ? -largest : largest;
    const float nearest = single(x.real_);
    const bool overshot = detail::magnitude(nearest) > detail::magnitude(x.real_);
    return std::bit_cast<float>(std::bit_cast<std::uint32_t>(nearest) - (overshot ? 1 : 0));
  }

private:
  /// Of at most 26 digits and of an ordinary size, as an int or a binary32 mostly is. The product
  /// of two such numbers is exact.
  [[nodiscard]] TSRULES_INLINE constexpr bool is_short() const {
    constexpr std::uint64_t low_digits = (std::uint64_t{1} << 27) - 1;
    constexpr std::uint64_t centre = std::uint64_t{1023 - 256} << 52;
    return ((real_.bits() - centre) & (low_digits | std::uint64_t{3} << 61)) == 0;
  }

  Real real_;
};

} // namespace tsrules
