// The compound values that keys hold.
#pragma once

#include "compiler.hpp"
#include "enums.hpp"
#include "text.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace tsrules {

/// A set of abilities.
struct Abilities {
  std::uint32_t bits;

  [[nodiscard]] constexpr bool has(Ability ability) const {
    return (bits >> static_cast<int>(ability) & 1U) != 0;
  }
  friend constexpr Abilities operator|(Abilities a, Abilities b) { return {a.bits | b.bits}; }
  friend constexpr bool operator==(Abilities, Abilities) = default;
};

template <Ability... members>
inline constexpr Abilities abilities{(0U | ... | (1U << static_cast<int>(members)))};

/// A set of countries. It has 32 bits, as in the engine, so the 33rd country shares the first's.
struct Owners {
  std::uint32_t bits;

  [[nodiscard]] constexpr bool has(const auto& country) const {
    return (bits >> (country.index & 31) & 1U) != 0;
  }
  friend constexpr bool operator==(Owners, Owners) = default;
};

inline constexpr Armor armors[] = {Armor::none, Armor::wood, Armor::light, Armor::heavy,
                                   Armor::concrete};

/// A warhead's multiplier against each armor.
struct Verses {
  double fractions[std::size(armors)];

  constexpr double operator[](Armor armor) const { return fractions[static_cast<int>(armor)]; }
  constexpr double& operator[](Armor armor) { return fractions[static_cast<int>(armor)]; }
  friend constexpr bool operator==(const Verses&, const Verses&) = default;
};

/// One kind of crate. For speed, firepower and armor, `amount` is the multiplier.
struct Powerup {
  int share;
  Text animation;
  double amount;

  friend constexpr bool operator==(const Powerup&, const Powerup&) = default;
};

/// The items of a comma list.
template <class Item>
struct List {
  const Item* items;
  std::size_t count;

  [[nodiscard]] constexpr const Item* begin() const { return items; }
  [[nodiscard]] constexpr const Item* end() const { return items + count; }
  [[nodiscard]] constexpr std::size_t size() const { return count; }
  [[nodiscard]] constexpr bool empty() const { return count == 0; }
  constexpr const Item& operator[](std::size_t index) const { return items[index]; }
};

} // namespace tsrules
