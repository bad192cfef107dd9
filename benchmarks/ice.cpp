#include "harness.hpp"

namespace bench {
namespace {

inline IceOutcome branchy(double weight, const General& general, Crossing at) {
  if (at.bridge == Bridge::on || at.cell == IceCell::land) return IceOutcome::none;
  if (weight < general.ice_breaking_weight) {
    if (weight < general.ice_cracking_weight) return IceOutcome::none;
    if (at.cell == IceCell::intact) return IceOutcome::cracks;
    if (at.cell != IceCell::cracked) return IceOutcome::none;
  }
  return at.bridge == Bridge::no && !at.by_land ? IceOutcome::breaks : IceOutcome::none;
}

inline IceOutcome branch_free(double weight, const General& general, Crossing at) {
  const int heavy = static_cast<int>(weight >= general.ice_breaking_weight);
  const int medium = static_cast<int>(weight >= general.ice_cracking_weight);
  return ice_outcome(static_cast<IceClass>(heavy + (heavy | medium)), at);
}

struct Ices : Population {
  using Population::Population;

  std::vector<std::uint16_t> type = dice.fill_below<std::uint16_t>(count, rules.vehicles.size());
  std::vector<IceCell> cell = dice.fill_below<IceCell>(count, 5);
  std::vector<Bridge> bridge = dice.fill<Bridge>(
      count, [this](std::size_t) { return dice.one_in(4) ? 1 + dice.below(2) : 0; });
  std::vector<std::uint8_t> by_land =
      dice.fill<std::uint8_t>(count, [this](std::size_t) { return dice.one_in(4); });

  // Each side keeps its own form of the weight with each object.
  std::vector<double> weight =
      dice.fill<double>(count, [this](std::size_t i) { return rules.vehicles[type[i]].weight; });
  std::vector<IceClass> classes = dice.fill<IceClass>(
      count, [this](std::size_t i) { return ice_class(rules, rules.vehicles[type[i]]); });

  [[nodiscard]] Crossing crossing(std::size_t i) const {
    return {cell[i], bridge[i], by_land[i] != 0};
  }

  void batch(std::vector<IceOutcome>& out) const {
    ice_outcomes({classes, cell, bridge, by_land}, out);
  }

  void scalar(std::vector<IceOutcome>& out) const {
    map_singly(out, [&](std::size_t i) {
      return ice_outcome(rules, rules.vehicles[type[i]], crossing(i));
    });
  }

  template <bool free_of_branches, bool in_blocks>
  void fair(std::vector<IceOutcome>& out) const {
    map<in_blocks>(out, [&, general = rules.general](std::size_t i) {
      return (free_of_branches ? branch_free : branchy)(weight[i], general, crossing(i));
    });
  }
};

const bool registered = add_in_every_profile<Ices, IceOutcome>("ice");

} // namespace
} // namespace bench
