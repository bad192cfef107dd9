// A number, an interval or the reason why there is neither.
#pragma once

#include "../basics/real.hpp"

#include <initializer_list>
#include <string_view>

namespace tsrules {

struct Verdict;

/// What is known of a quantity. Arithmetic works on intervals, and passes a reason on.
class Figure {
public:
  /// The `greatest()` of a best case that has no upper end. Its negative is an open lower end.
  static constexpr double unbounded = detail::enormous;

  constexpr Figure() = default;

  template <class Number>
    requires std::is_arithmetic_v<Number>
  constexpr Figure(Number number) : least_{static_cast<double>(number)}, greatest_{least_} {
    if constexpr (std::is_floating_point_v<Number>)
      if (!Real{least_}.is_finite()) *this = missing("undefined: it is not finite");
  }

  constexpr explicit Figure(Real real) : Figure{real.value()} {}

  /// Somewhere from one end to the other, in either order. Equal ends make it a number.
  static constexpr Figure range(double a, double b) { return {min(a, b), max(a, b), false}; }
  /// A best case of something of which less is better, such as a time.
  static constexpr Figure at_least(double least) { return {least, unbounded, true}; }
  /// A best case of something of which more is better, such as a rate.
  static constexpr Figure at_most(double greatest) { return {0, greatest, true}; }

  /// `reason` starts with "undefined: " or "not modelled: ".
  static constexpr Figure missing(const char* reason) {
    Figure figure;
    figure.reason_ = reason;
    return figure;
  }

  /// Whether it is one exact number.
  [[nodiscard]] constexpr bool defined() const { return *reason_ == '\0' && least_ == greatest_; }
  /// Whether it is a number or an interval.
  [[nodiscard]] constexpr bool known() const { return *reason_ == '\0'; }
  [[nodiscard]] constexpr bool is_best_case() const { return best_case_ && least_ != greatest_; }

  /// An interval is no value, so it gives `other` too.
  [[nodiscard]] constexpr double value_or(double other) const { return defined() ? least_ : other; }
  /// The ends of a known figure.
  [[nodiscard]] constexpr double least() const { return least_; }
  [[nodiscard]] constexpr double greatest() const { return greatest_; }
  /// Empty if it is known.
  [[nodiscard]] constexpr std::string_view reason() const { return reason_; }

  friend constexpr Figure operator-(const Figure& a) { return 0 - a; }
  friend constexpr Figure operator+(const Figure& a, const Figure& b) {
    return combined(a, b, [](double x, double y) {
      return is_open(x) ? x : is_open(y) ? y : (Real{x} + y).value();
    });
  }
  friend constexpr Figure operator-(const Figure& a, const Figure& b) { return a + b * -1; }
  friend constexpr Figure operator*(const Figure& a, const Figure& b) {
    return combined(a, b, [](double x, double y) {
      if (x == 0 || y == 0) return 0.0;
      return is_open(x) || is_open(y) ? open_end((x < 0) != (y < 0)) : (Real{x} * y).value();
    });
  }
  friend constexpr Figure operator/(const Figure& a, const Figure& b) {
    // A divisor that only reaches down to 0, as a best case does, leaves the quotient an open end.
    const bool by_zero = Real{b.greatest_}.is_negligible() || (b.least_ < 0 && b.greatest_ > 0);
    if (by_zero && a.known() && b.known()) return missing("undefined: a division by zero");
    return combined(a, b, [](double x, double y) {
      if (x == 0 || is_open(y)) return 0.0;
      return is_open(x) || Real{y}.is_negligible() ? open_end((x < 0) != (y < 0))
                                                   : (Real{x} / y).value();
    });
  }

private:
  constexpr Figure(double least, double greatest, bool best_case)
      : least_{least}, greatest_{greatest}, best_case_{best_case} {}

  static constexpr bool is_open(double end) { return end == unbounded || end == -unbounded; }
  static constexpr double open_end(bool negative) { return negative ? -unbounded : unbounded; }

  /// Each operation is monotone in each operand, so the ends of its result come from theirs.
  static constexpr Figure combined(const Figure& a, const Figure& b,
                                   double (*operation)(double, double)) {
    if (*a.reason_ != '\0') return a;
    if (*b.reason_ != '\0') return b;
    const double first = operation(a.least_, b.least_);
    if (a.least_ == a.greatest_ && b.least_ == b.greatest_) return first;
    Figure result{first, first, a.best_case_ || b.best_case_};
    for (const double end : {operation(a.least_, b.greatest_), operation(a.greatest_, b.least_),
                             operation(a.greatest_, b.greatest_)}) {
      result.least_ = min(result.least_, end);
      result.greatest_ = max(result.greatest_, end);
    }
    return result;
  }

  double least_ = 0;
  double greatest_ = 0;
  const char* reason_ = "";
  bool best_case_ = false;

  friend struct Verdict;
};

/// `a / b` with nothing dropped, which dividing two ints would.
constexpr Figure ratio(const Figure& a, const Figure& b) { return a / b; }

///     cells_per_second(top_speed(game::rules, unit))
constexpr Figure cells_per_second(const Figure& leptons_per_frame) {
  return leptons_per_frame * frames_per_second / leptons_per_cell;
}

constexpr Figure cells(const Figure& leptons) { return leptons / leptons_per_cell; }
constexpr Figure seconds(const Figure& frames) { return frames / frames_per_second; }

} // namespace tsrules
