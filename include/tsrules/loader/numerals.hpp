// Numbers as the C runtime reads them: as much of the text as fits. The generator's
// `schema/numerals.py` has the same.
#pragma once

#include "../basics/real.hpp"
#include "../basics/text.hpp"

#include <string_view>
#include <vector>

namespace tsrules::detail {

/// A cursor over text.
struct Scanner {
  std::string_view rest;

  constexpr bool take(std::string_view any_of) {
    if (rest.empty() || any_of.find(rest.front()) == std::string_view::npos) return false;
    rest.remove_prefix(1);
    return true;
  }

  constexpr void skip(std::string_view any_of) {
    while (take(any_of)) {
    }
  }

  /// Returns whether the number is negative.
  constexpr bool take_sign() { return !take("+") && take("-"); }

  constexpr std::string_view take_digits(int base) {
    std::size_t length = 0;
    while (length < rest.size() && digit_value(rest[length]) < base) ++length;
    const std::string_view digits = rest.substr(0, length);
    rest.remove_prefix(length);
    return digits;
  }

  constexpr bool take_hexadecimal_prefix() {
    if (!rest.starts_with("0x") && !rest.starts_with("0X")) return false;
    rest.remove_prefix(2);
    return true;
  }

  /// 16 for what is no digit.
  static constexpr int digit_value(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : 16;
  }
};

inline constexpr std::string_view white_space = " \t\n\v\f\r";

/// As `atoi`, saturating.
constexpr int decimal(std::string_view text) {
  Scanner scanner{text};
  scanner.skip(white_space);
  const bool negative = scanner.take_sign();
  std::int64_t size = 0;
  for (const char digit : scanner.take_digits(10))
    size = min(size * 10 + (digit - '0'), std::int64_t{1} << 31);
  return static_cast<int>(negative ? -size : min(size, INT32_MAX));
}

/// A whole number of any size, with the least word first and no leading zero.
class BigNumber {
public:
  constexpr void multiply_and_add(std::uint32_t factor, std::uint32_t carry) {
    for (std::uint32_t& word : words_) {
      const std::uint64_t product = std::uint64_t{word} * factor + carry;
      word = static_cast<std::uint32_t>(product);
      carry = static_cast<std::uint32_t>(product >> 32);
    }
    if (carry != 0) words_.push_back(carry);
  }

  /// Multiplies by `radix` to the `power`, for a radix of up to 10.
  constexpr void scale(std::uint32_t radix, std::int64_t power) {
    while (power > 0) {
      std::uint32_t factor = 1;
      for (; power > 0 && factor < UINT32_MAX / 10; --power) factor *= radix;
      multiply_and_add(factor, 0);
    }
  }

  /// Subtracts `other` if that is no greater, and says whether it was.
  constexpr bool try_subtract(const BigNumber& other) {
    if (is_below(other)) return false;
    std::uint64_t borrow = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const std::uint64_t difference =
          words_[i] - borrow - (i < other.words_.size() ? other.words_[i] : 0);
      words_[i] = static_cast<std::uint32_t>(difference);
      borrow = difference >> 63;
    }
    while (!words_.empty() && words_.back() == 0) words_.pop_back();
    return true;
  }

  [[nodiscard]] constexpr bool is_below(const BigNumber& other) const {
    if (words_.size() != other.words_.size()) return words_.size() < other.words_.size();
    for (std::size_t i = words_.size(); i-- > 0;)
      if (words_[i] != other.words_[i]) return words_[i] < other.words_[i];
    return false;
  }

  [[nodiscard]] constexpr int bits() const {
    return words_.empty() ? 0
                          : static_cast<int>(words_.size() * 32) - std::countl_zero(words_.back());
  }

private:
  std::vector<std::uint32_t> words_;
};

struct Numeral {
  bool is_present = false;
  bool is_finite = true;
  double value = 0;
};

