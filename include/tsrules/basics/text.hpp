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

  friend constexpr bool operator==(Text a, Text b) { return a.view() == b.view(); }
  friend constexpr bool operator==(Text a, std::string_view b) { return a.view() == b; }

  template <class Stream>
    requires requires(Stream& stream) { stream.rdbuf(); }
  friend Stream& operator<<(Stream& stream, Text text) {
    stream << text.chars;
    return stream;
  }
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
