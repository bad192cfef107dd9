// Runs a check at compile time, within the default step limits. `Make` is a lambda that returns it.
#pragma once

#include "check.hpp"

namespace tsrules::detail {

template <class Make>
inline constexpr auto check_of = Make{}();

template <class Make>
inline constexpr std::string_view refusal =
    decltype(Make{}())::refusal(check_of<Make>.filter_text, check_of<Make>.condition_text);

/// Found once, and not in every row.
template <class Make>
inline constexpr auto right_subjects = [] {
  std::array<const typename decltype(Make{}())::Right*, check_of<Make>.width> subjects{};
  auto* subject = subjects.data();
  for (std::size_t position = 0; position < check_of<Make>.width; ++position)
    subject[position] = &check_of<Make>.right[position];
  return subjects;
}();

template <class Make>
constexpr Tally tally_of(std::size_t begin, std::size_t end) {
  constexpr auto& check = check_of<Make>;
  Tally tally;
  if (begin == end) return tally;
  Memo memo;
  check.with_left(begin / check.width, memo, [&](const auto& subject) {
    check.run(subject, right_subjects<Make>.data() + begin % check.width, begin, end, tally,
              [&](std::size_t number) {
                if (tally.failures++ == 0) tally.first_failure = number;
              });
  });
  return tally;
}

/// Step limits apply to each constant expression, so the cases are run in blocks. Pairs share most
/// of their work within a row, so their blocks are longer.
template <class Make>
constexpr bool is_one_block(std::size_t begin, std::size_t end) {
  constexpr auto& check = check_of<Make>;
  return begin == end || (begin / check.width == (end - 1) / check.width &&
                          end - begin <= (check.is_over_pairs ? 512 : 64));
}

/// Between two rows, if the cases are in more than one.
constexpr std::size_t middle_of(std::size_t begin, std::size_t end, std::size_t width) {
  const std::size_t rows = (end - begin + width - 1) / width;
  return begin + (rows > 1 ? rows / 2 * width : (end - begin) / 2);
}

template <class Make, std::size_t begin, std::size_t end>
struct Cases {};

/// Chosen if the cases make one block that is a constant expression.
template <class Make, std::size_t begin, std::size_t end,
          std::enable_if_t<is_one_block<Make>(begin, end), int> = 0,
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
    constexpr std::size_t middle = middle_of(begin, end, check_of<Make>.width);
    constexpr Tally first = sweep(Cases<Make, begin, middle>{}, 0);
    if constexpr (first.stuck) {
      return first;
    } else {
      constexpr Tally second = sweep(Cases<Make, middle, end>{}, 0);
      return first + second;
    }
  }
}

/// Of the first `most` cases. A check that is refused runs none.
template <class Make, std::size_t most = SIZE_MAX>
inline constexpr Tally tally =
    sweep(Cases<Make, 0, refusal<Make>.empty() ? min(check_of<Make>.size, most) : 0>{}, 0);

} // namespace tsrules::detail
