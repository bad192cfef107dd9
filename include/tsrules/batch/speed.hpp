// Ground speeds for many vehicles, or many infantry, at once.
#pragma once

#include "../evaluators/speed.hpp"
#include "look_up.hpp"
#include "precompute.hpp"

#include <span>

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
  static constexpr unsigned per_rank = 4;
  static constexpr unsigned per_house = 3 * per_rank;
  using Row = std::array<double, Count * per_house>; ///< Whole numbers, ready for the throttle.

  const Rules* rules;
  Houses<Count> houses;
  /// The one factor that is tabled. The retail rules have no other, and any other is computed.
  std::uint8_t limpet = first_limpet(*rules);

  static constexpr std::uint8_t first_limpet(const Rules& rules) {
    for (const Warhead& warhead : rules.warheads)
      if (warhead.limpet_factor > 0)
        return static_cast<std::uint8_t>(lesser(warhead.limpet_factor, 100));
    return 0;
  }

  [[nodiscard]] constexpr std::size_t size() const { return rules->table(kind).size(); }

  [[nodiscard]] constexpr double full_speed(std::size_t type, const House& owner, Rank rank,
                                            int factor, bool crate) const {
    const double multiplier = crate ? rules->powerups.speed.amount : 1;
    return detail::full_speed(rules->table(kind)[type], owner,
                              {.rank = rank, .crate = multiplier, .limpet = factor})
        .value();
  }

  [[nodiscard]] constexpr Row row(std::size_t index) const {
    Row row{};
    double* cell = row.data();
    for (const House& owner : houses)
      for (const Rank rank : {Rank::rookie, Rank::veteran, Rank::elite})
        for (const int factor : {0, int{limpet}})
          for (const bool crate : {false, true})
            *cell++ = full_speed(index, owner, rank, factor, crate);
    return row;
  }

  static constexpr std::uint32_t position(const Movers& movers, std::size_t at) {
    const auto state = static_cast<std::uint8_t>(static_cast<unsigned>(movers.rank[at]) * per_rank |
                                                 (movers.limpet[at] != 0 ? 2U : 0U) |
                                                 (movers.flags[at] & unsigned{Movers::crate}));
    return movers.type[at] * unsigned{Count * per_house} +
           static_cast<std::uint16_t>(movers.house[at] * per_house + state);
  }

  /// What follows the throttle: the flag for a vehicle, and lying prone for infantry.
  [[nodiscard]] constexpr int finished(int speed, std::size_t type, std::uint8_t flags) const {
    if constexpr (kind == Kind::vehicle) {
      return (flags & Movers::flag) != 0 ? detail::with_flag(speed) : speed;
    } else {
      const bool crawls = rules->infantry[type].crawls;
      return (flags & Movers::prone) != 0 ? detail::when_prone(speed, crawls) : speed;
    }
  }
};

template <std::size_t Count>
using VehicleSpeedTable = SpeedTable<Kind::vehicle, Count>;
template <std::size_t Count>
using InfantrySpeedTable = SpeedTable<Kind::infantry, Count>;

/// `ground_speed` of each object.
template <Kind kind, std::size_t Count, class Rows>
void ground_speeds(const Precomputed<SpeedTable<kind, Count>, Rows>& table, Movers movers,
                   std::span<int> speeds) {
  const SpeedTable<kind, Count>& layout = table.layout;
  const auto block = [=, &layout, &rows = table.rows](std::size_t first, auto length) {
    int found[detail::block_size];
    const auto throttle = [&]<class Number>(std::size_t i, Number speed) {
      const auto share = detail::read<Number>(&movers.throttle[first + i]);
      detail::write(found + i, detail::throttled(speed, share));
    };
    const auto position = [&](std::size_t i) { return layout.position(movers, first + i); };
    detail::look_up<double>(rows, length, position, throttle);

    const auto untabled_limpet = [&, tabled = layout.limpet](std::size_t at) {
      return movers.limpet[at] == tabled ? std::uint8_t{0} : movers.limpet[at];
    };
    std::uint8_t untabled = 0;
    for (std::size_t i = 0; i < length; ++i) untabled |= untabled_limpet(first + i);
    for (std::size_t at = first; untabled != 0 && at < first + length; ++at) {
      if (untabled_limpet(at) == 0) continue;
      throttle(at - first,
               layout.full_speed(movers.type[at], layout.houses[movers.house[at]], movers.rank[at],
                                 movers.limpet[at], (movers.flags[at] & Movers::crate) != 0));
    }

    TSRULES_INDEPENDENT
    for (std::size_t i = 0, end = length; i < end; ++i)
      speeds[first + i] =
          layout.finished(found[i], movers.type[first + i], movers.flags[first + i]);
  };
  detail::for_each_block(speeds, block, movers.type, movers.house, movers.rank, movers.limpet,
                         movers.flags, movers.throttle);
}

} // namespace tsrules
