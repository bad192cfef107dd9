// Runs a check at compile time, within the default step limits, and turns a failure into a type
// whose name is the message. `Make` is a lambda that returns the check.
#pragma once

#include "wording.hpp"

#include <utility>

namespace tsrules {

/// Text that a compile error prints. Every character is written, or clang 19 prints some as
/// numbers.
template <std::size_t Size>
struct Say {
  char text[Size];
};

/// Does not convert to bool, so the compiler prints it on the user's line.
template <Say... phrases>
struct failed {};

namespace detail {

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

template <class Make>
inline constexpr auto check_of = Make{}();

template <class Make>
constexpr Tally tally_of(std::size_t begin, std::size_t end) {
  Tally tally;
  for (std::size_t number = begin; number < end; ++number) {
    const Outcome result = check_of<Make>.run(number);
    if (result.matched) tally = tally + Tally{1, result.fails() ? 1U : 0U, number};
  }
  return tally;
}

/// Step limits apply to each constant expression, so the cases are run in blocks of this size.
inline constexpr std::size_t cases_at_once = 64;

template <class Make, std::size_t begin, std::size_t end>
struct Cases {};

/// Chosen if the cases make one block that is a constant expression.
template <class Make, std::size_t begin, std::size_t end,
          std::enable_if_t<end - begin <= cases_at_once, int> = 0,
          Tally found = tally_of<Make>(begin, end)>
constexpr Tally sweep(Cases<Make, begin, end> /*cases*/, int /*preferred*/) {
  return found;
}

/// Otherwise they are halved, if need be until one case is to blame.
template <class Make, std::size_t begin, std::size_t end>
constexpr Tally sweep(Cases<Make, begin, end> /*cases*/, long /*fallback*/) {
  if constexpr (end - begin == 1) {
    return {1, 1, begin, true};
  } else {
    constexpr std::size_t middle = begin + (end - begin) / 2;
    constexpr Tally first = sweep(Cases<Make, begin, middle>{}, 0);
    if constexpr (first.stuck) {
      return first;
    } else {
      constexpr Tally second = sweep(Cases<Make, middle, end>{}, 0);
      return first + second;
    }
  }
}

template <class Make>
inline constexpr Tally tally = sweep(Cases<Make, 0, check_of<Make>.size()>{}, 0);

template <class Make>
inline constexpr bool holds = tally<Make>.matched > 0 && tally<Make>.failures == 0;

template <class Make>
constexpr Sentence explain() {
  constexpr Tally found = tally<Make>;
  if (found.failures == 0) return matches_nothing(check_of<Make>);
  Sentence sentence = about_case(check_of<Make>, found.first_failure);
  if (found.stuck) return sentence << cannot_be_worked_out;
  describe(sentence, check_of<Make>.run(found.first_failure).verdict);
  if (found.failures > 1)
    (sentence.next(", ") << "and ").number(static_cast<double>(found.failures - 1), 1) << " more";
  return sentence;
}

template <class Make>
inline constexpr Sentence explanation = explain<Make>();

template <class Make, std::size_t number>
constexpr auto phrase() {
  constexpr std::string_view text = explanation<Make>.phrase(number);
  Say<text.size() + 1> said{};
  for (std::size_t i = 0; i <= text.size(); ++i) said.text[i] = i < text.size() ? text[i] : '\0';
  return said;
}

/// clang prints template arguments as they are spelled, so they pass through here as values.
template <Say... phrases>
constexpr auto fail() {
  return failed<phrases...>{};
}

/// `true`, or a `failed<...>`.
template <class Make>
constexpr auto check(Make /*make*/) {
  if constexpr (holds<Make>) {
    return true;
  } else {
    return []<std::size_t... numbers>(std::index_sequence<numbers...>) {
      return fail<phrase<Make, numbers>()...>();
    }(std::make_index_sequence<explanation<Make>.phrases()>{});
  }
}

template <class Make>
constexpr bool passes(Make /*make*/) {
  return holds<Make>;
}

template <class Make>
constexpr Sentence message(Make /*make*/) {
  return explanation<Make>;
}

} // namespace detail
} // namespace tsrules
