// A number that may be missing for a reason, and comparisons that remember what they compared.
#pragma once

#include "../basics/real.hpp"

#include <string_view>

namespace tsrules {

/// A number, or the reason why there is none. Arithmetic passes the reason on, and no comparison
/// with a missing figure holds.
class Figure {
public:
  constexpr Figure() = default;

  template <class Number>
    requires std::is_arithmetic_v<Number>
  constexpr Figure(Number number) : Figure{Real{static_cast<double>(number)}} {}

  constexpr explicit Figure(Real real)
      : value_{real.value()}, reason_{real.is_finite() ? "" : "undefined: it is not finite"} {}

  /// `reason` starts with "undefined: " or "not modelled: ".
  static constexpr Figure missing(const char* reason) {
    Figure figure;
    figure.reason_ = reason;
    return figure;
  }

  [[nodiscard]] constexpr bool defined() const { return *reason_ == '\0'; }
  [[nodiscard]] constexpr double value_or(double other) const { return defined() ? value_ : other; }
  /// Empty if it is defined.
  [[nodiscard]] constexpr std::string_view reason() const { return reason_; }

  friend constexpr Figure operator+(Figure a, Figure b) {
    return combined(a, b, Real{a.value_} + b.value_);
  }
  friend constexpr Figure operator-(Figure a, Figure b) {
    return combined(a, b, Real{a.value_} - b.value_);
  }
  friend constexpr Figure operator*(Figure a, Figure b) {
    return combined(a, b, Real{a.value_} * b.value_);
  }
  friend constexpr Figure operator/(Figure a, Figure b) {
    if (b.defined() && Real{b.value_}.is_negligible()) b = missing("undefined: a division by zero");
    return combined(a, b, b.defined() ? Real{a.value_} / b.value_ : 0);
  }

private:
  static constexpr Figure combined(Figure a, Figure b, Real result) {
    return !a.defined() ? a : !b.defined() ? b : Figure{result};
  }

  double value_ = 0;
  const char* reason_ = "";
};

/// The result of comparing figures. It converts to bool; a balance check also reads why.
struct Verdict {
  bool is_true = false;
  Figure value{};
  const char* relation = ""; ///< Empty for a plain bool, which has nothing more to tell.
  Figure limit{};
  const char* conjunction = ""; ///< What joins a second limit to the first, if there is one.
  Figure second_limit{};
  bool negated = false;

  /// The reason of the first figure that is missing, or nothing.
  [[nodiscard]] constexpr std::string_view reason() const {
    return !value.defined() ? value.reason() : (limit + second_limit).reason();
  }

  constexpr operator bool() const {
    return is_true != negated && value.defined() && limit.defined() && second_limit.defined();
  }

  constexpr Verdict operator!() const {
    Verdict opposite = *this;
    opposite.negated = !negated;
    return opposite;
  }
};

constexpr Verdict below(Figure value, Figure limit) {
  return {value.value_or(0) < limit.value_or(0), value, "below", limit};
}
constexpr Verdict above(Figure value, Figure limit) {
  return {value.value_or(0) > limit.value_or(0), value, "above", limit};
}
constexpr Verdict at_most(Figure value, Figure limit) {
  return {value.value_or(0) <= limit.value_or(0), value, "at most", limit};
}
constexpr Verdict at_least(Figure value, Figure limit) {
  return {value.value_or(0) >= limit.value_or(0), value, "at least", limit};
}
constexpr Verdict exactly(Figure value, Figure wanted) {
  return {value.value_or(0) == wanted.value_or(0), value, "exactly", wanted};
}

/// Both ends included.
constexpr Verdict between(Figure value, Figure least, Figure greatest) {
  return {
      at_least(value, least) && at_most(value, greatest), value, "between", least, "and", greatest};
}

/// `value` differs from `wanted` by `tolerance` at most.
constexpr Verdict within(Figure tolerance, Figure value, Figure wanted) {
  return {between(value, wanted - tolerance, wanted + tolerance),
          value,
          "within",
          tolerance,
          "of",
          wanted};
}

constexpr Verdict operator<(Figure a, Figure b) { return below(a, b); }
constexpr Verdict operator>(Figure a, Figure b) { return above(a, b); }
constexpr Verdict operator<=(Figure a, Figure b) { return at_most(a, b); }
constexpr Verdict operator>=(Figure a, Figure b) { return at_least(a, b); }
constexpr Verdict operator==(Figure a, Figure b) { return exactly(a, b); }
constexpr Verdict operator!=(Figure a, Figure b) { return !exactly(a, b); }

} // namespace tsrules
