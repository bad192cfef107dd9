// Reload delays for many shots at once.
#pragma once

#include "../evaluators/reload.hpp"
#include "bounds.hpp"
#include "look_up.hpp"

#include <cstring>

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
  using Cell = int;
  /// A column for each shot from 0 to 6. A later one waits as the sixth does inside a long burst,
  /// and otherwise takes the last column.
  static constexpr int columns = 8;
  /// Two abilities by four rolls, the fourth standing for a spare round: the bits of `Shots::Flag`.
  static constexpr unsigned per_house = 8;
  static constexpr unsigned per_column = Count * per_house;
  /// After the delays come two cells a column: whether its shot draws, and 0 for a spare round.
  static constexpr unsigned draws_at = columns * per_column;
  /// Last is the weapon's `Burst`.
  static constexpr unsigned burst_at = draws_at + 2 * columns;
  static constexpr unsigned per_weapon = burst_at + 1;

  detail::FilledHouses<Count> owners;
  std::size_t rows;

  constexpr ReloadTable(const Rules& rules, const std::array<House, Count>& houses)
      : owners{houses}, rows{rules.weapons.size()} {}

  static constexpr std::size_t row_size() { return per_weapon; }

  TSRULES_INLINE static constexpr std::uint8_t column(std::uint8_t number, int burst) {
    return number < columns - 1 ? number : number < burst ? columns - 2 : columns - 1;
  }

  constexpr void fill(const Rules& rules, std::size_t index, Cell* row) const {
    struct NotingRoll : FixedRoll {
      bool* has_drawn;
      [[nodiscard]] constexpr int draw(int least, int greatest) const {
        return *has_drawn = true, FixedRoll::draw(least, greatest);
      }
    };
    const Weapon& weapon = rules.weapons[index];
    row[burst_at] = weapon.burst;
    Cell* cell = row;
    Cell* drawing = row + draws_at;
    bool draws = false;
    for (int number = 0; number < columns; ++number) {
      const bool repeats = number > max(weapon.burst, 0);
      if (!repeats) draws = false;
      for (const House& owner : owners.houses) {
        for (const Abilities known : {Abilities{}, abilities<Ability::rof>}) {
          const Shot shot{number == columns - 1 ? weapon.burst : number, known};
          for (int roll = 0; roll < 3; ++roll, ++cell)
            *cell = repeats ? *(cell - per_column)
                            : reload_delay(weapon, owner, shot, NotingRoll{{roll}, &draws});
          *cell++ = shortest_delay;
        }
      }
      *drawing++ = draws ? 1 : 0;
      *drawing++ = 0;
    }
  }
};

namespace detail {

/// Checks a block of shots, and finds the column of each.
template <std::size_t Count, class Cells>
TSRULES_INLINE inline void find_columns(const Precomputed<ReloadTable<Count>, Cells>& table,
                                        const Shots& shots, std::size_t first, auto length,
                                        std::uint8_t* columns) {
  using Layout = ReloadTable<Count>;
  expect_below(table.layout.rows, &shots.weapon[first], length,
               "a weapon index is past the end of its table");
  const std::uint8_t* const numbers = &shots.number[first];
  std::memcpy(columns, numbers, length);
  if (greatest_of(numbers, length) < Layout::columns - 1) return;
  for (std::size_t i = 0; i < length; ++i)
    if (numbers[i] >= Layout::columns - 1)
      columns[i] =
          Layout::column(numbers[i], cell_at(table, shots.weapon[first + i] * Layout::per_weapon +
                                                        Layout::burst_at));
}

} // namespace detail

/// Draws each shot's roll, from 0 to 2, in order and exactly when the engine would draw.
template <std::size_t Count, class Cells>
void draw_rolls(const Precomputed<ReloadTable<Count>, Cells>& table, Shots shots,
                RandomSource auto&& random, std::span<std::uint8_t> rolls) {
  using Layout = ReloadTable<Count>;
  // Which shots draw, the draws, and handing them out are three loops, so that none has a branch.
  const auto block = [=, &table, &random](std::size_t first, auto length) {
    std::uint8_t columns[detail::block_size];
    detail::find_columns(table, shots, first, length, columns);
    const auto position = [&](std::size_t i) {
      const auto inner = static_cast<std::uint8_t>(2 * columns[i] + (shots.flags[first + i] & 1));
      return shots.weapon[first + i] * Layout::per_weapon + Layout::draws_at + inner;
    };
    int draws[detail::block_size];
    detail::look_up_results(table, length, position, draws);
    unsigned count = 0;
    for (std::size_t i = 0; i < length; ++i) count += static_cast<unsigned>(draws[i]);

    std::uint8_t drawn[detail::block_size + 1];
    if constexpr (requires { random.draw_rolls(drawn, count); }) random.draw_rolls(drawn, count);
    else
      for (std::size_t n = 0; n < count; ++n)
        drawn[n] = static_cast<std::uint8_t>(random.draw(0, 2));
    drawn[count] = 0; // for the shots after the last that draws

    std::uint8_t* const out = &rolls[first];
    const std::uint8_t* next = drawn;
    for (std::size_t i = 0; i < length; ++i) {
      out[i] = static_cast<std::uint8_t>(*next * draws[i]);
      next += draws[i];
    }
  };
  detail::for_each_block(rolls, block, shots.weapon, shots.number, shots.flags);
}

/// `reload_delay` of each shot, with its roll.
template <std::size_t Count, class Cells>
void reload_delays(const Precomputed<ReloadTable<Count>, Cells>& table, Shots shots,
                   std::span<const std::uint8_t> rolls, std::span<int> delays) {
  using Layout = ReloadTable<Count>;
  const auto block = [=, &table](std::size_t first, auto length) {
    table.layout.owners.expect(&shots.house[first], length);
    detail::expect_below(3, &rolls[first], length, "a roll is not 0, 1 or 2");
    std::uint8_t columns[detail::block_size];
    detail::find_columns(table, shots, first, length, columns);
    const auto position = [&](std::size_t i) {
      const std::size_t at = first + i;
      const auto inner = static_cast<std::uint16_t>(
          columns[i] * Layout::per_column + shots.house[at] * Layout::per_house +
          static_cast<std::uint8_t>(shots.flags[at] | rolls[at]));
      return shots.weapon[at] * Layout::per_weapon + inner;
    };
    detail::look_up_results(table, length, position, &delays[first]);
  };
  detail::for_each_block(delays, block, shots.weapon, shots.house, shots.number, shots.flags,
                         rolls);
}

} // namespace tsrules
