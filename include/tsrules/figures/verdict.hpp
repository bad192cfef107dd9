// Comparisons of figures that remember what they compared.
#pragma once

#include "../basics/stop.hpp"
#include "figure.hpp"

namespace tsrules {

#ifdef TSRULES_LIST_OFFENDERS
namespace detail {
[[noreturn]] inline void abandon_case(const Verdict& undecided);
}
#endif

/// A comparison can be true, false, or undecided: when a figure is missing, or when it is true of
/// only part of an interval.
struct Verdict {
  bool is_true = false;
  bool is_false = false;
  Figure value{};
  const char* relation = "";
  Figure limit{};
  const char* conjunction = ""; ///< What joins a second limit to the first, if there is one.
  Figure second_limit{};
  bool negated = false;

  /// That `value` is under `limit`, or with `or_equal` not over it. `reversed` swaps the two.
  static constexpr Verdict order(const Figure& value, const char* relation, const Figure& limit,
                                 bool reversed, bool or_equal) {
    const Figure& low = reversed ? limit : value;
    const Figure& high = reversed ? value : limit;
    const bool known = *low.reason_ == '\0' && *high.reason_ == '\0';
    return {known && (or_equal ? low.greatest_ <= high.least_ : low.greatest_ < high.least_),
            known && (or_equal ? low.least_ > high.greatest_ : low.least_ >= high.greatest_), value,
            relation, limit};
  }

  /// Whether it is true over the whole of its figures. An undecided one does not hold.
  [[nodiscard]] constexpr bool holds() const { return is_true; }

  /// The reason of the first figure that is missing, or nothing.
  [[nodiscard]] constexpr std::string_view reason() const {
    return !value.known()   ? value.reason()
           : !limit.known() ? limit.reason()
                            : second_limit.reason();
  }

  /// `&&`, `||`, `!` and `?:` see only this bool, and would take an undecided verdict for a false
  /// one. So a constant expression or a check stops there instead.
  constexpr operator bool() const {
    if (is_true || is_false) return is_true;
    if (TSRULES_AT_COMPILE_TIME)
      detail::stop("a figure is missing, or meets the condition only in part");
#ifdef TSRULES_LIST_OFFENDERS
    detail::abandon_case(*this);
#endif
    return false;
  }

  constexpr Verdict operator!() const {
    return {is_false, is_true, value, relation, limit, conjunction, second_limit, !negated};
  }
};

constexpr Verdict below(const Figure& value, const Figure& limit) {
  return Verdict::order(value, "below", limit, false, false);
}
constexpr Verdict at_most(const Figure& value, const Figure& limit) {
  return Verdict::order(value, "at most", limit, false, true);
}
constexpr Verdict above(const Figure& value, const Figure& limit) {
  return Verdict::order(value, "above", limit, true, false);
}
constexpr Verdict at_least(const Figure& value, const Figure& limit) {
  return Verdict::order(value, "at least", limit, true, true);
}

/// Both ends included.
constexpr Verdict between(const Figure& value, const Figure& least, const Figure& greatest) {
  const Verdict from = at_least(value, least);
  const Verdict to = at_most(value, greatest);
  const bool known = least.known() && greatest.known();
  return {from.is_true && to.is_true,
          known && (from.is_false || to.is_false),
          value,
          "between",
          least,
          "and",
          greatest};
}

constexpr Verdict exactly(const Figure& value, const Figure& wanted) {
  const Verdict inside = between(value, wanted, wanted);
  return {inside.is_true, inside.is_false, value, "exactly", wanted};
}

/// `value` differs from `wanted` by `tolerance` at most.
constexpr Verdict within(const Figure& tolerance, const Figure& value, const Figure& wanted) {
  const Verdict inside = between(value, wanted - tolerance, wanted + tolerance);
  return {inside.is_true, inside.is_false, value, "within", tolerance, "of", wanted};
}

constexpr Verdict operator<(const Figure& a, const Figure& b) { return below(a, b); }
constexpr Verdict operator>(const Figure& a, const Figure& b) { return above(a, b); }
constexpr Verdict operator<=(const Figure& a, const Figure& b) { return at_most(a, b); }
constexpr Verdict operator>=(const Figure& a, const Figure& b) { return at_least(a, b); }
constexpr Verdict operator==(const Figure& a, const Figure& b) { return exactly(a, b); }
constexpr Verdict operator!=(const Figure& a, const Figure& b) { return !exactly(a, b); }

// `1 < figure < 5` would compare true or false with 5. Write `between(figure, 1, 5)`.
void operator<(std::same_as<Verdict> auto, const auto& write_between_instead) = delete;
void operator>(std::same_as<Verdict> auto, const auto& write_between_instead) = delete;
void operator<=(std::same_as<Verdict> auto, const auto& write_between_instead) = delete;
void operator>=(std::same_as<Verdict> auto, const auto& write_between_instead) = delete;

} // namespace tsrules
