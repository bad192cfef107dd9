// Applies one layer to an editable copy, by the schema of a generated loader.hpp. The generator's
// `loading/` follows the same schema.
#pragma once

#include "../editing/defaults.hpp"
#include "../editing/editable_rules.hpp"
#include "dialects.hpp"
#include "readers.hpp"

// NOLINTBEGIN(modernize-use-ranges): clang 14 cannot compile libstdc++'s range algorithms
namespace tsrules::detail {

template <class Value>
constexpr bool is_set(const Value& value) {
  if constexpr (std::is_same_v<Value, SpeedType> || std::is_same_v<Value, MovementZone>)
    return value != Value::none;
  else if constexpr (std::is_arithmetic_v<Value> || is_ref<Value>) return static_cast<bool>(value);
  else if constexpr (requires { value.bits; }) return value.bits != 0;
  else if constexpr (requires { value.empty(); }) return !value.empty();
  else return true;
}

template <class Record>
inline constexpr std::size_t field_count =
    with_fields(std::type_identity<Record>{}, [](auto... each) { return sizeof...(each); });

class LayerLoader {
  /// A record's fields and then its columns, so that one loop can read keys of every type.
  using Slots = std::vector<Cell>;

  static constexpr int first_name_kind = Copy::table_count + Copy::section_count;

  template <class Record>
  static constexpr Slots slots_of(const Record& record) {
    Slots slots;
    slots.reserve(field_count<Record> + record.columns.size());
    for_each_field(record, [&](std::string_view /*key*/, const auto& value) {
      slots.emplace_back(0U, value);
    });
    for (const Cell& column : record.columns) slots.push_back(column);
    return slots;
  }

  template <class Record>
  static constexpr Record with_slots(Record record, const Slots& slots) {
    std::size_t slot = 0;
    for_each_field(record, [&](std::string_view /*key*/, auto& value) {
      value = slots[slot++].value_or(value);
    });
    record.columns.items = slots.data() + slot;
    return record;
  }

  template <class Record>
  static constexpr Record new_record(int kind) {
    if constexpr (std::is_same_v<Record, ObjectType>)
      return kind == 0   ? defaults::vehicle
             : kind == 1 ? defaults::infantry
             : kind == 2 ? defaults::aircraft
                         : defaults::building;
    else return {};
  }

  template <class Record>
  constexpr void write(Store<Record>& store, int index, const Slots& slots) {
    const Record before = store.opened(index, false);
    Record record = with_slots(before, slots);
    copy_->own(record, before);
    store.for_each_version(index, [&](Record& version) { version = record; });
  }

  /// A name too long for an ID never matches, so each mention of it makes another type.
  template <class Record>
  constexpr Ref<Record> find_or_create(int kind, std::string_view name) {
    const auto model = new_record<Record>(kind);
    const Table<Record>& table = copy_->rules.table_for(model);
    if (const Ref<Record> known = table.find(name); known || name.empty()) return known;
    if (table.size() == most_types) {
      problems_->refuse(line_, too_many_types);
      return {};
    }
    const int index = copy_->append(name, model);
    Slots slots;
    for (const KeyRule& rule : schema_->kinds[kind].keys) {
      if (!rule.own_name || rule.slot < int{field_count<Record>}) continue;
      if (slots.empty()) slots = slots_of(table[index]);
      set(slots, rule.slot, Cell{0U, Text{table[index].id}});
    }
    if (!slots.empty()) write(copy_->store_for(model), index, slots);
    return table[index];
  }

  [[nodiscard]] constexpr Owners read_owners(std::string_view text) const {
    Owners owners{0, &copy_->rules.countries};
    for (const std::string_view item : items(text))
      if (const int index = copy_->rules.countries.index_of(item); index >= 0)
        owners.bits |= 1U << (index & 31);
    return owners;
  }

