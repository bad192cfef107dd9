// Applies one layer to an editable copy, in the engine's order, by the schema of a generated
// loader.hpp. The generator's `loading/loader.py` follows the same schema.
#pragma once

#include "../editing/editable_rules.hpp"
#include "dialects.hpp"
#include "sections.hpp"

namespace tsrules::detail {

constexpr void register_types(Pass& pass, const Registry& registry) {
  IniSection* const section = pass.text.find(registry.section);
  if (section == nullptr) return;
  section->is_read = true;
  for (const IniEntry& entry : section->in_order()) {
    const std::string_view name = capped(entry.value, 31);
    pass.line = entry.line;
    if (is_none(name) || pass.problems.refused()) continue;
    if (registry.kind >= first_name_kind) add_name(pass, registry.kind, name);
    pass.copy.for_each_store([&]<class Record>(Store<Record>& store) {
      if (store.number == registry.kind) find_or_create<Record>(pass, registry.kind, name);
    });
  }
}

/// The table grows as the sweep creates types.
template <class Record>
constexpr void sweep_table(Pass& pass, Store<Record>& store) {
  for (int index = 0; index < static_cast<int>(store.records().size()); ++index) {
    if (pass.problems.refused()) return;
    const std::string_view id = store.at(index).id;
    IniSection* const section = pass.text.find(id);
    if (section == nullptr) continue;
    Slots slots{store.at(index)};
    read_section(pass, store.number, id, *section, slots);
    slots.write_to(pass.copy, store, index);
  }
}

template <class Section>
constexpr void sweep_section(Pass& pass, int kind, const Section& before) {
  const std::string_view name = pass.schema.kinds[kind].section;
  IniSection* const section = pass.text.find(name);
  if (section == nullptr) return;
  Slots slots{before};
  read_section(pass, kind, name, *section, slots);
  const Section after = slots.written_over(before, pass.copy);
  pass.copy.open_section<Section>(false) = after;
}

/// Such a kind is read only for the types that its keys create.
constexpr void sweep_names(Pass& pass, int kind) {
  const KindRules& rules = pass.schema.kinds[kind];
  const std::vector<Text>& added = pass.added_names(kind).ids;
  Slots none;
  for (std::size_t at = 0; at < rules.swept.size() + added.size(); ++at) {
    if (pass.problems.refused()) return;
    const std::string_view id =
        at < rules.swept.size() ? rules.swept[at] : added[at - rules.swept.size()].view();
    if (rules.reads_art) read_keys(pass, kind, id, art_section(pass.schema, id), none);
    else if (IniSection* const section = pass.text.find(id))
      read_section(pass, kind, id, *section, none);
  }
}

constexpr void give_ballistic_speeds(Copy& copy) {
  Store<Weapon>& weapons = copy.store_for(Weapon{});
  const Rules& rules = copy.rules;
  for (const Weapon& weapon : rules.weapons) {
    if (!weapon.projectile) continue;
    const Projectile& projectile = rules.projectiles[weapon.projectile->index];
    if (projectile.rot != 0) continue;
    const int speed = ballistic_speed(weapon.range, rules.audio_visual.gravity, projectile.floater,
                                      rules.profile);
    if (speed == weapon.engine_speed) continue;
    weapons.opened(weapon.index, false);
    weapons.for_each_version(weapon.index, [&](Weapon& version) { version.engine_speed = speed; });
  }
}

TSRULES_OUT_OF_LINE constexpr void read_layer(Pass pass) {
  pass.copy.added_names.resize(pass.schema.kinds.size() - first_name_kind);
  for (const Registry& registry : pass.schema.registries) register_types(pass, registry);
  for (const Sweep& sweep : pass.schema.sweeps) {
    if (!sweep.only_beside.empty() && pass.text.find(sweep.only_beside) == nullptr) continue;
    if (sweep.kind == Sweep::ballistics) give_ballistic_speeds(pass.copy);
    if (sweep.kind >= first_name_kind) sweep_names(pass, sweep.kind);
    pass.copy.for_each_store([&](auto& store) {
      if (store.number == sweep.kind) sweep_table(pass, store);
    });
    int kind = table_count;
    boost::hana::for_each(sections, [&](const auto& field) {
      if (kind++ == sweep.kind) sweep_section(pass, sweep.kind, pass.copy.rules.*field.member);
    });
  }
}

constexpr void note_unread_sections(const Pass& pass) {
  for (const IniSection& section : pass.text.sections) {
    if (section.is_read || is_among(pass.schema.other_sections, section.name)) continue;
    bool names_a_type = false;
    for_each_table(pass.copy.rules, [&](std::string_view /*name*/, const auto& table) {
      names_a_type = names_a_type || table.contains(trimmed(section.name));
    });
    if (names_a_type && pass.text.find(section.name) != nullptr)
      pass.problems.note(
          section.line(),
          "no type reads this section: its spelling differs, or the type is created afterwards");
  }
}

constexpr Problems apply_layer(EditableRules& map, std::string_view text,
                               const LoaderSchema& schema) {
  const Rules& rules = map.rules();
  if (rules.profile != schema.rules->profile || rules.campaign != schema.rules->campaign ||
      rules.lands.copied().originals != schema.rules->lands.begin())
    stop("apply_ini was given a copy of another rule set");
  Problems problems;
  if (text.size() > largest_text) problems.refuse(1, "it is larger than the limit of 32 MiB");
  if (problems.refused()) return problems;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  IniText ini{text};
  refuse_unless_ini(text, ini, problems);
  if (!problems.refused()) resolve_dialects(text, ini, schema.lists, problems);
  if (problems.refused()) return problems;

  // A refusal can come at any key, so the layer is tried on a second copy first. That one cannot
  // take the map's place, as the user may hold references into the map.
  const EditableRules trial = map; // NOLINT(performance-unnecessary-copy-initialization)
  const Pass tried{schema, ini, state_of(trial), problems};
  read_layer(tried);
  if (problems.refused()) return problems;
  note_unread_sections(tried);
  Problems repeated;
  read_layer({schema, ini, state_of(map), repeated});
  settle(state_of(map), /*follows_speeds=*/false);
  problems.keep_one_a_line();
  return problems;
}

} // namespace tsrules::detail
