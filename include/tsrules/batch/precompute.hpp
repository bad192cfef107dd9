// Tables of results, which the scalar evaluators fill at compile time or at run time.
//
// A layout says what a table holds: it has `size()` rows, one a type, and `row(index)` computes
// one.
#pragma once

#include "../evaluators/house.hpp"

#include <array>
#include <utility>
#include <vector>

namespace tsrules {

/// The houses of a game; a batch names one by its position. Houses with the same multipliers can
/// share a position, which keeps the tables small.
template <std::size_t Count>
using Houses = std::array<House, Count>;

/// It refers to the rule set that it was made from, which must outlive it and stay as it is.
template <class Layout, class Rows>
struct Precomputed {
  Layout layout;
  Rows rows;
};

/// Fills a table at run time, as after a map's patch.
///
///     const auto table = precompute<ReloadTable>(map.rules(), houses);
template <template <std::size_t> class Layout, std::size_t Count>
auto precompute(const Rules& rules, const Houses<Count>& houses) {
  const Layout<Count> layout{&rules, houses};
  std::vector<decltype(layout.row(0))> rows;
  rows.reserve(layout.size());
  for (std::size_t index = 0; index < layout.size(); ++index) rows.push_back(layout.row(index));
  return Precomputed<Layout<Count>, decltype(rows)>{layout, std::move(rows)};
}

namespace detail {

/// Each row is a constant expression of its own, so no number of types passes a step limit.
template <class Layout, const Rules& rules, const auto& houses, std::size_t index>
inline constexpr auto baked_row = Layout{&rules, houses}.row(index);

template <class Layout, const Rules& rules, const auto& houses, std::size_t... indices>
constexpr auto bake(std::index_sequence<indices...> /*rows*/) {
  using Rows = std::array<decltype(std::declval<Layout>().row(0)), sizeof...(indices)>;
  return Precomputed<Layout, Rows>{{&rules, houses},
                                   {{baked_row<Layout, rules, houses, indices>...}}};
}

} // namespace detail

/// The same table, filled at compile time. It costs nothing where it is not named.
///
///     constexpr Houses<2> houses{gdi, nod};
///     constexpr auto& table = precomputed<ReloadTable, game::rules, houses>;
template <template <std::size_t> class Layout, const Rules& rules, const auto& houses>
inline constexpr auto precomputed = detail::bake<Layout<houses.size()>, rules, houses>(
    std::make_index_sequence<Layout<houses.size()>{&rules, houses}.size()>{});

} // namespace tsrules
