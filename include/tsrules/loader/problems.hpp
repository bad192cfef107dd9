// What `apply_ini` could not use.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace tsrules {

struct Problem {
  /// From 1.
  int line;
  const char* message;
  /// The whole text was refused, and the copy is as it was. There is then no other problem.
  bool is_refusal = false;
};

/// In the order of their lines, and 10,000 at most.
struct Problems : std::vector<Problem> {
  [[nodiscard]] constexpr bool refused() const { return !empty() && front().is_refusal; }

  constexpr void note(int line, const char* message) {
    if (!refused() && size() < 10'000) push_back({line, message});
  }

  constexpr void refuse(int line, const char* message) {
    if (!refused()) assign(1, {line, message, true});
  }

  // NOLINTBEGIN(modernize-use-ranges): clang 14 cannot compile libstdc++'s range algorithms
  constexpr void keep_one_a_line() {
    std::sort(begin(), end(), [](const Problem& a, const Problem& b) { return a.line < b.line; });
    const auto same_line = [](const Problem& a, const Problem& b) { return a.line == b.line; };
    erase(std::unique(begin(), end(), same_line), end());
  }
  // NOLINTEND(modernize-use-ranges)
};

} // namespace tsrules