  template <class Value>
  constexpr Reading read_value(Value& value, std::string_view text, const KeyRule& rule) {
    if constexpr (is_ref<Value>) {
      const std::string_view name = rule.linked ? capped(text, rule.cap) : referred_name(text);
      const bool clears = same_id(name, "<none>");
      if (clears && rule.cannot_clear) return Reading::ignored;
      value =
          find_or_create<std::remove_cvref_t<decltype(*value)>>(rule.target, clears ? "" : name);
    } else if constexpr (std::is_same_v<Value, Text>) {
      const std::string_view name = rule.reader == Reader::name ? referred_name(text)
                                    : rule.cap > 0              ? capped(text, rule.cap)
                                                                : text;
      if (rule.target >= 0) add_name(rule.target, name);
      else value = copy_->arena.keep(name);
    } else if constexpr (std::is_same_v<Value, Owners>) {
      value = read_owners(text);
    } else if constexpr (std::is_same_v<Value, Powerup>) {
      return read_powerup(value, text, copy_->arena);
    } else if constexpr (is_list<Value>) {
      value = read_list<std::remove_cvref_t<decltype(*value.items)>>(text, rule);
    } else {
      return read(value, text, rule);
    }
    return Reading::stored;
  }

  template <class Item>
  constexpr List<Item> read_list(std::string_view text, const KeyRule& rule) {
    std::vector<Item> list;
    for (const std::string_view item : items(text)) {
      if constexpr (std::is_same_v<Item, int>) {
        list.push_back(decimal(item));
      } else if constexpr (is_ref<Item>) {
        if (is_none(item)) continue;
        if (const Item found =
                find_or_create<std::remove_cvref_t<decltype(*Item{})>>(rule.target, item))
          list.push_back(found);
      } else if (rule.reader != Reader::name || !is_none(item)) {
        if (rule.target >= 0) add_name(rule.target, item);
        else list.push_back(copy_->arena.keep(item));
      }
    }
    return copy_->arena.keep(list.data(), list.size());
  }

  template <class Record>
  constexpr void sweep_table(Store<Record>& store) {
    for (int index = 0; index < static_cast<int>(store.records().size()) && !problems_->refused();
         ++index) {
      const std::string_view id = store.at(index).id;
      IniSection* const section = text_->find(id);
      if (section == nullptr) continue;
      Slots slots = slots_of(store.at(index));
      read_section(store.number, id, *section, slots);
      write(store, index, slots);
    }
  }

  template <class Section>
  constexpr void sweep_section(int kind, const Section& before) {
    const std::string_view name = schema_->kinds[kind].section;
    IniSection* const section = text_->find(name);
    if (section == nullptr) return;
    Slots slots = slots_of(before);
    read_section(kind, name, *section, slots);
    Section record = with_slots(before, slots);
    copy_->own(record, before);
    copy_->open_section<Section>(false) = record;
  }

public:
  static constexpr Problems apply(EditableRules& map, std::string_view text,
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

    // A refusal can come at any key, so the layer is tried on a second copy first.
    const EditableRules trial = map; // NOLINT(performance-unnecessary-copy-initialization)
    LayerLoader loader{schema, ini, trial.state(), problems};
    loader.run();
    if (problems.refused()) return problems;
    loader.note_unread_sections();
    Problems repeated;
    LayerLoader{schema, ini, map.state(), repeated}.run();
    map.state().settle(false);

    std::sort(problems.begin(), problems.end(),
              [](const Problem& a, const Problem& b) { return a.line < b.line; });
    const auto same_line = [](const Problem& a, const Problem& b) { return a.line == b.line; };
    problems.erase(std::unique(problems.begin(), problems.end(), same_line), problems.end());
    return problems;
  }

private:
  static constexpr const char* too_many_types =
      "it makes more than the limit of 30,000 types of a kind";

  constexpr LayerLoader(const LoaderSchema& schema, IniText& text, Copy& copy, Problems& problems)
      : schema_{&schema}, text_{&text}, copy_{&copy}, problems_{&problems} {}

  constexpr void run() {
    copy_->added_names.resize(schema_->kinds.size() - first_name_kind);
    for (const Registry& registry : schema_->registries) register_types(registry);
    for (const Sweep& sweep : schema_->sweeps) {
      if (!sweep.only_beside.empty() && text_->find(sweep.only_beside) == nullptr) continue;
      if (sweep.kind == Sweep::ballistics) give_ballistic_speeds();
      if (sweep.kind >= first_name_kind) sweep_names(sweep.kind);
      copy_->for_each_store([&](auto& store) {
        if (store.number == sweep.kind) this->sweep_table(store);
      });
      int kind = Copy::table_count;
      for_each_section(copy_->rules, [&](std::string_view /*name*/, const auto& section) {
        if (kind++ == sweep.kind) this->sweep_section(sweep.kind, section);
      });
    }
  }

