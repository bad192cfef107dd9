// Reload delays for many shots at once.
#pragma once

#include "../evaluators/reload.hpp"
#include "look_up.hpp"
#include "precompute.hpp"

#include <span>

namespace tsrules {

/// One element of each span is one shot.
struct Shots {
  enum Flag : std::uint8_t {
    spare_round = 3, ///< A structure that holds more than one round.
    rof_ability = 4,
  };

  std::span<const std::uint16_t> weapon; ///< Its index.
  std::span<const std::uint8_t> house;
  std::span<const std::uint8_t> number; ///< In its burst, from 1.
  std::span<const std::uint8_t> flags;
};

/// Every delay of every weapon, by shot, house, ability and roll.
template <std::size_t Count>
struct ReloadTable {
  /// A longer burst's shots all wait as the seventh does, but for its last, which is the eighth.
  static constexpr int shots = 8;
  /// Two abilities by four rolls, the fourth standing for a spare round: the bits of `Shots::Flag`.
  static constexpr unsigned per_house = 8;
  static constexpr unsigned per_shot = Count * per_house;

  struct Row {
    int delays[shots * per_shot];
    int draws[shots]; ///< Also keeps the rows from all falling in the same cache sets.
  };
  static constexpr unsigned per_weapon = sizeof(Row) / sizeof(int);

  const Rules* rules;
  Houses<Count> houses;

  [[nodiscard]] constexpr std::size_t size() const { return rules->weapons.size(); }

  [[nodiscard]] constexpr std::uint8_t column(std::size_t weapon, int number) const {
    if (number >= shots && number < rules->weapons[weapon].burst) return shots - 2;
    return static_cast<std::uint8_t>(greater(1, lesser(number, shots)) - 1);
  }

  [[nodiscard]] constexpr Row row(std::size_t index) const {
    struct CountedRoll : FixedRoll {
      int* draws;
      [[nodiscard]] constexpr int draw(int least, int greatest) const {
        return *draws = 1, FixedRoll::draw(least, greatest);
      }
    };
    const Weapon& weapon = rules->weapons[index];
    Row row{};
    int* cell = row.delays;
    for (int number = 1; number <= shots; ++number) {
      const bool repeats = number > greater(weapon.burst, 1);
      int* const draws = &row.draws[number - 1];
      if (repeats) *draws = draws[-1];
      for (const House& owner : houses) {
        for (const Abilities known : {Abilities{}, abilities<Ability::rof>}) {
          const Shot shot{number == shots ? weapon.burst : number, known};
          for (int roll = 0; roll < 3; ++roll, ++cell)
            *cell = repeats ? *(cell - per_shot)
                            : reload_delay(weapon, owner, shot, CountedRoll{{roll}, draws});
          *cell++ = shortest_delay;
        }
      }
    }
    return row;
  }
};

/// Draws each shot's roll, from 0 to 2, in order and exactly when the engine would draw.
template <std::size_t Count, class Rows>
void draw_rolls(const Precomputed<ReloadTable<Count>, Rows>& table, const Shots& shots,
                RandomSource auto&& random, std::span<std::uint8_t> rolls) {
  const auto block = [&](std::size_t first, auto length) {
    for (std::size_t i = first; i < first + length; ++i) {
      const unsigned column = table.layout.column(shots.weapon[i], shots.number[i]);
      const bool draws = table.rows[shots.weapon[i]].draws[column] != 0 &&
                         (shots.flags[i] & Shots::spare_round) == 0;
      rolls[i] = static_cast<std::uint8_t>(draws ? random.draw(0, 2) : 0);
    }
  };
  detail::for_each_block(rolls, block, shots.weapon, shots.number, shots.flags);
}

namespace detail {

/// Calls `use(i)` for each byte of at least this power of two. Few are, so it tests eight at once.
template <unsigned least>
TSRULES_INLINE inline void for_each_at_least(const std::uint8_t* bytes, std::size_t length,
                                             auto use) {
  constexpr std::uint64_t high_bits = 0x0101010101010101ULL * (256 - least);
  std::size_t i = 0;
  for (; i < length / 8 * 8; i += 8) {
    if ((read<std::uint64_t>(bytes + i) & high_bits) == 0) [[likely]]
      continue;
    for (std::size_t at = i; at < i + 8; ++at)
      if (bytes[at] >= least) use(at);
  }
  for (; i < length; ++i)
    if (bytes[i] >= least) use(i);
}

} // namespace detail

/// `reload_delay` of each shot, with its roll.
template <std::size_t Count, class Rows>
void reload_delays(const Precomputed<ReloadTable<Count>, Rows>& table, Shots shots,
                   std::span<const std::uint8_t> rolls, std::span<int> delays) {
  using Layout = ReloadTable<Count>;
  const auto block = [=, &table](std::size_t first, auto length) {
    const std::uint8_t* const numbers = &shots.number[first];
    std::uint8_t columns[detail::block_size];
    std::uint8_t all_bits = 0;
    for (std::size_t i = 0; i < length; ++i) {
      columns[i] = static_cast<std::uint8_t>(greater<std::uint8_t>(numbers[i], 1) - 1);
      all_bits |= numbers[i];
    }
    if (all_bits >= Layout::shots) {
      detail::for_each_at_least<Layout::shots>(numbers, length, [&](std::size_t i) {
        columns[i] = table.layout.column(shots.weapon[first + i], numbers[i]);
      });
    }
    const auto position = [&](std::size_t i) {
      const std::size_t at = first + i;
      const auto inner = static_cast<std::uint16_t>(
          columns[i] * Layout::per_shot + shots.house[at] * Layout::per_house +
          static_cast<std::uint8_t>(shots.flags[at] | rolls[at]));
      return shots.weapon[at] * Layout::per_weapon + inner;
    };
    detail::look_up(table.rows, length, position, &delays[first]);
  };
  detail::for_each_block(delays, block, shots.weapon, shots.house, shots.number, shots.flags,
                         rolls);
}

} // namespace tsrules
