// Bytes to text as OpenTS reads them, and the engine's ways of trimming and splitting it.
#pragma once

#include "../editing/arena.hpp"

namespace tsrules::detail {

constexpr bool is_blank(char c) { return c >= 1 && c <= ' '; }

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view capped(std::string_view text, std::size_t bytes) {
  return trimmed(text.substr(0, bytes));
}

constexpr std::string_view before(char mark, std::string_view text) {
  return text.substr(0, text.find(mark));
}

constexpr bool has(char mark, std::string_view text) {
  return text.find(mark) != std::string_view::npos;
}

/// A comma list. Empty items are dropped, and the rest are not trimmed.
constexpr std::vector<std::string_view> items(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) {
    const std::string_view item = before(',', text);
    if (!item.empty()) found.push_back(item);
    text.remove_prefix(min(item.size() + 1, text.size()));
  }
  return found;
}

/// The length of the UTF-8 character that starts the text, or 0 if none does.
constexpr std::size_t utf8_length(std::string_view text) {
  const auto byte = [&](std::size_t at) {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  const int first = byte(0);
  if (first < 0x80) return 1;
  if (first < 0xC2 || first > 0xF4) return 0;
  const int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
  const int greatest = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < least || byte(1) > greatest) return 0;
  const std::size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  for (std::size_t at = 2; at < length; ++at)
    if ((byte(at) & 0xC0) != 0x80) return 0;
  return length;
}

/// A line in UTF-8, without its CRs, cut at its first NUL. What is not UTF-8 is Windows-1252.
constexpr std::string_view decoded(std::string_view line, Pool<char>& pool) {
  constexpr char16_t from_0x80[] =
      u"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
      u"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";
  line = before('\0', line);
  if (line.ends_with('\r')) line.remove_suffix(1);
  bool is_plain = true;
  for (const char c : line) is_plain = is_plain && c != '\r' && (c & 0x80) == 0;
  if (is_plain) return line;

  char* const start = pool.take(3 * line.size());
  char* end = start;
  while (!line.empty()) {
    const std::size_t length = utf8_length(line);
    if (length == 0) {
      const unsigned byte = static_cast<unsigned char>(line.front());
      const unsigned code = byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
      if (code >= 0x800) *end++ = static_cast<char>(0xE0 | code >> 12);
      *end++ = static_cast<char>(code >= 0x800 ? 0x80 | (code >> 6 & 0x3F) : 0xC0 | code >> 6);
      *end++ = static_cast<char>(0x80 | (code & 0x3F));
    } else if (line.front() != '\r') {
      end += line.copy(end, length);
    }
    line.remove_prefix(max(length, std::size_t{1}));
  }
  return {start, end};
}

} // namespace tsrules::detail
