// How one type reads one section, by the rules that the schema gives each key. The generator's
// `loading/sections.py` follows the same rules.
#pragma once

#include "dialects.hpp"
#include "new_types.hpp"
#include "readers.hpp"

namespace tsrules::detail {

/// In one layer. Many types can read one long value, by inheriting it or by sharing an ID.
inline constexpr std::size_t most_text_read = largest_text;

constexpr Owners read_owners(const Table<Country>& countries, std::string_view text) {
  Owners owners{0, &countries};
  for (const std::string_view item : items(text))
    if (const int index = countries.index_among_all(item); index >= 0)
      owners.bits |= 1U << (index & 31);
  return owners;
}

template <class Item>
constexpr List<Item> read_list(Pass& pass, std::string_view text, const KeyRule& rule) {
  const std::vector<std::string_view> written = items(text);
  if (written.empty()) return {};
  Item* const list = pass.copy.arena.take<Item>(written.size());
  std::size_t count = 0;
  for (const std::string_view item : written) {
    if constexpr (std::is_same_v<Item, int>) {
      list[count++] = decimal(item);
    } else if constexpr (is_ref<Item>) {
      if (is_none(item)) continue;
      list[count] = find_or_create<std::remove_cvref_t<decltype(**list)>>(pass, rule.target, item);
      if (list[count]) ++count;
    } else if (rule.reader != Reader::name || !is_none(item)) {
      if (rule.target >= 0) add_name(pass, rule.target, item);
      else list[count++] = pass.copy.arena.keep(item);
    }
  }
  return {count == 0 ? nullptr : list, count};
}

template <class Value>
constexpr Reading read_value(Pass& pass, Value& value, std::string_view text, const KeyRule& rule) {
  if constexpr (is_ref<Value>) {
    const std::string_view name = rule.linked ? capped(text, rule.cap) : referred_name(text);
    const bool clears = same_id(name, "<none>");
    if (clears && rule.cannot_clear) return Reading::ignored;
    value = find_or_create<std::remove_cvref_t<decltype(*value)>>(pass, rule.target,
                                                                  clears ? "" : name);
  } else if constexpr (std::is_same_v<Value, Text>) {
    const std::string_view name = rule.reader == Reader::name ? referred_name(text)
                                  : rule.cap > 0              ? capped(text, rule.cap)
                                                              : text;
    if (rule.target >= 0) add_name(pass, rule.target, name);
    else value = pass.copy.arena.keep(name);
  } else if constexpr (std::is_same_v<Value, Owners>) {
    value = read_owners(pass.copy.rules.countries, text);
  } else if constexpr (std::is_same_v<Value, Powerup>) {
    return read_powerup(value, text, pass.copy.arena);
  } else if constexpr (is_list<Value>) {
    value = read_list<std::remove_cvref_t<decltype(*value.items)>>(pass, text, rule);
  } else {
    return read(value, text, rule);
  }
  return Reading::stored;
}

constexpr void read_entry(Pass& pass, const KeyRule& rule, const IniEntry& entry, Cell& cell) {
  if (entry.value.empty()) return;
  if (!rule.art) pass.line = entry.line;
  Reading reading = Reading::stored;
  cell.visit([&](auto& value) { reading = read_value(pass, value, entry.value, rule); });
  if (reading == Reading::undefined)
    pass.problems.refuse(pass.line, "a value is out of range, or undefined in the game");
  if (reading == Reading::ignored && !rule.art)
    pass.problems.note(pass.line, "the game cannot read this value, and keeps the earlier one");
}

/// A crate loses its share, but keeps its amount.
constexpr Cell reset_value(const KeyRule& rule, const Cell& before) {
  if (!before.has_type_of({0U, Powerup{}})) return rule.fallback;
  return {0U, Powerup{0, {}, before.value_or(Powerup{}).amount}};
}

constexpr void read_key(Pass& pass, const KeyRule& rule, const IniEntry& entry, Slots& slots) {
  const int slot = rule.slot;
  if (slot == no_slot) {
    Cell unused = rule.fallback;
    read_entry(pass, rule, entry, unused);
    return;
  }
  if (rule.reset == Reset::always || (rule.reset == Reset::omitted && entry.value.empty()))
    slots.set(slot, reset_value(rule, slots[slot]));
  if (rule.follows != no_slot) slots.set(slot, slots[rule.follows]);
  if (rule.chosen_by != no_slot && (rule.spelled.empty() || !slots.is_set(slot)))
    slots.set(slot, rule.choices[slots.is_set(rule.chosen_by) ? 1 : 0]);
  read_entry(pass, rule, entry, slots[slot]);
  if (rule.while_empty != no_slot && !slots.is_set(slot)) slots.set(slot, slots[rule.while_empty]);
  if (slots.any_is_set(rule.implied_by)) slots.set(slot, {0U, true});
}

constexpr IniEntries art_section(const LoaderSchema& schema, std::string_view name) {
  const List<ArtSection> art = schema.art;
  if (art.empty() || name.empty()) return {};
  const ArtSection* const found = find_named(art.begin(), art.end(), &ArtSection::name, name);
  return found == art.end() ? IniEntries{} : found->entries;
}

TSRULES_OUT_OF_LINE constexpr void read_keys(Pass& pass, int kind, std::string_view id,
                                             IniEntries entries, Slots& slots) {
  const KindRules& rules = pass.schema.kinds[kind];
  for (const KeyRule& rule : rules.keys) {
    if (!rule.only_with.empty() && !slots.any_is_set(rule.only_with)) continue;
    if (!rule.only_beside.empty() && pass.text.find(rule.only_beside) == nullptr) continue;
    IniEntries source = entries;
    if (rule.art && !rules.reads_art) {
      const Text image = rule.named_by == no_slot ? Text{} : slots[rule.named_by].value_or(Text{});
      source = art_section(pass.schema, rule.own_section ? id : image.view());
    }
    read_key(pass, rule, rule.spelled.empty() ? IniEntry{} : source.find(rule.spelled), slots);
  }
}

constexpr void note_unread_lines(Pass& pass, const IniSection& section) {
  for (const int line : section.skipped) pass.problems.note(line, "the line is not Key=Value");
  for (const IniEntry& entry : section.entries) {
    // A house's base nodes are numbered.
    const bool is_numbered = Scanner::digit_value(entry.key.front()) < 10;
    if (!is_numbered && !is_among(pass.schema.known_keys, entry.key))
      pass.problems.note(entry.line, "the game reads no key of this name");
  }
}

TSRULES_OUT_OF_LINE constexpr void read_section(Pass& pass, int kind, std::string_view id,
                                                IniSection& section, Slots& slots) {
  pass.line = section.line();
  for (const IniEntry& entry : section.entries) pass.text_read += entry.value.size();
  if (pass.text_read > most_text_read) {
    pass.problems.refuse(pass.line, "types read more than the limit of 32 MiB of values in all");
    return;
  }
  read_keys(pass, kind, id, section.view(), slots);
  for (const ForcedValue& forced : pass.schema.kinds[kind].forced)
    if (forced.id == id) slots.set(forced.slot, forced.value);
  if (!std::exchange(section.is_read, true)) note_unread_lines(pass, section);
}

} // namespace tsrules::detail
