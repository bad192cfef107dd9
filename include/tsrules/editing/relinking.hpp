// Points a copy's references at its own records: when it is made, and when a table has moved.
#pragma once

#include "copy.hpp"

namespace tsrules::detail {

/// `is_shared` if the value's lists are not yet the copy's own.
template <class Value>
// NOLINTNEXTLINE(misc-no-recursion): into a list's items
constexpr void relink(Copy& copy, Value& value, bool is_shared) {
  [[maybe_unused]] const bool keeps_text = is_shared && copy.text_can_vanish;
  if constexpr (is_ref<Value>) {
    if (value) value = copy.rules.table_for(*value)[value->index];
  } else if constexpr (std::is_same_v<Value, Owners>) {
    value.countries = &copy.rules.countries;
  } else if constexpr (std::is_same_v<Value, Cell>) {
    value.visit([&](auto& held) { relink(copy, held, is_shared); }); // NOLINT(misc-no-recursion)
  } else if constexpr (is_per_armor<Value>) {
    relink(copy, value.named, is_shared);
  } else if constexpr (std::is_same_v<Value, Powerup>) {
    relink(copy, value.animation, is_shared);
  } else if constexpr (std::is_base_of_v<Text, Value>) {
    if (keeps_text) value.chars = copy.arena.keep(value.view()).chars;
  } else if constexpr (is_list<Value>) {
    using Item = std::remove_cvref_t<decltype(*value.items)>;
    if (value.empty() || (std::is_same_v<Item, Text> && !keeps_text)) return;
    if (is_shared) value = copy.arena.keep(value.items, value.count);
    for (const Item& item : value) relink(copy, const_cast<Item&>(item), is_shared);
  }
}

template <class Record>
TSRULES_OUT_OF_LINE constexpr void relink_record(Copy& copy, Record& record, bool is_shared) {
  boost::hana::unpack(pointing_fields<Record>, [&](const auto&... field) {
    (relink(copy, record.*field.member, is_shared), ...);
  });
  relink(copy, record.columns, is_shared);
  if constexpr (requires { record.id; }) relink(copy, record.id, is_shared);
}

constexpr void relink_all(Copy& copy, bool is_shared) {
  copy.for_each_store([&](auto& store) {
    for (std::size_t index = 0; index < store.records().size(); ++index) {
      // An open record may hold another rule set's reference. It is linked when it is taken in.
      if (store.open_at[index] == 0) relink_record(copy, store.records()[index], is_shared);
      else relink_record(copy, store.open[store.open_at[index] - 1].seen, false);
    }
  });
  const OpenSection* open = copy.open_sections;
  boost::hana::for_each(sections, [&](const auto& field) {
    if (!(open++)->is_open) relink_record(copy, copy.rules.*field.member, is_shared);
  });
}

/// Makes it a copy of `original`, with the names that maps have added to that.
constexpr void reset(Copy& copy, const Rules& original, const std::vector<AddedNames>& names) {
  Arena& arena = copy.arena;
  arena.clear();
  copy.rules = original;
  copy.rules.is_copy = true;
  copy.text_can_vanish = original.is_copy;
  copy.has_moved = false;
  for (OpenSection& open : copy.open_sections) open = {};
  int number = 0;
  copy.for_each_store([&](auto& store) {
    const auto& from = original.*store.table;
    auto copied = from.copied();
    if (!original.is_copy) copied = {from.begin(), from.size()};
    copied.slots = arena.keep(copied.slots.items, copied.slots.count);
    store.number = number++;
    store.reset(from);
    copy.rules.*store.table = {store.records().data(), from.size(), from.names(),
                               from.default_columns(), copied};
  });
  relink_all(copy, true);
  copy.added_names = names;
  for (AddedNames& kind : copy.added_names) {
    for (Text& id : kind.ids) id = arena.keep(id.view());
    kind.slots = arena.keep(kind.slots.items, kind.slots.count);
  }
  copy.seen = copy.rules;
  copy.gravity = copy.rules.audio_visual.gravity;
}

} // namespace tsrules::detail
