#include "harness.hpp"

namespace bench {
namespace {

struct Rockings : Population {
  using Population::Population;

  std::vector<std::uint16_t> type = dice.fill_below<std::uint16_t>(count, rules.vehicles.size());
  std::vector<float> force = dice.fill<float>(
      count, [this](std::size_t) { return detail::rocker_force(31 + dice.below(400)); });
  std::vector<float> distance =
      dice.fill<float>(count, [this](std::size_t) { return dice.unit() * 1200; });

  std::vector<double> weight =
      dice.fill<double>(count, [this](std::size_t i) { return weight_of(type[i]); });

  [[nodiscard]] double weight_of(std::size_t index) const {
    return rock_weight(rules.vehicles[index]);
  }

  void batch(std::vector<float>& out) const { rock_sizes({weight, force, distance}, out); }

  void scalar(std::vector<float>& out) const {
    map_singly(out, [&](std::size_t i) {
      return rock_size(rules.vehicles[type[i]], force[i], distance[i]);
    });
  }

  /// Less than the job, with the widest vectors that the batch gets: no formula can beat it.
  void bare_divisions(std::vector<float>& out) const {
    detail::for_each_block(out, [&](std::size_t first, auto length) {
      float block[detail::block_size];
      for (std::size_t i = 0; i < length; ++i)
        block[i] = static_cast<float>(force[first + i] / weight[first + i]);
      std::memcpy(&out[first], block, length * sizeof(float));
    });
  }
};

const auto registered = Variants<Rockings, float>{"rocking", &Rockings::scalar}
                            .add("batch", &Rockings::batch)
                            .add("scalar", &Rockings::scalar)
                            .add("bare divisions", &Rockings::bare_divisions, false);

} // namespace
} // namespace bench
