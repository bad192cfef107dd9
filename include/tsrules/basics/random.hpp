// The engine's scenario random generator, and what evaluators ask of any generator.
#pragma once

#include "units.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>

namespace tsrules {

/// `draw(least, greatest)` gives a whole number between the two, both included.
template <class T>
concept RandomSource = requires(T& source) { static_cast<int>(source.draw(0, 2)); };

/// Always draws the lower bound plus `roll`. Every draw of a reload has three results, so rolls 0,
/// 1 and 2 are equally likely.
struct FixedRoll {
  int roll = 0;

  [[nodiscard]] TSRULES_INLINE constexpr int draw(int least, int /*greatest*/) const {
    return least + roll;
  }
};

/// Gives the engine's sequence from the same start value.
class Random {
public:
  constexpr explicit Random(std::uint32_t start) {
    for (std::uint32_t n = 0; n < size; ++n) words_[n] = scrambled(start, n);
  }

  TSRULES_INLINE constexpr std::uint32_t step() {
    if (next_ == size) start_lap();
    return words_[next_++];
  }

  /// Takes one step or more, or none if the bounds are equal. They may come in either order.
  TSRULES_INLINE constexpr int draw(int a, int b) {
    if (a == b) return a;
    const auto least = static_cast<std::uint32_t>(min(a, b));
    const auto width = static_cast<std::uint32_t>(max(a, b)) - least;
    const std::uint32_t mask = UINT32_MAX >> std::countl_zero(width);
    std::uint32_t offset = step() & mask;
    while (offset > width) offset = step() & mask;
    return static_cast<int>(least + offset);
  }

  /// The results of `count` calls of `draw(0, 2)`, with no branch to mispredict: every step is
  /// stored, and the next one overwrites it if the draw would have rejected it.
  constexpr void draw_rolls(std::uint8_t* rolls, std::size_t count) {
    for (std::size_t drawn = 0; drawn < count;) {
      if (next_ == size) start_lap();
      std::uint32_t next = next_;
      for (; next < size && drawn < count; ++next) {
        const std::uint32_t roll = words_[next] & 3;
        rolls[drawn] = static_cast<std::uint8_t>(roll);
        drawn += roll != 3 ? 1 : 0;
      }
      next_ = next;
    }
  }

  /// Whether both will give the same sequence from here on, with the same history of steps.
  friend constexpr bool operator==(const Random&, const Random&) = default;

private:
  static constexpr std::uint32_t size = 250;
  static constexpr std::uint32_t lag = 103;

  /// The engine changes one word a step. Changing all of them at once gives the same words.
  TSRULES_OUT_OF_LINE constexpr void start_lap() {
    mix(0, lag, size - lag);
    mix(size - lag, 0, lag);
    next_ = 0;
  }

  /// In two loops, as g++ at -O2 vectorises only one that leaves no remainder.
  TSRULES_INLINE constexpr void mix(std::size_t to, std::size_t from, std::size_t count) {
    for (std::size_t n = 0; n < count / 4 * 4; ++n) words_[to + n] ^= words_[from + n];
    for (std::size_t n = count / 4 * 4; n < count; ++n) words_[to + n] ^= words_[from + n];
  }

  static constexpr std::uint32_t signed_top_half(std::uint32_t word) {
    return static_cast<std::uint32_t>(static_cast<std::int32_t>(word) >> 16);
  }

  static constexpr std::uint32_t scrambled(std::uint32_t x, std::uint32_t y) {
    constexpr std::uint32_t before[] = {0xBAA96887, 0x1E17D32C, 0x03BCDC3C, 0x0F33D1B2};
    constexpr std::uint32_t after[] = {0x4B0F3B58, 0xE874F0C3, 0x6955C5A6, 0x55A7CA46};
    for (int round = 0; round < 4; ++round) {
      const std::uint32_t low = (y ^ before[round]) & 0xFFFF;
      const std::uint32_t high = signed_top_half(y ^ before[round]);
      const std::uint32_t mixed = low * low - high * high - 1;
      const std::uint32_t swapped = signed_top_half(mixed) | mixed << 16; // not a true rotation
      const std::uint32_t next = x ^ ((swapped ^ after[round]) + low * high);
      x = y;
      y = next;
    }
    return y;
  }

  std::uint32_t words_[size]{};
  std::uint32_t next_ = size;
};

} // namespace tsrules