/// The positive fraction `top / bottom`, rounded once to nearest, by long division.
template <class Float>
constexpr Numeral rounded(BigNumber top, BigNumber bottom) {
  constexpr bool is_single = sizeof(Float) == 4;
  constexpr int digits = is_single ? 24 : 53;
  constexpr int least_power = is_single ? -149 : -1074;
  int power = top.bits() - bottom.bits();
  (power < 0 ? top : bottom).scale(2, max(power, -power));
  if (top.is_below(bottom)) {
    top.scale(2, 1);
    --power;
  }
  if (power > 127) return {true, false};
  const int last = max(power - digits + 1, least_power);
  if (power < last - 1) return {true};
  std::uint64_t kept = 0;
  for (; power >= last - 1; --power, top.scale(2, 1))
    kept = kept * 2 + (top.try_subtract(bottom) ? 1 : 0);
  const bool rounds_up = (kept & 1) != 0 && (top.bits() > 0 || (kept & 2) != 0);
  // The leading digit carries into the exponent, which makes subnormal numbers come out right too.
  const std::uint64_t bits = (static_cast<std::uint64_t>(last - least_power) << (digits - 1)) +
                             kept / 2 + (rounds_up ? 1 : 0);
  if constexpr (is_single)
    return bits >= 0x7F800000
               ? Numeral{true, false}
               : Numeral{true, true, std::bit_cast<float>(static_cast<std::uint32_t>(bits))};
  else return {true, true, std::bit_cast<double>(bits)};
}

/// The size of a number whose digits, before and after the point, and exponent have been found.
template <class Float>
constexpr Numeral from_digits(std::string_view whole, std::string_view fraction, int base,
                              std::int64_t exponent) {
  // More than any binary64 needs. Later digits matter only as being zero or not.
  constexpr int most_digits = 800;
  BigNumber top;
  int taken = 0;
  auto places = -static_cast<std::int64_t>(fraction.size());
  bool has_lost_digits = false;
  for (const std::string_view part : {whole, fraction}) {
    for (const char digit : part) {
      if (taken == most_digits) {
        ++places;
        has_lost_digits = has_lost_digits || digit != '0';
      } else if (taken > 0 || digit != '0') {
        top.multiply_and_add(static_cast<std::uint32_t>(base),
                             static_cast<std::uint32_t>(Scanner::digit_value(digit)));
        ++taken;
      }
    }
  }
  if (taken == 0) return {true};
  if (has_lost_digits) {
    top.multiply_and_add(static_cast<std::uint32_t>(base), 1);
    --places;
  }
  const int per_place = base == 16 ? 4 : 1;
  const std::int64_t scale = places * per_place + exponent;
  const std::int64_t size = scale + std::int64_t{taken} * per_place;
  if (size > 140) return {true, false};
  if (size < (base == 16 ? -1100 : -340)) return {true};
  BigNumber bottom;
  bottom.multiply_and_add(1, 1);
  (scale < 0 ? bottom : top).scale(base == 16 ? 2 : 10, max(scale, -scale));
  return rounded<Float>(top, bottom);
}

/// As `strtof` or `strtod`. What no binary32 could hold counts as not finite in both.
template <class Float>
constexpr Numeral number(std::string_view text) {
  Scanner scanner{text};
  scanner.skip(white_space);
  const bool negative = scanner.take_sign();
  if (same_id(scanner.rest.substr(0, 3), "inf") || same_id(scanner.rest.substr(0, 3), "nan"))
    return {true, false};
  for (const int base : {16, 10}) {
    Scanner digits = scanner;
    if (base == 16 && !digits.take_hexadecimal_prefix()) continue;
    const std::string_view whole = digits.take_digits(base);
    const std::string_view fraction =
        digits.take(".") ? digits.take_digits(base) : std::string_view{};
    if (whole.empty() && fraction.empty()) continue;
    const bool has_exponent =
        digits.take(base == 16 ? "pP" : "eE") && !Scanner{digits.rest}.take(white_space);
    Numeral found =
        from_digits<Float>(whole, fraction, base, has_exponent ? decimal(digits.rest) : 0);
    if (negative) found.value = (-Real{found.value}).value();
    return found;
  }
  return {};
}

} // namespace tsrules::detail
