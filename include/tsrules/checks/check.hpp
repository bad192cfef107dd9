// A balance check: numbered cases, each of which is skipped, holds or fails.
#pragma once

#include "../figures/match.hpp"
#include "../figures/verdict.hpp"
#include "memo.hpp"
#include "misleading.hpp"

namespace tsrules::detail {

/// Stands in for a range that a check does not have.
struct NoRange {
  struct Nothing {};
  static constexpr Nothing nothing{};

  static constexpr std::size_t size() { return 1; }
  constexpr const Nothing& operator[](std::size_t /*position*/) const { return nothing; }
};

struct Tally {
  std::size_t matched = 0;
  std::size_t failures = 0;
  std::size_t first_failure = 0;
  /// The first failure is no constant expression, and the cases after it were not run.
  bool stuck = false;

  friend constexpr Tally operator+(Tally a, Tally b) {
    const Tally& first = a.failures > 0 ? a : b;
    return {a.matched + b.matched, a.failures + b.failures, first.first_failure, first.stuck};
  }
};

/// A filter and a condition, each a function of a left and a right subject.
template <class FilterFunction, class ConditionFunction>
struct Tests {
  using Filter = FilterFunction;
  using Condition = ConditionFunction;

  constexpr Tests(Filter /*filter*/, Condition /*condition*/) {}

  /// Calls `use` with the result that makes the case fail. The condition runs only if the filter
  /// passes, so it can count on what the filter has tested.
  static constexpr void with_failure(const auto& left, const auto& right, auto use) {
    if constexpr (std::is_same_v<decltype(Filter{}(left, right)), Verdict>)
      if (const Verdict filter = Filter{}(left, right); !filter.is_true) return use(filter);
    use(Condition{}(left, right));
  }
};

/// The cases are each left subject with each right one, row by row. `Eager` has the same tests,
/// with the `&&` and `||` of `eager`.
template <class LeftRange, class RightRange, class Plain, class Eager>
struct Check {
  using Left = std::remove_cvref_t<decltype(std::declval<LeftRange>()[std::size_t{}])>;
  using Right = std::remove_cvref_t<decltype(std::declval<RightRange>()[std::size_t{}])>;
  using PlainTests = Plain;
  using EagerTests = Eager;
  static constexpr bool is_over_pairs = !std::is_same_v<LeftRange, NoRange>;

  std::string_view title;
  std::string_view filter_text;
  std::string_view condition_text;
  LeftRange left;
  RightRange right;
  std::size_t width = right.size();
  std::size_t size = left.size() * width;

  constexpr Check(std::string_view name, std::string_view filter, std::string_view condition,
                  const LeftRange& lefts, const RightRange& rights, Plain /*tests*/,
                  Eager /*tests*/)
      : title{name}, filter_text{filter}, condition_text{condition}, left{lefts}, right{rights} {}

  constexpr void for_each_subject(std::size_t number, auto visit) const {
    if constexpr (is_over_pairs) visit(left[number / width]);
    if constexpr (!std::is_same_v<RightRange, NoRange>) visit(right[number % width]);
  }

  template <class Which>
  constexpr void with_failure(std::size_t number, auto use) const {
    Which::with_failure(left[number / width], right[number % width], use);
  }

  /// Calls `use` with the left subject of a row, as the tests are to see it.
  constexpr void with_left(std::size_t row, Memo& memo, auto use) const {
    if constexpr (std::is_same_v<Left, ObjectType> && std::is_same_v<Right, ObjectType>)
      use(Remembering{left[row], &left[row], &memo});
    else use(left[row]);
  }

  /// Runs the cases from `number` up to `end`, which are in one row. `rights` points at the right
  /// subject of the first. `on_failure` is called with each failure's number.
  static constexpr void run(const auto& subject, const Right* const* rights, auto& number,
                            std::size_t end, Tally& tally, auto on_failure) {
    constexpr typename Plain::Filter filter{};
    constexpr typename Plain::Condition condition{};
    using Result = decltype(condition(subject, **rights));
    // This loop makes as few calls as it can, as the compiler's evaluator pays for each.
    for (; number < end; number = number + 1, ++rights) {
      bool holds = true;
      if constexpr (std::is_same_v<decltype(filter(subject, **rights)), Verdict>) {
        // An undecided filter cannot tell whether the case counts, so the case fails.
        const Verdict passes = filter(subject, **rights);
        if (passes.is_false) continue;
        holds = passes.is_true;
      } else if (!filter(subject, **rights)) {
        continue;
      }
      ++tally.matched;
      if constexpr (std::is_same_v<Result, Verdict>)
        holds = holds && condition(subject, **rights).is_true;
      else if constexpr (is_a_test<Result>)
        holds = holds && static_cast<bool>(condition(subject, **rights));
      if (!holds) on_failure(std::size_t{number});
    }
  }

  /// A number alone would count as true unless it is 0.
  template <class Result>
  static constexpr bool is_a_test =
      std::is_same_v<Result, bool> ||
      (std::is_class_v<Result> && std::is_constructible_v<bool, Result>);

  /// What to write instead of a check that would mislead, or nothing.
  static constexpr std::string_view refusal(std::string_view filter, std::string_view condition) {
    for (const std::string_view text : {filter, condition})
      if (const std::string_view advice = ExpressionReader{text}.advice; !advice.empty())
        return advice;
    if (!is_a_test<decltype(typename Plain::Condition{}(std::declval<Left>(),
                                                        std::declval<Right>()))>)
      return "the condition is a value, and not a test; compare it, as in above(unit.cost, 0)";
    return "";
  }
};

/// An `&&` and an `||` that pass an undecided verdict on. They run both sides, so they serve only
/// to explain a case at which the built-in ones have stopped.
namespace eager {

template <class A, class B>
concept Joins = std::is_same_v<A, Verdict> || std::is_same_v<B, Verdict>;

constexpr Verdict as_verdict(const Verdict& verdict) { return verdict; }
constexpr Verdict as_verdict(const auto& test) {
  return {static_cast<bool>(test), !static_cast<bool>(test)};
}

template <class A, class B>
  requires Joins<A, B>
constexpr Verdict operator&&(const A& a, const B& b) {
  return as_verdict(a).is_true ? as_verdict(b) : as_verdict(a);
}

template <class A, class B>
  requires Joins<A, B>
constexpr Verdict operator||(const A& a, const B& b) {
  return as_verdict(a).is_false ? as_verdict(b) : as_verdict(a);
}

} // namespace eager
} // namespace tsrules::detail
