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

inline constexpr std::string_view matches_nothing = "it matches no type";

constexpr void show(Sentence& sentence, const Figure& figure, int digits) {
  const bool has_least =
      figure.least() > -Figure::unbounded &&
      (!figure.is_best_case() || figure.least() != 0 || figure.greatest() == Figure::unbounded);
  const bool has_greatest = figure.greatest() < Figure::unbounded;
  if (figure.defined()) sentence.number(figure.least(), digits);
  else if (has_least && has_greatest)
    (sentence.number(figure.least(), digits) << " to ").number(figure.greatest(), digits);
  else if (has_greatest) (sentence << "at most ").number(figure.greatest(), digits);
  else if (has_least) (sentence << "at least ").number(figure.least(), digits);
  else sentence << "anything";
}

/// Says what is wrong, as in "is 3.5, must be below 2".
constexpr void describe(Sentence& sentence, const Verdict& verdict) {
  if (!verdict.reason().empty()) {
    sentence << verdict.reason();
    return;
  }
  // Weight=3.9 stores 3.9000001, which must not read as "is 3.9, must be at most 3.9".
  const double value = verdict.value.value_or(0);
  const auto looks_like = [&](const Figure& limit) {
    const double gap = value - limit.value_or(0);
    return max(gap, -gap) < max(value, -value) * 1e-3;
  };
  const int digits = looks_like(verdict.limit) || looks_like(verdict.second_limit) ? 9 : 4;
  show(sentence << "is ", verdict.value, digits);
  sentence.next(", ") << (verdict.negated ? "must not be " : "must be ") << verdict.relation << " ";
  show(sentence, verdict.limit, digits);
  if (*verdict.conjunction != '\0')
    show(sentence << " " << verdict.conjunction << " ", verdict.second_limit, digits);
}

/// The names of a set's members, with commas between.
constexpr void show_set(Sentence& sentence, std::uint32_t bits, int size, auto name_of) {
  if (bits == 0) sentence << "none";
  bool is_first = true;
  for (int member = 0; member < size; ++member) {
    if ((bits >> (member & 31) & 1) == 0) continue;
    sentence << (is_first ? "" : ",") << name_of(member);
    is_first = false;
  }
}

template <class Value>
constexpr void show(Sentence& sentence, const Value& value) {
  if constexpr (std::is_same_v<Value, Owners>) {
    const int countries = value.bits == 0 ? 0 : static_cast<int>(value.countries->size());
    show_set(sentence, value.bits, countries, [&](int at) { return (*value.countries)[at].id; });
  } else if constexpr (std::is_same_v<Value, Abilities>) {
    show_set(sentence, value.bits, ability_count,
             [](int at) { return spelling(static_cast<Ability>(at)); });
  } else if constexpr (requires { value->id; }) {
    sentence << (value ? value->id.view() : "none");
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    sentence << value;
  } else if (!spelling(value).empty()) {
    sentence << spelling(value);
  } else if constexpr (std::is_same_v<Value, Armor>) {
    (sentence << "armor #")
        .number(static_cast<int>(value), 1); // `tsrules check` puts its name here
  } else {
    sentence << (std::is_same_v<Value, Locomotor> ? "unknown" : "none");
  }
}

template <class Value, class Wanted>
constexpr void describe(Sentence& sentence, const Match<Value, Wanted>& match) {
  show(sentence << "is ", match.value);
  show(sentence.next(", ") << (match.negated ? "must not be " : "must be "), match.wanted);
}

constexpr void describe(Sentence& sentence, const auto& /*plain_test*/) {
  sentence << "the condition is false";
}

constexpr Sentence about_check(const auto& check) {
  Sentence sentence;
  return (sentence << check.title).next(": ");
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

} // namespace tsrules::detail
