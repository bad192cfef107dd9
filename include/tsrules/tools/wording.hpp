// What a failed check says, put together in a constant expression.
#pragma once

#include "check.hpp"

namespace tsrules::detail {

/// A sentence in phrases. It has the `data` and `size` that a C++26 static_assert message needs.
class Sentence {
public:
  /// clang cuts a string in a template argument after this many characters.
  static constexpr std::size_t longest_phrase = 35;

  [[nodiscard]] constexpr const char* data() const { return chars_; }
  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr std::size_t phrases() const { return phrases_; }

  [[nodiscard]] constexpr std::string_view phrase(std::size_t number) const {
    const std::size_t end = number + 1 < phrases_ ? starts_[number + 1] : size_;
    std::string_view text{chars_ + starts_[number], end - starts_[number]};
    while (text.ends_with(' ') || text.ends_with(',') || text.ends_with(':')) text.remove_suffix(1);
    return text;
  }

  /// Starts a phrase, after the punctuation that ends the one before.
  constexpr Sentence& next(std::string_view punctuation) {
    if (size_ == 0) return *this;
    for (const char c : punctuation) put(c);
    split_at(size_);
    return *this;
  }

  /// Breaks the phrase at a space when it grows too long.
  constexpr Sentence& operator<<(std::string_view text) {
    for (const char c : text) {
      const std::string_view open{chars_ + starts_[phrases_ - 1], chars_ + size_};
      if (open.size() >= longest_phrase && c != ' ') {
        const std::size_t space = open.rfind(' ');
        split_at(space == std::string_view::npos ? size_ : size_ - open.size() + space + 1);
      }
      put(c);
    }
    return *this;
  }

  /// To this many significant digits, but never fewer than the whole part has.
  constexpr Sentence& number(double value, int digits) {
    if (value < 0) *this << "-";
    double scaled = value < 0 ? -value : value;
    int zeros = 0;
    int decimals = 0;
    double least = 1;
    for (int digit = 1; digit < digits; ++digit) least *= 10;
    for (; scaled >= 1e17; ++zeros) scaled /= 10;
    for (; scaled != 0 && scaled < least && decimals < 18; ++decimals) scaled *= 10;
    auto whole = (static_cast<std::uint64_t>(scaled * 2) + 1) / 2;
    for (; decimals > 0 && whole % 10 == 0; --decimals) whole /= 10;

    char text[24]{};
    std::size_t start = sizeof text;
    for (int place = 0; whole > 0 || place <= decimals; ++place, whole /= 10) {
      if (place == decimals && place > 0) text[--start] = '.';
      text[--start] = static_cast<char>('0' + whole % 10);
    }
    *this << std::string_view{text + start, sizeof text - start};
    for (; zeros > 0; --zeros) *this << "0";
    return *this;
  }

private:
  constexpr void put(char c) {
    if (size_ < sizeof chars_) chars_[size_++] = c;
  }
  constexpr void split_at(std::size_t position) {
    if (phrases_ < std::size(starts_)) starts_[phrases_++] = position;
  }

  char chars_[512]{};
  std::size_t size_ = 0;
  std::size_t starts_[32]{};
  std::size_t phrases_ = 1;
};

/// Why a case has no verdict at all.
inline constexpr std::string_view cannot_be_worked_out =
    "cannot be worked out: it follows an empty reference, or divides by zero";

/// Says what is wrong, as in "is 3.5, must be below 2".
constexpr void describe(Sentence& sentence, const Verdict& verdict) {
  if (!verdict.reason().empty()) {
    sentence << verdict.reason();
    return;
  }
  if (*verdict.relation == '\0') {
    sentence << "the condition is false";
    return;
  }
  // Weight=3.9 stores 3.9000001, which must not read as "is 3.9, must be at most 3.9".
  const double value = verdict.value.value_or(0);
  const auto looks_like = [&](Figure limit) {
    const double gap = value - limit.value_or(0);
    return gap * gap < value * value * 1e-6;
  };
  const int digits = looks_like(verdict.limit) || looks_like(verdict.second_limit) ? 9 : 4;
  (sentence << "is ").number(value, digits).next(", ");
  sentence << (verdict.negated ? "must not be " : "must be ") << verdict.relation << " ";
  sentence.number(verdict.limit.value_or(0), digits);
  if (*verdict.conjunction != '\0')
    (sentence << " " << verdict.conjunction << " ")
        .number(verdict.second_limit.value_or(0), digits);
}

/// Starts a sentence with the check's title and the types of one of its cases.
constexpr Sentence about_case(const auto& check, std::size_t number) {
  Sentence sentence;
  sentence << check.title;
  bool first = true;
  check.for_each_subject(number, [&](const auto& record) {
    sentence.next(first ? ": " : " ") << (first ? "" : "against ") << record.id;
    first = false;
  });
  return sentence.next(": ");
}

constexpr Sentence matches_nothing(const auto& check) {
  Sentence sentence;
  (sentence << check.title).next(": ") << "it matches no type";
  return sentence;
}

} // namespace tsrules::detail
