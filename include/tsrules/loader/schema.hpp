// The form in which a generated loader.hpp gives the schema. `schema/keys.py` explains each option.
#pragma once

#include "../basics/rules.hpp"
#include "grammar.hpp"

namespace tsrules::detail {

/// The readers that the C++ type of a value does not tell apart.
enum class Reader : std::uint8_t {
  plain,
  speed,
  object_speed,
  lepton,
  angle,
  limpet,
  burst,
  land,
  frame_count,
  rgb,
  frames,
  name, ///< A reference that stays text.
};

enum class Width : std::uint8_t { full, i8, u8, i16, u32, f32 };
enum class Reset : std::uint8_t { no, omitted, always };

/// A slot counts through a record's fields and then its columns.
inline constexpr int no_slot = -1;

struct KeyRule {
  /// Empty if no file can set it.
  std::string_view spelled;
  /// `no_slot` for a key that is read only for the types that it creates.
  int slot = no_slot;
  Cell fallback{};
  Reader reader = Reader::plain;
  /// The kind whose types it creates, or -1.
  int target = -1;
  bool art = false;
  bool own_name = false;
  bool own_section = false;
  bool linked = false;
  bool cannot_clear = false;
  Width width = Width::full;
  std::size_t cap = 0;
  int minimum = 0;
  Reset reset = Reset::no;
  int follows = no_slot;
  int while_empty = no_slot;
  /// For an art key, the slot whose text names its section.
  int named_by = no_slot;
  int chosen_by = no_slot;
  /// For no, and for yes.
  List<Cell> choices{};
  List<int> implied_by{};
  List<int> only_with{};
  std::string_view only_beside{};
};

/// A value that the game forces on one type.
struct ForcedValue {
  std::string_view id;
  int slot;
  Cell value;
};

struct KindRules {
  /// In the order of reading.
  List<KeyRule> keys{};
  List<ForcedValue> forced{};
  /// For a fixed section, its name.
  std::string_view section{};
  bool reads_art = false;
  /// For a kind that is only names: the baked ones in lower case, sorted; and those of them that a
  /// layer has to sweep, in index order.
  List<std::string_view> known{};
  List<std::string_view> swept{};
};

struct Registry {
  std::string_view section;
  int kind;
};

struct Sweep {
  static constexpr int ballistics = -1;

  int kind;
  std::string_view only_beside{};
};

struct ArtSection {
  std::string_view name;
  IniEntries entries;
};

struct LoaderSchema {
  /// Of the rule set that it was generated with.
  const Rules* rules;
  List<KindRules> kinds;
  List<Registry> registries;
  List<Sweep> sweeps;
  /// Sorted by name.
  List<ArtSection> art;
  /// Every section that is a list of types.
  List<std::string_view> lists;
  /// Every key that the game reads, and every section that it reads for another purpose. Both
  /// sorted.
  List<std::string_view> known_keys;
  List<std::string_view> other_sections;
};

} // namespace tsrules::detail
