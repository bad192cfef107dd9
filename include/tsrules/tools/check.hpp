// A balance check: numbered cases, each of which is skipped, holds or fails.
#pragma once

#include "../basics/rules.hpp"
#include "../figures/figure.hpp"

namespace tsrules::detail {

/// A filter whose figure is missing cannot tell whether the case counts, so the case fails.
struct Outcome {
  bool matched;
  Verdict verdict;

  [[nodiscard]] constexpr bool fails() const { return matched && !static_cast<bool>(verdict); }
};

constexpr Verdict as_verdict(const Verdict& verdict) { return verdict; }
template <class Condition>
constexpr Verdict as_verdict(const Condition& condition) {
  return {static_cast<bool>(condition)};
}

/// `condition` runs only if the filter passes, so it can count on what the filter has tested.
template <class Filter>
constexpr Outcome outcome(const Filter& filter, auto condition) {
  if (filter) return {true, as_verdict(condition())};
  if constexpr (std::is_same_v<Filter, Verdict>) return {!filter.reason().empty(), filter};
  else return {false, {}};
}

template <class Judge>
struct SingleCheck {
  std::string_view title;
  Judge judge;

  [[nodiscard]] constexpr std::size_t size() const { return 1; }
  [[nodiscard]] constexpr Outcome run(std::size_t /*number*/) const { return outcome(true, judge); }
  constexpr void for_each_subject(std::size_t /*number*/, auto /*visit*/) const {}
};

template <class Range, class Judge>
struct EachCheck {
  std::string_view title;
  Range range;
  Judge judge;

  [[nodiscard]] constexpr std::size_t size() const { return range.size(); }
  [[nodiscard]] constexpr Outcome run(std::size_t number) const { return judge(range[number]); }
  constexpr void for_each_subject(std::size_t number, auto visit) const { visit(range[number]); }
};

template <class Left, class Right, class Judge>
struct PairCheck {
  std::string_view title;
  Left left;
  Right right;
  Judge judge;
  std::size_t width;

  constexpr PairCheck(std::string_view name, Left attackers, Right targets, Judge rule)
      : title{name}, left{attackers}, right{targets}, judge{rule}, width{targets.size()} {}

  [[nodiscard]] constexpr std::size_t size() const { return left.size() * width; }
  [[nodiscard]] constexpr Outcome run(std::size_t number) const {
    return judge(left[number / width], right[number % width]);
  }
  constexpr void for_each_subject(std::size_t number, auto visit) const {
    visit(left[number / width]);
    visit(right[number % width]);
  }
};

template <class Judge>
SingleCheck(std::string_view, Judge) -> SingleCheck<Judge>;
template <class Range, class Judge>
EachCheck(std::string_view, Range, Judge) -> EachCheck<Range, Judge>;

} // namespace tsrules::detail