  constexpr void register_types(const Registry& registry) {
    IniSection* const section = text_->find(registry.section);
    if (section == nullptr) return;
    section->is_read = true;
    for (const IniEntry& entry : section->in_order()) {
      const std::string_view name = capped(entry.value, 31);
      line_ = entry.line;
      if (is_none(name) || problems_->refused()) continue;
      if (registry.kind >= first_name_kind) add_name(registry.kind, name);
      copy_->for_each_store([&]<class Record>(Store<Record>& store) {
        if (store.number == registry.kind) this->find_or_create<Record>(registry.kind, name);
      });
    }
  }

  constexpr void add_name(int kind, std::string_view name) {
    AddedNames& added = copy_->added_names[static_cast<std::size_t>(kind - first_name_kind)];
    const auto id_at = [&](int index) { return added.ids[static_cast<std::size_t>(index)].view(); };
    const List<std::string_view> known = schema_->kinds[kind].known;
    if (name.empty()) return;
    if (name.size() <= longest_id) {
      char lower[longest_id]{};
      for (std::size_t at = 0; at < name.size(); ++at)
        lower[at] =
            name[at] >= 'A' && name[at] <= 'Z' ? static_cast<char>(name[at] | 0x20) : name[at];
      if (std::binary_search(known.begin(), known.end(), std::string_view{lower, name.size()}))
        return;
      if (!added.slots.empty() &&
          added.slots[probe(added.slots.items, added.slots.count, name, id_at)] >= 0)
        return;
    }
    if (known.size() + added.ids.size() == most_types) {
      problems_->refuse(line_, too_many_types);
      return;
    }
    added.ids.push_back(copy_->arena.keep(name.substr(0, longest_id)));
    index_name(added.slots, copy_->arena, 0, static_cast<int>(added.ids.size()), id_at);
  }

  constexpr void sweep_names(int kind) {
    const KindRules& rules = schema_->kinds[kind];
    const std::vector<Text>& added =
        copy_->added_names[static_cast<std::size_t>(kind - first_name_kind)].ids;
    Slots none;
    for (std::size_t at = 0; at < rules.swept.size() + added.size() && !problems_->refused();
         ++at) {
      const std::string_view id =
          at < rules.swept.size() ? rules.swept[at] : added[at - rules.swept.size()].view();
      if (rules.reads_art) read_keys(kind, id, art_section(id), none);
      else if (IniSection* const section = text_->find(id)) read_section(kind, id, *section, none);
    }
  }

  constexpr void give_ballistic_speeds() {
    Store<Weapon>& weapons = copy_->store_for(Weapon{});
    const Rules& rules = copy_->rules;
    for (const Weapon& weapon : rules.weapons) {
      if (!weapon.projectile) continue;
      const Projectile& projectile = rules.projectiles[weapon.projectile->index];
      if (projectile.rot != 0) continue;
      const int speed = ballistic_speed(weapon.range, rules.audio_visual.gravity,
                                        projectile.floater, rules.profile);
      if (speed == weapon.engine_speed) continue;
      weapons.opened(weapon.index, false);
      weapons.for_each_version(weapon.index,
                               [&](Weapon& version) { version.engine_speed = speed; });
    }
  }

  [[nodiscard]] constexpr IniEntries art_section(std::string_view name) const {
    const List<ArtSection> art = schema_->art;
    if (art.empty() || name.empty()) return {};
    const ArtSection* const found = find_named(art.begin(), art.end(), &ArtSection::name, name);
    return found == art.end() ? IniEntries{} : found->entries;
  }

  static constexpr bool is_slot_set(const Slots& slots, int slot) {
    bool result = false;
    if (slot != no_slot)
      slots[static_cast<std::size_t>(slot)].visit(
          [&](const auto& value) { result = is_set(value); });
    return result;
  }

  static constexpr bool any_is_set(const Slots& slots, List<int> among) {
    return std::any_of(among.begin(), among.end(),
                       [&](int slot) { return is_slot_set(slots, slot); });
  }

  static constexpr void set(Slots& slots, int slot, Cell value) {
    value.key = slots[static_cast<std::size_t>(slot)].key;
    slots[static_cast<std::size_t>(slot)] = value;
  }

