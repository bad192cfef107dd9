// The compound values that keys hold.
#pragma once

#include "enums.hpp"
#include "stop.hpp"
#include "text.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace tsrules {

/// What a table or a list takes as a position: no bool, real or enumeration.
template <class T>
concept Index = std::is_integral_v<T> && !std::is_same_v<T, bool>;

/// The items of a comma list.
template <class Item>
struct List {
  const Item* items;
  std::size_t count;

  [[nodiscard]] constexpr const Item* begin() const { return items; }
  [[nodiscard]] constexpr const Item* end() const { return items + count; }
  [[nodiscard]] constexpr std::size_t size() const { return count; }
  [[nodiscard]] constexpr bool empty() const { return count == 0; }

  constexpr const Item& operator[](Index auto index) const {
    if (static_cast<std::size_t>(index) >= count) detail::stop("it reads past the end of a list");
    return items[index];
  }
};

/// A set of abilities.
struct Abilities {
  std::uint32_t bits;

  [[nodiscard]] TSRULES_INLINE constexpr bool has(Ability ability) const {
    return (bits >> static_cast<int>(ability) & 1U) != 0;
  }
  TSRULES_INLINE friend constexpr Abilities operator|(Abilities a, Abilities b) {
    return {a.bits | b.bits};
  }
  friend constexpr bool operator==(Abilities, Abilities) = default;
};

template <Ability... members>
inline constexpr Abilities abilities{(0U | ... | (1U << static_cast<int>(members)))};

struct Country;
template <class Record>
class Table;

/// A set of countries. It has 32 bits, as in the engine, so the 33rd country shares the first's.
/// rules.hpp defines the functions that look at the countries.
struct Owners {
  std::uint32_t bits;
  /// The table that the bits count in. It is there if any bit is set.
  const Table<Country>* countries = nullptr;

  [[nodiscard]] constexpr bool has(const auto& country) const
    requires requires { country.index; }
  {
    return (bits >> (country.index & 31) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool has(std::string_view id) const;

  friend constexpr bool operator==(Owners a, Owners b) { return a.bits == b.bits; }
};

/// The armors that every game has.
inline constexpr Armor armors[] = {Armor::none, Armor::wood, Armor::light, Armor::heavy,
                                   Armor::concrete};
inline constexpr std::size_t built_in_armors = 5;

/// A value for each armor. Those for the armors that the rules add belong to the rule set, so
/// change them only on a record that `EditableRules` has handed out.
template <class Value>
struct PerArmor {
  Value built_in[built_in_armors];
  List<Value> named{};

  [[nodiscard]] constexpr std::size_t size() const { return built_in_armors + named.count; }

  TSRULES_INLINE constexpr const Value& operator[](Armor armor) const {
    const auto index = static_cast<std::size_t>(armor);
    if (index < built_in_armors) return built_in[index];
    if (index >= built_in_armors + named.count)
      detail::stop("the warhead's rule set has no such armor");
    return named.items[index - built_in_armors];
  }
  TSRULES_INLINE constexpr Value& operator[](Armor armor) {
    return const_cast<Value&>(static_cast<const PerArmor&>(*this)[armor]);
  }

  friend constexpr bool operator==(const PerArmor& a, const PerArmor& b) {
    if (a.size() != b.size()) return false;
    for (std::size_t index = 0; index < a.size(); ++index)
      if (a[static_cast<Armor>(index)] != b[static_cast<Armor>(index)]) return false;
    return true;
  }
};

/// A warhead's multiplier against each armor.
using Verses = PerArmor<double>;
using ArmorFlags = PerArmor<bool>;

/// A rule set's armors, in index order. Their names match in exact letter case.
struct Armors {
  List<Text> names;

  [[nodiscard]] constexpr std::size_t size() const { return names.count; }
  [[nodiscard]] constexpr Text name_of(Armor armor) const { return names[static_cast<int>(armor)]; }
  [[nodiscard]] constexpr bool contains(std::string_view name) const {
    return index_of(name) < size();
  }

  [[nodiscard]] constexpr Armor named(std::string_view name) const {
    if (!contains(name)) detail::stop("the rule set has no armor of that name");
    return static_cast<Armor>(index_of(name));
  }

  /// `size()` for a name that no armor has.
  [[nodiscard]] constexpr std::size_t index_of(std::string_view name) const {
    std::size_t index = 0;
    while (index < size() && names[index] != name) ++index;
    return index;
  }
};

/// One kind of crate. For speed and firepower `amount` is the multiplier; see `armor_crate`.
struct Powerup {
  int share;
  Text animation;
  double amount;

  friend constexpr bool operator==(const Powerup&, const Powerup&) = default;
};

} // namespace tsrules
