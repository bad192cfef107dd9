// The types that a layer creates, by listing them or by naming them in a value.
#pragma once

#include "../editing/defaults.hpp"
#include "pass.hpp"
#include "slots.hpp"

namespace tsrules::detail {

inline constexpr const char* too_many_types =
    "it makes more than the limit of 30,000 types of a kind";

template <class Record>
constexpr Record new_record(int kind) {
  if constexpr (std::is_same_v<Record, ObjectType>)
    return kind == 0   ? defaults::vehicle
           : kind == 1 ? defaults::infantry
           : kind == 2 ? defaults::aircraft
                       : defaults::building;
  else return {};
}

/// A name too long for an ID never matches, so each mention of it makes another type.
template <class Record>
TSRULES_OUT_OF_LINE constexpr Ref<Record> find_or_create(Pass& pass, int kind,
                                                         std::string_view name) {
  if (name.empty()) return {};
  const auto model = new_record<Record>(kind);
  const Table<Record>& table = pass.copy.rules.table_for(model);
  if (const int known = table.index_among_all(name); known >= 0) return table[known];
  if (table.size() == most_types) {
    pass.problems.refuse(pass.line, too_many_types);
    return {};
  }
  const int index = append(pass.copy, name, model);
  for (const KeyRule& rule : pass.schema.kinds[kind].keys) {
    if (!rule.own_name || rule.slot < field_count<Record>) continue;
    Slots slots{table[index]};
    slots.set(rule.slot, {0U, Text{table[index].id}});
    slots.write_to(pass.copy, pass.copy.store_for(model), index);
  }
  return table[index];
}

/// The same for a kind that has no table, whose types are only names.
TSRULES_OUT_OF_LINE constexpr void add_name(Pass& pass, int kind, std::string_view name) {
  AddedNames& added = pass.added_names(kind);
  const auto id_at = [&](int index) { return added.ids[static_cast<std::size_t>(index)].view(); };
  const List<std::string_view> known = pass.schema.kinds[kind].known;
  if (name.empty()) return;
  if (name.size() <= longest_id) {
    char lower[longest_id]{};
    for (std::size_t at = 0; at < name.size(); ++at)
      lower[at] =
          name[at] >= 'A' && name[at] <= 'Z' ? static_cast<char>(name[at] | 0x20) : name[at];
    if (is_among(known, {lower, name.size()})) return;
    if (!added.slots.empty() &&
        added.slots[probe(added.slots.items, added.slots.count, name, id_at)] >= 0)
      return;
  }
  if (known.size() + added.ids.size() == most_types) {
    pass.problems.refuse(pass.line, too_many_types);
    return;
  }
  added.ids.push_back(pass.copy.arena.keep(name.substr(0, longest_id)));
  index_name(added.slots, pass.copy.arena, 0, static_cast<int>(added.ids.size()), id_at);
}

} // namespace tsrules::detail