  constexpr void read_section(int kind, std::string_view id, IniSection& section, Slots& slots) {
    line_ = section.line();
    read_keys(kind, id, section.view(), slots);
    for (const ForcedValue& forced : schema_->kinds[kind].forced)
      if (forced.id == id) set(slots, forced.slot, forced.value);
    if (std::exchange(section.is_read, true)) return;
    for (const int line : section.skipped) problems_->note(line, "the line is not Key=Value");
    const List<std::string_view> known = schema_->known_keys;
    for (const IniEntry& entry : section.entries) {
      const bool is_numbered =
          Scanner::digit_value(entry.key.front()) < 10; // as a house's base nodes are
      if (!is_numbered && !std::binary_search(known.begin(), known.end(), entry.key))
        problems_->note(entry.line, "the game reads no key of this name");
    }
  }

  constexpr void read_keys(int kind, std::string_view id, IniEntries entries, Slots& slots) {
    const KindRules& rules = schema_->kinds[kind];
    for (const KeyRule& rule : rules.keys) {
      if (!rule.only_with.empty() && !any_is_set(slots, rule.only_with)) continue;
      if (!rule.only_beside.empty() && text_->find(rule.only_beside) == nullptr) continue;
      IniEntries source = entries;
      if (rule.art && !rules.reads_art) {
        const Text image = rule.named_by == no_slot
                               ? Text{}
                               : slots[static_cast<std::size_t>(rule.named_by)].value_or(Text{});
        source = art_section(rule.own_section ? id : image.view());
      }
      read_key(rule, rule.spelled.empty() ? IniEntry{} : source.find(rule.spelled), slots);
    }
  }

  constexpr void read_key(const KeyRule& rule, const IniEntry& entry, Slots& slots) {
    if (rule.slot == no_slot) {
      Cell unused = rule.fallback;
      read_entry(rule, entry, unused);
      return;
    }
    Cell& cell = slots[static_cast<std::size_t>(rule.slot)];
    if (rule.reset == Reset::always || (rule.reset == Reset::omitted && entry.value.empty())) {
      const bool is_crate =
          cell.has_type_of({0U, Powerup{}}); // which loses its share, but keeps its amount
      set(slots, rule.slot,
          is_crate ? Cell{0U, Powerup{0, {}, cell.value_or(Powerup{}).amount}} : rule.fallback);
    }
    if (rule.follows != no_slot)
      set(slots, rule.slot, slots[static_cast<std::size_t>(rule.follows)]);
    if (rule.chosen_by != no_slot && (rule.spelled.empty() || !is_slot_set(slots, rule.slot)))
      set(slots, rule.slot, rule.choices[is_slot_set(slots, rule.chosen_by) ? 1 : 0]);
    read_entry(rule, entry, cell);
    if (rule.while_empty != no_slot && !is_slot_set(slots, rule.slot))
      set(slots, rule.slot, slots[static_cast<std::size_t>(rule.while_empty)]);
    if (any_is_set(slots, rule.implied_by)) set(slots, rule.slot, {0U, true});
  }

  constexpr void read_entry(const KeyRule& rule, const IniEntry& entry, Cell& cell) {
    if (entry.value.empty()) return;
    if (!rule.art) line_ = entry.line;
    Reading reading = Reading::stored;
    cell.visit([&](auto& value) { reading = this->read_value(value, entry.value, rule); });
    if (reading == Reading::undefined)
      problems_->refuse(line_, "a value is out of range, or undefined in the game");
    if (reading == Reading::ignored && !rule.art)
      problems_->note(line_, "the game cannot read this value, and keeps the earlier one");
  }

  constexpr void note_unread_sections() {
    const List<std::string_view> others = schema_->other_sections;
    for (const IniSection& section : text_->sections) {
      if (section.is_read || std::binary_search(others.begin(), others.end(), section.name))
        continue;
      bool names_a_type = false;
      for_each_table(copy_->rules, [&](std::string_view /*name*/, const auto& table) {
        names_a_type = names_a_type || table.contains(trimmed(section.name));
      });
      if (names_a_type && text_->find(section.name) != nullptr)
        problems_->note(
            section.line(),
            "no type reads this section: its spelling differs, or the type is created afterwards");
    }
  }

  const LoaderSchema* schema_;
  IniText* text_;
  Copy* copy_;
  Problems* problems_;
  /// Of what is being read, for a problem.
  int line_ = 0;
};

} // namespace tsrules::detail
// NOLINTEND(modernize-use-ranges)
