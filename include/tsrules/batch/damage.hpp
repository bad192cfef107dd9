// Damage for many direct hits at once.
#pragma once

#include "../evaluators/damage.hpp"
#include "bounds.hpp"
#include "look_up.hpp"

namespace tsrules {

/// One element of each span is one direct hit on a living target.
struct Hits {
  enum Flag : std::uint8_t {
    stronger_ability = 1,
    armor_crate = 2,
    prone = 4, ///< Set it for infantry only.
    firepower_ability = 8,
    firepower_crate = 16,
    immune = 32, ///< The target is `Immune`, or `TypeImmune` or `AffectsAllies` stops this hit.
  };

  std::span<const std::uint16_t> weapon; ///< Its index.
  std::span<const std::uint8_t> attacker_house;
  std::span<const std::uint8_t> target_house;
  std::span<const Armor> armor;
  std::span<const std::uint8_t> flags;
  /// The target's. Only rules that have one of Vinifera's kind modifiers need it.
  std::span<const Kind> kind{};
};

namespace detail {
/// It can lie prone, and is `STRONGER` as a veteran.
inline constexpr ObjectType any_target{
    .kind = Kind::infantry, .strength = 1, .veteran_abilities = abilities<Ability::stronger>};
} // namespace detail

/// What every weapon deals, from each house to each house, against every armor and with every flag.
/// It grows with the square of the houses.
template <std::size_t Count>
struct DamageTable {
  using Cell = int;
  static constexpr unsigned target_flags = Hits::firepower_ability;
  static constexpr unsigned firer_flags = Hits::immune / target_flags;

  detail::FilledHouses<Count> owners;
  std::size_t rows;
  unsigned armors;
  unsigned kinds = 1;

  constexpr DamageTable(const Rules& rules, const std::array<House, Count>& houses)
      : owners{houses}, rows{rules.weapons.size()},
        armors{static_cast<unsigned>(rules.armors.size())} {
    for (const Warhead& warhead : rules.warheads)
      for (const Kind kind : {Kind::vehicle, Kind::infantry, Kind::aircraft, Kind::building})
        if (detail::kind_modifier(warhead, kind) != 1) kinds = 4;
  }

  [[nodiscard]] constexpr unsigned per_target_house() const { return kinds * armors; }
  [[nodiscard]] constexpr unsigned per_flags() const { return Count * per_target_house(); }
  [[nodiscard]] constexpr unsigned per_attacker_house() const { return Hits::immune * per_flags(); }
  /// The first cell is the 0 that an immune target is dealt.
  [[nodiscard]] constexpr std::size_t row_size() const { return 1 + Count * per_attacker_house(); }

