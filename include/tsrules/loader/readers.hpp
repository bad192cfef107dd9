// How OpenTS turns a key's text into what it stores. The generator's `schema/readers.py` has the
// same.
//
// Each `read` takes trimmed text that is not empty, and changes `value` unless the game keeps it.
#pragma once

#include "../editing/arena.hpp"
#include "../evaluators/speed.hpp"
#include "numerals.hpp"
#include "schema.hpp"

namespace tsrules::detail {

enum class Reading : std::uint8_t {
  stored,
  omitted, ///< The value that the game cannot tell from an absent key.
  ignored,
  undefined, ///< In the game, so the generator refuses it.
};

inline constexpr std::size_t value_bytes = 127;

constexpr bool is_none(std::string_view name) {
  return same_id(name, "none") || same_id(name, "<none>");
}

constexpr Reading read_whole(int& value, std::string_view text) {
  const bool has_dollar = text.front() == '$';
  if (!has_dollar && (text.back() | 0x20) != 'h') {
    value = decimal(text);
    return Reading::stored;
  }
  Scanner scanner{text.substr(has_dollar ? 1 : 0)};
  scanner.skip(white_space);
  const bool negative = scanner.take_sign();
  const bool has_prefix = scanner.take_hexadecimal_prefix();
  const std::string_view digits = scanner.take_digits(16);
  if (digits.size() > 16 || (has_prefix && digits.empty())) return Reading::undefined;
  if (digits.empty()) return Reading::ignored;
  std::uint32_t bits = 0;
  for (const char digit : digits)
    bits = bits * 16 + static_cast<std::uint32_t>(Scanner::digit_value(digit));
  value = static_cast<int>(negative ? 0 - bits : bits);
  return Reading::stored;
}

constexpr Reading read_real(double& value, std::string_view text) {
  const Numeral found = number<float>(text);
  if (!found.is_present) return Reading::ignored;
  if (!found.is_finite) return Reading::undefined;
  value = has('%', text) ? (Real{found.value} / 100).value() : found.value;
  return Reading::stored;
}

/// The leading numbers of a tuple: each with a digit, and with only blanks and one comma between.
constexpr std::vector<std::string_view> leading_numbers(std::string_view text, std::size_t most,
                                                        bool are_real) {
  std::vector<std::string_view> found;
  for (Scanner scanner{text}; found.size() < most;) {
    scanner.skip(" \t");
    const std::string_view start = scanner.rest;
    scanner.take_sign();
    bool has_digit = !scanner.take_digits(10).empty();
    if (are_real && scanner.take(".")) has_digit = !scanner.take_digits(10).empty() || has_digit;
    if (!has_digit) break;
    if (Scanner exponent = scanner; are_real && exponent.take("eE")) {
      exponent.take_sign();
      if (!exponent.take_digits(10).empty()) scanner = exponent;
    }
    found.push_back(start.substr(0, start.size() - scanner.rest.size()));
    scanner.skip(" \t");
    if (!scanner.take(",")) break;
  }
  return found;
}

constexpr Reading read(bool& value, std::string_view text, const KeyRule& /*rule*/) {
  if (!has(text.front(), "YyTt1NnFf0")) return Reading::ignored;
  value = has(text.front(), "YyTt1");
  return Reading::stored;
}

/// A distance in cells, or a percentage, that is stored as a whole number.
constexpr Reading read_truncated(int& value, std::string_view text, Reader reader) {
  double written = 0;
  if (const Reading outcome = read_real(written, text); outcome != Reading::stored) return outcome;
  if (reader == Reader::lepton && written == -1) return Reading::omitted;
  const Real scaled = reader == Reader::lepton ? Real{written} * leptons_per_cell : written;
  if (scaled <= (reader == Reader::lepton ? INT32_MIN - 1.0 : -1) || scaled >= 0x1p31)
    return Reading::undefined;
  value = truncate(scaled);
  return Reading::stored;
}

constexpr Reading read(int& value, std::string_view text, const KeyRule& rule) {
  if (rule.reader == Reader::lepton || rule.reader == Reader::limpet)
    return read_truncated(value, text, rule.reader);
  if (rule.reader == Reader::frame_count) {
    if (const auto numbers = leading_numbers(text, 2, false); numbers.size() == 2)
      value = decimal(numbers[1]);
    return Reading::stored;
  }
  int written = 0;
  if (const Reading outcome = read_whole(written, text); outcome != Reading::stored) return outcome;
  if (rule.reader == Reader::speed && written == -1) return Reading::omitted;
  if (rule.reader == Reader::speed || rule.reader == Reader::object_speed)
    written = stored_speed(written);
  if (rule.reader == Reader::angle) written = static_cast<int>(std::int64_t{written} * 256 / 360);
  if (rule.reader == Reader::burst) written = max(1, written);
  if (rule.width == Width::i8)
    written = static_cast<std::int8_t>(written); // NOLINT(bugprone-signed-char-misuse)
  if (rule.width == Width::u8) written = static_cast<std::uint8_t>(written);
  if (rule.width == Width::i16) written = static_cast<std::int16_t>(written);
  value = rule.minimum != 0 ? max(written, rule.minimum) : written;
  return Reading::stored;
}

constexpr Reading read(std::uint32_t& value, std::string_view text, const KeyRule& rule) {
  int written = 0;
  const Reading outcome = read_whole(written, text);
  if (outcome == Reading::stored)
    value = static_cast<std::uint32_t>(
        max(std::int64_t{static_cast<std::uint32_t>(written)}, rule.minimum));
  return outcome;
}

constexpr Reading read(double& value, std::string_view text, const KeyRule& rule) {
  const Reading outcome = read_real(value, text);
  if (outcome == Reading::stored && rule.reader == Reader::land) value = single(min(value, 1.0));
  if (outcome == Reading::stored && rule.width == Width::f32) value = single(value);
  return outcome;
}

/// Any other name gives `none`.
template <class Enum>
  requires std::is_enum_v<Enum>
constexpr Reading read(Enum& value, std::string_view text, const KeyRule& /*rule*/) {
  value = Enum::none;
  for (int at = 0; !spelling(static_cast<Enum>(at)).empty(); ++at)
    if (same_id(spelling(static_cast<Enum>(at)), capped(text, value_bytes)))
      value = static_cast<Enum>(at);
  return Reading::stored;
}

constexpr Reading read(Abilities& value, std::string_view text, const KeyRule& /*rule*/) {
  value = {};
  for (const std::string_view item : items(text))
    for (int bit = 0; bit < ability_count; ++bit)
      if (same_id(item, spelling(static_cast<Ability>(bit)))) value.bits |= 1U << bit;
  return Reading::stored;
}

constexpr Reading read(Verses& value, std::string_view text, const KeyRule& /*rule*/) {
  const std::vector<std::string_view> written = items(capped(text, value_bytes));
  for (std::size_t armor = 0; armor < min(written.size(), built_in_armors); ++armor) {
    const std::string_view item = written[armor];
    const Numeral share = has('%', item) ? Numeral{true, true, (Real(decimal(item)) / 100).value()}
                                         : number<double>(item);
    if (!share.is_finite || max(share.value, -share.value) >= 0x1.ffffffp127)
      return Reading::undefined;
    value.built_in[armor] = single(share.value);
  }
  return Reading::stored;
}

/// Only Vinifera has such keys.
constexpr Reading read(ArmorFlags& /*value*/, std::string_view /*text*/, const KeyRule& /*rule*/) {
  return Reading::ignored;
}

constexpr Reading read(Locomotor& value, std::string_view text, const KeyRule& /*rule*/) {
  constexpr std::string_view shape = "{00000000-0000-0000-0000-000000000000}";
  const std::string_view guid = capped(text, value_bytes);
  if (guid.size() != shape.size()) return Reading::ignored;
  Locomotor found{};
  for (std::size_t at = 0; at < shape.size(); ++at) {
    const int digit = Scanner::digit_value(guid[at]);
    if (shape[at] == '0' ? digit == 16 : guid[at] != shape[at]) return Reading::ignored;
    if (shape[at] == '0')
      found = {found.high << 4 | found.low >> 60,
               found.low << 4 | static_cast<std::uint64_t>(digit)};
  }
  value = found;
  return Reading::stored;
}

template <class Item, std::size_t Size>
constexpr Reading read(std::array<Item, Size>& value, std::string_view text, const KeyRule& rule) {
  constexpr bool are_real = std::is_same_v<Item, double>;
  const std::vector<std::string_view> numbers = leading_numbers(text, Size, are_real);
  if (numbers.size() < Size && rule.reader != Reader::frames) return Reading::ignored;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    if constexpr (are_real) {
      if (read_real(value[at], numbers[at]) == Reading::undefined) return Reading::undefined;
    } else {
      value[at] = rule.reader == Reader::rgb ? decimal(numbers[at]) & 255 : decimal(numbers[at]);
    }
  }
  return Reading::stored;
}

/// A reference before it is looked up; empty if it clears the field.
constexpr std::string_view referred_name(std::string_view text) {
  const std::string_view name = capped(text, value_bytes);
  return is_none(name) ? "" : name;
}

constexpr Reading read_powerup(Powerup& value, std::string_view text, Arena& arena) {
  const std::vector<std::string_view> written = items(text);
  if (!written.empty()) value.share = decimal(written[0]);
  if (written.size() > 1)
    value.animation = arena.keep(referred_name(trimmed(written[1])).substr(0, longest_id));
  if (written.size() > 2) {
    const Numeral amount = number<double>(written[2]);
    if (!amount.is_finite || max(amount.value, -amount.value) > 0x1.fffffep127)
      return Reading::undefined;
    value.amount = has('%', written[2]) ? (Real{amount.value} / 100).value() : amount.value;
  }
  return Reading::stored;
}

} // namespace tsrules::detail
