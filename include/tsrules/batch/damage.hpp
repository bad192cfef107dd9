// Damage for many direct hits at once.
#pragma once

#include "../evaluators/damage.hpp"
#include "look_up.hpp"
#include "precompute.hpp"

#include <span>

namespace tsrules {

/// One element of each span is one direct hit on a living target.
struct Hits {
  enum Flag : std::uint8_t {
    stronger_ability = 1,
    armor_crate = 2,
    prone = 4, ///< Set it for infantry only.
    firepower_ability = 8,
    firepower_crate = 16,
    immune = 32, ///< The target is `Immune`, or `TypeImmune` stops this hit.
  };

  std::span<const std::uint16_t> weapon; ///< Its index.
  std::span<const std::uint8_t> attacker_house;
  std::span<const std::uint8_t> target_house;
  std::span<const Armor> armor;
  std::span<const std::uint8_t> flags;
};

/// What every weapon deals, from each house to each house, against every armor and with every flag.
/// It grows with the square of the houses.
template <std::size_t Count>
struct DamageTable {
  static constexpr unsigned per_target_house = std::size(armors);
  static constexpr unsigned per_target_flags = Count * per_target_house;
  static constexpr unsigned target_flags = Hits::firepower_ability;
  static constexpr unsigned firer_flags = Hits::immune / target_flags;

  /// What one raw amount deals to every target.
  struct Impact {
    int dealt[target_flags * per_target_flags];
  };
  struct Row {
    int to_immune;
    Impact impacts[Count * firer_flags];
  };
  static constexpr unsigned per_attacker_house = Hits::immune * per_target_flags;
  static constexpr unsigned per_weapon = sizeof(Row) / sizeof(int);

  const Rules* rules;
  Houses<Count> houses;

  [[nodiscard]] constexpr std::size_t size() const { return rules->weapons.size(); }

  [[nodiscard]] constexpr Row row(std::size_t index) const {
    const Weapon& weapon = rules->weapons[index];
    Row row{};
    if (!weapon.warhead) return row;
    int amounts[Count * firer_flags]{};
    for (unsigned firer = 0; firer < Count * firer_flags; ++firer) {
      const unsigned flags = firer % firer_flags * target_flags;
      const Boost boost{
          (flags & Hits::firepower_ability) != 0 ? abilities<Ability::firepower> : Abilities{},
          (flags & Hits::firepower_crate) != 0 ? rules->powerups.firepower.amount : 1};
      amounts[firer] = carried_damage(weapon, houses[firer / firer_flags], boost);
      unsigned same = 0; // houses mostly share their firepower, which saves most of the work
      while (amounts[same] != amounts[firer]) ++same;
      row.impacts[firer] =
          same < firer ? row.impacts[same] : impact(amounts[firer], *weapon.warhead);
    }
    return row;
  }

  [[nodiscard]] constexpr Impact impact(int amount, const Warhead& warhead) const {
    ObjectType target{};
    target.kind = Kind::infantry;
    target.strength = 1;
    target.veteran_abilities = abilities<Ability::stronger>;
    Impact result{};
    if (amount <= 0) { // nothing protects against healing
      const int dealt = dealt_damage(amount, warhead, target, houses[0]);
      for (int& cell : result.dealt) cell = dealt;
      return result;
    }
    int* cell = result.dealt;
    for (unsigned flags = 0; flags < target_flags; ++flags) {
      const Hit hit{.rank = (flags & Hits::stronger_ability) != 0 ? Rank::veteran : Rank::rookie,
                    .crate = (flags & Hits::armor_crate) != 0 ? rules->powerups.armor.amount : 1,
                    .prone = (flags & Hits::prone) != 0};
      for (const House& owner : houses) {
        const Real left = detail::softened(amount, warhead, target, owner, hit);
        for (const double verses : warhead.verses.fractions)
          *cell++ = detail::through_armor(left, verses, 0, owner);
      }
    }
    return result;
  }
};

/// `dealt_damage` of the `carried_damage` of each hit.
template <std::size_t Count, class Rows>
void direct_hits(const Precomputed<DamageTable<Count>, Rows>& table, Hits hits,
                 std::span<int> dealt) {
  using Layout = DamageTable<Count>;
  static_assert(Layout::per_weapon <= UINT16_MAX, "a damage table takes 20 houses at most");
  const auto block = [=, &table](std::size_t first, auto length) {
    const auto position = [&](std::size_t i) {
      const std::size_t at = first + i;
      const auto inner = static_cast<std::uint16_t>(
          1 + hits.attacker_house[at] * Layout::per_attacker_house +
          hits.flags[at] * Layout::per_target_flags +
          hits.target_house[at] * Layout::per_target_house + static_cast<unsigned>(hits.armor[at]));
      const std::uint16_t unless_immune = hits.flags[at] < Hits::immune ? UINT16_MAX : 0;
      return hits.weapon[at] * Layout::per_weapon +
             static_cast<std::uint16_t>(inner & unless_immune);
    };
    detail::look_up(table.rows, length, position, &dealt[first]);
  };
  detail::for_each_block(dealt, block, hits.weapon, hits.attacker_house, hits.target_house,
                         hits.armor, hits.flags);
}

} // namespace tsrules
