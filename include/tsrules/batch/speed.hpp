// Ground speeds for many vehicles, or many infantry, at once.
#pragma once

#include "../evaluators/speed.hpp"
#include "bounds.hpp"
#include "look_up.hpp"

namespace tsrules {

/// One element of each span is one object. All are of the table's kind.
struct Movers {
  enum Flag : std::uint8_t { crate = 1, flag = 2, prone = 4 };

  std::span<const std::uint16_t> type; ///< Its index.
  std::span<const std::uint8_t> house;
  std::span<const Rank> rank;
  std::span<const std::uint8_t> limpet; ///< As in `Motion`.
  std::span<const std::uint8_t> flags;
  std::span<const double> throttle;
};

/// Every type's speed at full throttle, by house, rank, limpet and crate.
template <Kind kind, std::size_t Count>
struct SpeedTable {
  /// A whole number, ready for the throttle.
  using Cell = double;
  static constexpr unsigned per_rank = 4;
  static constexpr unsigned per_house = 3 * per_rank;
  /// After the speeds: the type's `Speed`, both its lists of abilities, and `Crawls`.
  static constexpr unsigned type_at = Count * per_house;
  static constexpr unsigned per_type = type_at + 4;

  detail::FilledHouses<Count> owners;
  std::size_t rows;
  double crate;
  /// The one factor that has cells. The retail rules have no other, and any other is computed.
  std::uint8_t limpet = 0;

  constexpr SpeedTable(const Rules& rules, const std::array<House, Count>& houses)
      : owners{houses}, rows{rules.table(kind).size()}, crate{rules.powerups.speed.amount} {
    for (const Warhead& warhead : rules.warheads)
      if (limpet == 0 && warhead.limpet_factor > 0)
        limpet = static_cast<std::uint8_t>(min(warhead.limpet_factor, 100));
  }

  static constexpr std::size_t row_size() { return per_type; }

