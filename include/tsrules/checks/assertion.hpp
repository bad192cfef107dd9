// Turns a check that fails at compile time into a type whose name is the message.
#pragma once

#include "sweep.hpp"
#include "wording.hpp"

#include <utility>

namespace tsrules {

/// Text that a compile error prints. Every character is written, or clang 19 prints some as
/// numbers.
template <std::size_t Size>
struct Message {
  char text[Size];
};

/// Does not convert to bool, so the compiler prints it on the user's line.
template <Message... phrases>
struct failed {};

namespace detail {

template <class Make>
inline constexpr bool holds = tally<Make>.matched > 0 && tally<Make>.failures == 0;

/// The undecided verdict at which a case has stopped, if that is why it did.
template <class Make>
constexpr Verdict eager_verdict() {
  Verdict found{true};
  using Eager = typename decltype(Make{}())::EagerTests;
  check_of<Make>.template with_failure<Eager>(tally<Make>.first_failure,
                                              [&]<class Result>(const Result& result) {
                                                if constexpr (std::is_same_v<Result, Verdict>)
                                                  found = result;
                                              });
  return found;
}

template <class Make>
concept StoppedAtAVerdict = tally<Make>.stuck && requires {
  typename std::enable_if_t<!eager_verdict<Make>().is_true && !eager_verdict<Make>().is_false>;
};

template <class Make>
constexpr Sentence explain() {
  constexpr Tally found = tally<Make>;
  constexpr auto& check = check_of<Make>;
  if (!refusal<Make>.empty()) return about_check(check) << refusal<Make>;
  if (found.failures == 0) return about_check(check) << matches_nothing;
  Sentence sentence = about_case(check, found.first_failure);
  if constexpr (StoppedAtAVerdict<Make>) {
    describe(sentence, eager_verdict<Make>());
  } else if (found.stuck) {
    sentence << "cannot be worked out: the next error says why";
  } else {
    using Plain = typename decltype(Make{}())::PlainTests;
    check.template with_failure<Plain>(found.first_failure,
                                       [&](const auto& result) { describe(sentence, result); });
    if (found.failures > 1)
      (sentence.next(", ") << "and ").number(static_cast<double>(found.failures - 1), 1) << " more";
  }
  return sentence;
}

/// Runs the case that is no constant expression once more, so that the compiler gives its reason.
template <class Make>
constexpr bool can_be_worked_out(Make /*make*/) {
  if constexpr (tally<Make>.stuck && !StoppedAtAVerdict<Make>)
    tally_of<Make>(tally<Make>.first_failure, tally<Make>.first_failure + 1);
  return true;
}

template <class Make>
inline constexpr Sentence explanation = explain<Make>();

template <class Make, std::size_t number>
constexpr auto phrase() {
  constexpr std::string_view text = explanation<Make>.phrase(number);
  Message<text.size() + 1> message{};
  for (std::size_t i = 0; i <= text.size(); ++i) message.text[i] = i < text.size() ? text[i] : '\0';
  return message;
}

/// clang prints template arguments as they are spelled, so they pass through here as values.
template <Message... phrases>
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
constexpr Sentence sentence_of(Make /*make*/) {
  return explanation<Make>;
}

} // namespace detail
} // namespace tsrules
