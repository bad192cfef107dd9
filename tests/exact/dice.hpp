// Seeded inputs for property tests.
#pragma once

#include <tsrules/tsrules.hpp>

#include <vector>

class Dice {
public:
  int between(int least, int greatest) { return random_.draw(least, greatest); }
  int below(std::size_t bound) { return between(0, static_cast<int>(bound) - 1); }
  bool coin() { return between(0, 1) == 1; }
  double unit() { return between(0, 1 << 30) / double{1 << 30}; }
  tsrules::Rank rank() { return static_cast<tsrules::Rank>(below(3)); }
  const auto& one_of(const auto& range) {
    return range[static_cast<std::size_t>(below(std::size(range)))];
  }

  /// Mostly the ends of the range, and values around zero.
  int any_int() {
    constexpr int edges[] = {INT32_MIN, INT32_MIN + 1, -1, 0, 1, 2, 255, INT32_MAX - 1, INT32_MAX};
    return coin() ? one_of(edges) : static_cast<int>(random_.step()) >> below(32);
  }

  template <class T>
  std::vector<T> fill(std::size_t count, auto make) {
    std::vector<T> values;
    while (values.size() < count) values.push_back(static_cast<T>(make()));
    return values;
  }
  template <class T>
  std::vector<T> fill_below(std::size_t count, std::size_t bound) {
    return fill<T>(count, [&] { return below(bound); });
  }

private:
  tsrules::Random random_{1999};
};