  constexpr void fill(const Rules& rules, std::size_t index, Cell* cell) const {
    const ObjectType& type = rules.table(kind)[index];
    for (const House& owner : owners.houses)
      for (const Rank rank : {Rank::rookie, Rank::veteran, Rank::elite})
        for (const int factor : {0, int{limpet}})
          for (const double multiplier : {1.0, crate})
            *cell++ = ground_speed(type, owner, {1, rank, multiplier, factor});
    cell[0] = type.speed;
    cell[1] = type.veteran_abilities.bits;
    cell[2] = type.elite_abilities.bits;
    cell[3] = type.crawls ? 1 : 0;
  }
};

template <std::size_t Count>
using VehicleSpeedTable = SpeedTable<Kind::vehicle, Count>;
template <std::size_t Count>
using InfantrySpeedTable = SpeedTable<Kind::infantry, Count>;

namespace detail {

struct MovingType {
  Kind kind;
  int speed;
  Abilities veteran_abilities;
  Abilities elite_abilities;
  bool crawls;
};

/// The speed of one object after its throttle, by the scalar formula.
template <Kind kind, std::size_t Count, class Cells>
TSRULES_RARE int throttled_speed(const Precomputed<SpeedTable<kind, Count>, Cells>& table,
                                 const Movers& movers, std::size_t at) {
  using Layout = SpeedTable<kind, Count>;
  const auto own = [&](unsigned cell) {
    return cell_at(table, movers.type[at] * Layout::per_type + Layout::type_at + cell);
  };
  const MovingType type{kind,
                        static_cast<int>(own(0)),
                        {static_cast<std::uint32_t>(own(1))},
                        {static_cast<std::uint32_t>(own(2))},
                        false};
  const double crate = (movers.flags[at] & Movers::crate) != 0 ? table.layout.crate : 1;
  return ground_speed(type, table.layout.owners.houses[movers.house[at]],
                      {movers.throttle[at], movers.rank[at], crate, movers.limpet[at]});
}

/// Works out again, by the scalar formula, each speed of a block for which `is_doubtful` is not 0.
TSRULES_INLINE inline void redo_where(const auto& table, const Movers& movers, std::size_t first,
                                      auto length, int* found, auto is_doubtful) {
  decltype(is_doubtful(0)) any = 0;
  for (std::size_t i = 0; i < length; ++i) any |= is_doubtful(i);
  for (std::size_t i = 0; any != 0 && i < length; ++i)
    if (is_doubtful(i) != 0) found[i] = throttled_speed(table, movers, first + i);
}

/// Not 0 if rounding toward zero could truncate to another int. For that, the product must have
/// been rounded up to a whole number, which takes a throttle of over 22 digits.
TSRULES_INLINE inline std::uint64_t may_be_rounded_up(double throttle, double product, int whole) {
  const auto bits = [](double x) { return std::bit_cast<std::uint64_t>(x); };
  return bits(product) == bits(whole | (whole == 0 ? 1 : 0)) ? bits(throttle) << 33 : 0;
}

/// The last step: a vehicle's flag, or a soldier's lying down.
template <Kind kind, std::size_t Count, class Cells>
TSRULES_INLINE inline int after_flags(const Precomputed<SpeedTable<kind, Count>, Cells>& table,
                                      const Movers& movers, std::size_t at, int speed) {
  using Layout = SpeedTable<kind, Count>;
  if constexpr (kind == Kind::vehicle) {
    return (movers.flags[at] & Movers::flag) != 0 ? with_flag(speed) : speed;
  } else {
    const bool crawls =
        cell_at(table, movers.type[at] * Layout::per_type + Layout::type_at + 3) != 0;
    return (movers.flags[at] & Movers::prone) != 0 ? when_prone(speed, crawls) : speed;
  }
}

} // namespace detail

/// `ground_speed` of each object.
template <Kind kind, std::size_t Count, class Cells>
void ground_speeds(const Precomputed<SpeedTable<kind, Count>, Cells>& table, Movers movers,
                   std::span<int> speeds) {
  using Layout = SpeedTable<kind, Count>;
  const Layout& layout = table.layout;
  const bool toward_zero = traits(layout.owners.houses[0].profile).toward_zero;
  const auto block = [=, &table, &layout](std::size_t first, auto length) {
    layout.owners.expect(&movers.house[first], length);
    detail::expect_below(layout.rows, &movers.type[first], length,
                         "a type index is past the end of its table");
    const auto position = [&](std::size_t i) {
      const std::size_t at = first + i;
      const auto state = static_cast<std::uint8_t>(
          static_cast<unsigned>(movers.rank[at]) * Layout::per_rank |
          (movers.limpet[at] != 0 ? 2U : 0U) | (movers.flags[at] & unsigned{Movers::crate}));
      return movers.type[at] * Layout::per_type +
             static_cast<std::uint16_t>(movers.house[at] * Layout::per_house + state);
    };
    int found[detail::block_size];
    double products[detail::block_size];
    detail::look_up(table, length, position, [&]<class Number>(std::size_t i, Number speed) {
      const Number product = speed * detail::read<Number>(&movers.throttle[first + i]);
      detail::write(found + i, truncate(product));
      if (toward_zero) detail::write(products + i, product);
    });

    detail::redo_where(
        table, movers, first, length, found, [&, in_table = layout.limpet](std::size_t i) {
          return movers.limpet[first + i] == in_table ? std::uint8_t{0} : movers.limpet[first + i];
        });
    if (toward_zero) {
      detail::redo_where(table, movers, first, length, found, [&](std::size_t i) {
        return detail::may_be_rounded_up(movers.throttle[first + i], products[i], found[i]);
      });
    }

    TSRULES_INDEPENDENT
    for (std::size_t i = 0, end = length; i < end; ++i)
      speeds[first + i] = detail::after_flags(table, movers, first + i, found[i]);
  };
  detail::for_each_block(speeds, block, movers.type, movers.house, movers.rank, movers.limpet,
                         movers.flags, movers.throttle);
}

} // namespace tsrules