  constexpr void fill(const Rules& rules, std::size_t index, Cell* row) const {
    const Weapon& weapon = rules.weapons[index];
    if (!weapon.warhead) return;
    const std::size_t per_amount = std::size_t{target_flags} * per_flags();
    int amounts[Count * firer_flags]{};
    for (unsigned firer = 0; firer < Count * firer_flags; ++firer) {
      const unsigned flags = firer % firer_flags * target_flags;
      const Boost boost{(flags & Hits::firepower_ability) != 0 ? abilities<Ability::firepower>
                                                               : Abilities{},
                        (flags & Hits::firepower_crate) != 0 ? rules.powerups.firepower.amount : 1};
      amounts[firer] = carried_damage(weapon, owners.houses[firer / firer_flags], boost);
      unsigned same = 0; // houses mostly share their firepower, which saves most of the work
      while (amounts[same] != amounts[firer]) ++same;
      Cell* cell = row + 1 + firer * per_amount;
      if (same == firer) fill_for(rules, amounts[firer], *weapon.warhead, cell);
      else
        for (const Cell *from = row + 1 + same * per_amount, *end = from + per_amount; from != end;)
          *cell++ = *from++;
    }
  }

private:
  /// What one raw amount deals to every target.
  template <class Number = Real>
  constexpr void fill_for(const Rules& rules, int amount, const Warhead& warhead,
                          Cell* cell) const {
    TSRULES_IF_TOWARD_ZERO(owners.houses[0].profile,
                           fill_for<Chopped>(rules, amount, warhead, cell));
    const ObjectType& target = detail::any_target;
    for (unsigned flags = 0; flags < target_flags; ++flags) {
      const Hit hit{.rank = (flags & Hits::stronger_ability) != 0 ? Rank::veteran : Rank::rookie,
                    .crate = (flags & Hits::armor_crate) != 0 ? armor_crate(rules) : 1,
                    .prone = (flags & Hits::prone) != 0};
      for (const House& owner : owners.houses) {
        // Nothing protects against healing. The steps before Verses are the same for every armor.
        const int left = amount > 0
                             ? detail::before_verses<Number>(amount, warhead, target, owner, hit)
                             : amount;
        for (unsigned at = 0; at < kinds * armors; ++at)
          *cell++ =
              amount <= 0
                  ? amount
                  : detail::from_verses<Number>(left, warhead, static_cast<Armor>(at % armors),
                                                static_cast<Kind>(at / armors), 0, owner);
      }
    }
  }
};

namespace detail {

/// `Inner` holds a position within a row. A vector has room for twice as many of 16 bits.
template <class Inner, bool by_kind, std::size_t Count, class Cells>
void direct_hits(const Precomputed<DamageTable<Count>, Cells>& table, Hits hits,
                 std::span<int> dealt) {
  const DamageTable<Count>& layout = table.layout;
  const auto block = [=, &table, &layout](std::size_t first, auto length) {
    layout.owners.expect(&hits.attacker_house[first], length);
    layout.owners.expect(&hits.target_house[first], length);
    expect_below(layout.rows, &hits.weapon[first], length,
                 "a weapon index is past the end of its table");
    expect_below(layout.armors, &hits.armor[first], length, "the rule set has no such armor");
    const auto position = [&, per_house = Inner(layout.per_target_house()),
                           per_flags = Inner(layout.per_flags()),
                           per_attacker = Inner(layout.per_attacker_house()),
                           per_weapon = Inner(layout.row_size())](std::size_t i) {
      const std::size_t at = first + i;
      auto inner = static_cast<Inner>(
          1U + hits.attacker_house[at] * per_attacker + hits.flags[at] * per_flags +
          hits.target_house[at] * per_house + static_cast<Inner>(hits.armor[at]));
      if constexpr (by_kind)
        inner = static_cast<Inner>(inner + static_cast<Inner>(hits.kind[at]) * layout.armors);
      const Inner unless_immune = hits.flags[at] < Hits::immune ? static_cast<Inner>(-1) : 0;
      return std::uint32_t{hits.weapon[at]} * per_weapon +
             static_cast<Inner>(inner & unless_immune);
    };
    look_up_results(table, length, position, &dealt[first]);
  };
  for_each_block(dealt, block, hits.weapon, hits.attacker_house, hits.target_house, hits.armor,
                 hits.flags);
}

} // namespace detail

/// `dealt_damage` of the `carried_damage` of each hit.
template <std::size_t Count, class Cells>
void direct_hits(const Precomputed<DamageTable<Count>, Cells>& table, Hits hits,
                 std::span<int> dealt) {
  const bool by_kind = table.layout.kinds > 1;
  if (by_kind && hits.kind.size() != dealt.size())
    detail::stop("these rules have a kind modifier, so Hits needs the kind of each target");
  if (by_kind) detail::direct_hits<std::uint32_t, true>(table, hits, dealt);
  else if (table.layout.row_size() > UINT16_MAX)
    detail::direct_hits<std::uint32_t, false>(table, hits, dealt);
  else detail::direct_hits<std::uint16_t, false>(table, hits, dealt);
}

} // namespace tsrules
