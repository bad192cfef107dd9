// Text in records, and text as a template argument.
#pragma once

#include <cstddef>
#include <string_view>

namespace tsrules {

/// UTF-8 text that compares by content. An aggregate, unlike std::string_view, so that thousands
/// of them cost the compiler no constant evaluation.
struct Text {
  const char* chars = "";

  [[nodiscard]] constexpr const char* c_str() const { return chars; }
  [[nodiscard]] constexpr std::string_view view() const { return chars; }
  [[nodiscard]] constexpr bool empty() const { return *chars == '\0'; }
  constexpr operator std::string_view() const { return chars; }

  /// To a std::string, without the cost of including <string> here.
  template <class String>
    requires requires(String& text) { text.append(std::string_view{}).c_str(); }
  constexpr operator String() const {
    return String(chars);
  }

  friend constexpr bool operator==(Text a, Text b) { return a.view() == b.view(); }
  friend constexpr bool operator==(Text a, std::string_view b) { return a.view() == b; }

  template <class Stream>
    requires requires(Stream& stream) { stream.rdbuf(); }
  friend Stream& operator<<(Stream& stream, Text text) {
    stream << text.chars;
    return stream;
  }
};

/// Whether two IDs are the same to the game, which ignores the case of ASCII letters only.
constexpr bool same_id(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (const char *x = a.data(), *y = b.data(), *end = x + a.size(); x != end; ++x, ++y)
    if (*x != *y && ((*x ^ *y) != 0x20 || (*x | 0x20) < 'a' || (*x | 0x20) > 'z')) return false;
  return true;
}

/// A type's ID. It compares as the game looks it up, in any letter case.
struct Id : Text {
  friend constexpr bool operator==(Id a, Id b) { return same_id(a, b); }
  friend constexpr bool operator==(Id a, Text b) { return same_id(a, b); }
  friend constexpr bool operator==(Id a, std::string_view b) { return same_id(a, b); }
};

/// A string literal as a template argument, as in `game::vehicle<"HARV">`.
template <std::size_t Size>
struct Name {
  char chars[Size]{};

  constexpr Name(const char (&literal)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) chars[i] = literal[i];
  }

  constexpr operator std::string_view() const { return {chars, Size - 1}; }
  friend constexpr bool operator==(const Name& a, std::string_view b) {
    return std::string_view{a} == b;
  }
};

} // namespace tsrules
