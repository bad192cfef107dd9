// The INI grammar of OpenTS. The generator's `ini/grammar.py` has the same.
//
// Nearly all of a map is terrain that no type reads. So one pass finds only the headers, and a
// section is split into keys when something asks for it.
#pragma once

#include "encoding.hpp"
#include "problems.hpp"

#include <algorithm>
#include <memory>

// NOLINTBEGIN(modernize-use-ranges): clang 14 cannot compile libstdc++'s range algorithms
namespace tsrules::detail {

struct IniEntry {
  std::string_view key;
  std::string_view value;
  int line = 0;
  /// Its place among its section's keys.
  int order = 0;
};

/// In entries or sections that are sorted by name, the one with this name, or `last`.
template <class Iterator, class Item>
constexpr Iterator find_named(Iterator first, Iterator last, std::string_view Item::* name,
                              std::string_view wanted) {
  const Iterator found =
      std::partition_point(first, last, [&](const Item& item) { return item.*name < wanted; });
  return found != last && (*found).*name == wanted ? found : last;
}

/// Entries that are sorted by key.
struct IniEntries : List<IniEntry> {
  /// One with an empty value if there is none.
  [[nodiscard]] constexpr IniEntry find(std::string_view key) const {
    if (empty()) return {};
    const IniEntry* const found = find_named(begin(), end(), &IniEntry::key, key);
    return found == end() ? IniEntry{} : *found;
  }
};

struct IniSection {
  /// What follows one copy of the header.
  struct Body {
    std::string_view text;
    int line;
  };

  std::string_view name;
  std::vector<Body> bodies;
  std::vector<IniEntry> entries{};
  /// The lines that hold text, but no key.
  std::vector<int> skipped{};
  bool is_split = false;
  bool is_read = false;

  [[nodiscard]] constexpr int line() const { return bodies.front().line; }
  [[nodiscard]] constexpr IniEntries view() const { return {{entries.data(), entries.size()}}; }

  [[nodiscard]] constexpr std::vector<IniEntry> in_order() const {
    std::vector<IniEntry> ordered = entries;
    std::sort(ordered.begin(), ordered.end(),
              [](const IniEntry& a, const IniEntry& b) { return a.order < b.order; });
    return ordered;
  }
};

/// Calls `visit(line, number)` for each line, without its LF.
constexpr void for_each_line(std::string_view text, int number, auto visit) {
  for (; !text.empty(); ++number) {
    const std::string_view line = before('\n', text);
    visit(line, number);
    text.remove_prefix(min(line.size() + 1, text.size()));
  }
}

class IniText {
public:
  /// Sorted by name.
  std::vector<IniSection> sections;
  /// The first line with an indented header, or 0.
  int indented_header = 0;
  /// The first line that marks a merge conflict, or 0.
  int conflict_marker = 0;

  constexpr explicit IniText(std::string_view text) {
    struct Header {
      std::string_view name;
      IniSection::Body body;
    };
    std::vector<Header> headers;
    const auto end_body_at = [&](const char* end) {
      if (headers.empty()) return;
      std::string_view& body = headers.back().body.text;
      body = {std::to_address(body.begin()), end};
    };
    for_each_line(text, 1, [&](std::string_view raw, int number) {
      std::size_t start = 0;
      while (start < raw.size() && is_blank(raw[start])) ++start;
      if (start == raw.size()) return;
      if (raw[0] == '<' && conflict_marker == 0 && trimmed(raw.substr(0, 8)) == "<<<<<<<")
        conflict_marker = number;
      if (raw[start] != '[') return;
      const std::string_view line = trimmed(decoded(raw, pool_));
      if (!has(']', line)) return;
      if (indented_header == 0 && raw.find_first_not_of('\r') != start) indented_header = number;
      end_body_at(raw.data());
      headers.push_back({before(']', line.substr(1)), {raw.substr(raw.size()), number}});
    });
    end_body_at(text.data() + text.size());

    std::sort(headers.begin(), headers.end(), [](const Header& a, const Header& b) {
      return a.name != b.name ? a.name < b.name : a.body.line < b.body.line;
    });
    for (const Header& header : headers) {
      if (sections.empty() || sections.back().name != header.name)
        sections.push_back({header.name, {}});
      sections.back().bodies.push_back(header.body);
    }
  }

  /// Null if there is none. A section with no entries does not exist for the game.
  constexpr IniSection* find(std::string_view name, bool even_if_empty = false) {
    const auto found = find_named(sections.begin(), sections.end(), &IniSection::name, name);
    if (found == sections.end()) return nullptr;
    if (!found->is_split) split(*found, false);
    return found->entries.empty() && !even_if_empty ? nullptr : &*found;
  }

  [[nodiscard]] constexpr bool has_header(std::string_view name) const {
    return find_named(sections.begin(), sections.end(), &IniSection::name, name) != sections.end();
  }

  /// The CnCNet client keeps empty values, and leaves a repeated key in its first position.
  constexpr void split(IniSection& section, bool as_client) {
    std::vector<IniEntry> all;
    section.skipped.clear();
    for (const IniSection::Body& body : section.bodies) {
      for_each_line(body.text, body.line, [&](std::string_view raw, int number) {
        const std::string_view line = trimmed(before(';', decoded(raw, pool_)));
        const std::string_view key = before('=', line);
        const std::string_view value = trimmed(line.substr(min(key.size() + 1, line.size())));
        if (!line.empty() && (key.empty() || key.size() == line.size()))
          section.skipped.push_back(number);
        if (!key.empty() && (as_client || !value.empty()))
          all.push_back({trimmed(key), value, number, number});
      });
    }
    sort(all);
    section.entries.clear();
    for (IniEntry entry : all) {
      if (!section.entries.empty() && section.entries.back().key == entry.key) {
        if (as_client) entry.order = section.entries.back().order;
        section.entries.pop_back();
      }
      section.entries.push_back(entry);
    }
    section.is_split = true;
  }

  static constexpr void sort(std::vector<IniEntry>& entries) {
    std::sort(entries.begin(), entries.end(), [](const IniEntry& a, const IniEntry& b) {
      return a.key != b.key ? a.key < b.key : a.order < b.order;
    });
  }

private:
  Pool<char> pool_;
};

} // namespace tsrules::detail
// NOLINTEND(modernize-use-ranges)
