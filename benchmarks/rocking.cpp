#include "harness.hpp"

namespace bench {
namespace {

inline float unlimited(double weight, float force, float distance) {
  return static_cast<float>((double{0.04F} - distance * double{0.000025F}) * force / weight);
}

inline float branchy(double weight, float force, float distance) {
  const float size = unlimited(weight, force, distance);
  if (!(size >= 0.01F)) return 0;
  return size > 0.05F ? 0.05F : size;
}

inline float branch_free(double weight, float force, float distance) {
  const auto bits = [](float value) { return std::bit_cast<int>(value); };
  const int size = bits(unlimited(weight, force, distance));
  const int rocks = size >= bits(0.01F) ? -1 : 0;
  return std::bit_cast<float>(lesser(size, bits(0.05F)) & rocks);
}

struct Rockings : Population {
  using Population::Population;

  std::vector<std::uint16_t> type = dice.fill_below<std::uint16_t>(count, rules.vehicles.size());
  std::vector<float> force = dice.fill<float>(
      count, [this](std::size_t) { return detail::rocker_force(31 + dice.below(400)); });
  std::vector<float> distance =
      dice.fill<float>(count, [this](std::size_t) { return dice.unit() * 1200; });

  std::vector<double> weight =
      dice.fill<double>(count, [this](std::size_t i) { return weight_of(type[i]); });
  std::vector<double> lightness = dice.fill<double>(
      count, [this](std::size_t i) { return rock_lightness(rules.vehicles[type[i]]); });

  std::vector<EngineObjects<float>::Large<double>> large = large_records<float>(
      dice.fill<double>(rules.vehicles.size(), [this](std::size_t i) { return weight_of(i); }));
  EngineObjects<float> engine{count, [this](std::size_t i) {
                                return
                                    [record = &large[type[i]], push = force[i], gap = distance[i]] {
                                      return branchy(record->type, push, gap);
                                    };
                              }};

  [[nodiscard]] double weight_of(std::size_t index) const {
    return rock_weight(rules.vehicles[index]);
  }

  void batch(std::vector<float>& out) const {
    rock_sizes({weight, force, distance, lightness}, out);
  }
  void batch_dividing(std::vector<float>& out) const { rock_sizes({weight, force, distance}, out); }

  void scalar(std::vector<float>& out) const {
    map_singly(out, [&](std::size_t i) {
      return rock_size(rules.vehicles[type[i]], force[i], distance[i]);
    });
  }

  void by_hand(std::vector<float>& out) const {
    map_singly(out, [&](std::size_t i) {
      const ObjectType& record = rules.vehicles[type[i]];
      return record.voxel ? branchy(record.weight, force[i], distance[i]) : 0;
    });
  }

  template <bool free_of_branches, bool in_blocks>
  void fair(std::vector<float>& out) const {
    map<in_blocks>(out, [&](std::size_t i) {
      return (free_of_branches ? branch_free : branchy)(weight[i], force[i], distance[i]);
    });
  }

  void engine_style(std::vector<float>& out) const { engine.run(out); }
  void floor(std::vector<float>& out) const { touch_bytes(out, lightness, force, distance); }
};

const auto registered = Variants<Rockings, float>{"rocking", &Rockings::scalar}.add_all().add(
    "batch with no lightness", &Rockings::batch_dividing);

} // namespace
} // namespace bench
