// JSON syntax, whatever the stream's locale and flags.
#pragma once

#include <charconv>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>

namespace tsrules::detail {

inline std::string hexadecimal(std::uint64_t value, std::size_t digits = 16) {
  std::string text(digits, '0');
  for (; digits > 0; value >>= 4) text[--digits] = "0123456789ABCDEF"[value & 15];
  return text;
}

class JsonWriter {
public:
  explicit JsonWriter(std::ostream& out) : out_{&out} {}

  void object(auto members) { nested("{", members, "}"); }
  void array(auto items) { nested("[", items, "]"); }
  void verbatim(std::string_view json) { value(json); }
  void null() { value("null"); }
  void boolean(bool truth) { value(truth ? "true" : "false"); }

  void number(auto amount) {
    char digits[32];
    value({digits, std::to_chars(digits, digits + sizeof digits, amount).ptr});
  }

  /// Escapes `<` too, so that the result is safe inside a page's script element.
  void string(std::string_view text) {
    const std::string_view whole = whole_characters(text);
    std::string quoted = "\"";
    for (const char c : whole) {
      const auto byte = static_cast<unsigned char>(c);
      if (c == '"' || c == '\\') quoted += {'\\', c};
      else if (byte < 0x20 || c == '<') quoted.append("\\u").append(hexadecimal(byte, 4));
      else quoted += c;
    }
    value(quoted.append(whole.size() < text.size() ? "\\uFFFD\"" : "\""));
  }

  void key(std::string_view name) {
    string(name);
    put(":");
    first_ = true;
  }

  JsonWriter& new_line() {
    value("\n");
    first_ = true;
    return *this;
  }

private:
  /// Cutting an ID to 24 bytes can split its last character, and JSON must be valid UTF-8.
  static std::string_view whole_characters(std::string_view text) {
    for (std::size_t have = 1; have <= 3 && have <= text.size(); ++have) {
      const auto byte = static_cast<unsigned char>(text[text.size() - have]);
      if (byte < 0x80) break;
      if (byte < 0xC0) continue;
      const std::size_t need = byte < 0xE0 ? 2 : byte < 0xF0 ? 3 : 4;
      return have < need ? text.substr(0, text.size() - have) : text;
    }
    return text;
  }

  void nested(std::string_view open, auto& contents, std::string_view close) {
    value(open);
    first_ = true;
    contents();
    put(close);
    first_ = false;
  }

  void value(std::string_view text) {
    if (!first_) put(",");
    put(text);
    first_ = false;
  }

  void put(std::string_view text) {
    out_->write(text.data(), static_cast<std::streamsize>(text.size()));
  }

  std::ostream* out_;
  bool first_ = true;
};

} // namespace tsrules::detail
