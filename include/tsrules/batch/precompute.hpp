// Tables of results, which the scalar evaluators fill at compile time or at run time.
//
// A layout says what a table holds. It has `rows` rows of `row_size()` cells, a row for each type,
// and `fill(rules, index, cells)` computes one. It keeps nothing of the rule set by reference.
#pragma once

#include "../evaluators/house.hpp"

#include <array>
#include <utility>
#include <vector>

namespace tsrules {

/// The houses of a game; a batch names one by its position. Houses with the same multipliers can
/// share a position, which keeps the tables small. A slot may stay vacant while no batch names it.
template <std::size_t Count>
struct Houses : std::array<House, Count> {
  template <std::convertible_to<House>... Given>
    requires(sizeof...(Given) <= Count)
  constexpr Houses(const Given&... given) : std::array<House, Count>{given...} {
    for (std::size_t slot = sizeof...(Given); slot < Count; ++slot)
      this->data()[slot].vacant = true;
  }
  constexpr Houses(const std::array<House, Count>& houses) : std::array<House, Count>{houses} {}

  constexpr House& operator[](std::size_t slot) {
    if (slot >= Count) detail::stop("a house index is past the end of its Houses");
    return this->data()[slot];
  }
  constexpr const House& operator[](std::size_t slot) const {
    if (slot >= Count) detail::stop("a house index is past the end of its Houses");
    if (this->data()[slot].vacant) detail::stop("a slot of Houses was never filled");
    return this->data()[slot];
  }
};

/// It owns all that it needs, so it does not follow later edits of the rules, and can outlive them.
template <class Layout, class Cells>
struct Precomputed {
  Layout layout;
  Cells cells;
};

/// Fills a table at run time, as after a map's patch.
///
///     const auto table = precompute<ReloadTable>(map.rules(), houses);
template <template <std::size_t> class Layout, std::size_t Count>
auto precompute(const Rules& rules, const std::array<House, Count>& houses) {
  const Layout<Count> layout{rules, houses};
  std::vector<typename Layout<Count>::Cell> cells(layout.rows * layout.row_size());
  for (std::size_t index = 0; index < layout.rows; ++index)
    layout.fill(rules, index, &cells[index * layout.row_size()]);
  return Precomputed<Layout<Count>, decltype(cells)>{layout, std::move(cells)};
}

namespace detail {

/// Houses as a template argument, by value. A reference would make one table for each source file
/// that has its own `constexpr Houses`, and clang 14 takes no doubles there.
template <std::size_t Count>
struct HouseBits {
  static constexpr std::size_t count = Count;

  std::array<std::uint64_t, 7> multipliers[Count]{};
  std::array<std::uint64_t, 4> veteran[Count]{};
  std::array<int, 4> others[Count]{};

  constexpr HouseBits(const std::array<House, Count>& houses) {
    for (std::size_t i = 0; i < Count; ++i) {
      const House& h = houses[i];
      multipliers[i] = std::bit_cast<std::array<std::uint64_t, 7>>(
          std::array{h.firepower, h.groundspeed, h.airspeed, h.armor, h.rof, h.cost, h.build_time});
      veteran[i] = std::bit_cast<std::array<std::uint64_t, 4>>(h.veteran);
      others[i] = {h.min_damage, h.max_damage, static_cast<int>(h.profile), h.vacant ? 1 : 0};
    }
  }

  [[nodiscard]] constexpr std::array<House, Count> houses() const {
    std::array<House, Count> all;
    for (std::size_t i = 0; i < Count; ++i) {
      const auto m = std::bit_cast<std::array<double, 7>>(multipliers[i]);
      all[i] = {m[0],
                m[1],
                m[2],
                m[3],
                m[4],
                m[5],
                m[6],
                std::bit_cast<Veterancy>(veteran[i]),
                others[i][0],
                others[i][1],
                static_cast<Profile>(others[i][2]),
                others[i][3] != 0};
    }
    return all;
  }
};

template <std::size_t Count>
HouseBits(const std::array<House, Count>&) -> HouseBits<Count>;

template <class Layout, const Rules& rules, auto bits>
struct Baked {
  static constexpr Layout layout{rules, bits.houses()};
  using Row = std::array<typename Layout::Cell, layout.row_size()>;

  /// Each row is a constant expression of its own, so no number of types passes a step limit.
  template <std::size_t index>
  static constexpr Row row = [] {
    Row cells{};
    layout.fill(rules, index, cells.data());
    return cells;
  }();

  template <std::size_t... indices>
  static constexpr auto table(std::index_sequence<indices...> /*rows*/) {
    return Precomputed<Layout, std::array<Row, layout.rows>>{layout, {{row<indices>...}}};
  }
};

template <class Baked>
inline constexpr auto baked_table = Baked::table(std::make_index_sequence<Baked::layout.rows>{});

} // namespace detail

/// The same table, filled at compile time. It costs nothing where it is not named, and a program
/// has one copy of it however many files name it.
///
///     constexpr Houses<2> houses{gdi, nod};
///     constexpr auto& table = precomputed<ReloadTable, game::rules, houses>;
template <template <std::size_t> class Layout, const Rules& rules, const auto& houses>
inline constexpr const auto& precomputed =
    detail::baked_table<detail::Baked<Layout<houses.size()>, rules, detail::HouseBits{houses}>>;

} // namespace tsrules
