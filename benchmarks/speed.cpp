#include "harness.hpp"

namespace bench {
namespace {

struct CompactVehicle {
  int speed;
  int faster_from; // the least rank with FASTER
};

CompactVehicle compact(const ObjectType& type) {
  const auto has = [&](Rank rank) { return abilities_at(type, rank).has(Ability::faster); };
  return {type.speed, has(Rank::veteran) ? 1 : has(Rank::elite) ? 2 : 3};
}

struct State {
  int rank;
  int limpet;
  int flags;
  double throttle;
};

struct Bonuses {
  double crate[2];
  double veteran;
  bool limpet_in_binary32;
};

inline int with_limpet(int speed, int limpet, const Bonuses& bonus) {
  if (!bonus.limpet_in_binary32)
    return static_cast<int>(speed * double{static_cast<float>((100 - limpet) * 0.01)});
  return static_cast<int>(static_cast<float>(speed) * (static_cast<float>(100 - limpet) / 100));
}

inline int branchy(int speed, bool faster, double bias, const Bonuses& bonus, State state) {
  if (state.limpet != 0) speed = with_limpet(speed, state.limpet, bonus);
  speed = static_cast<int>(speed * bias * bonus.crate[state.flags & Movers::crate]);
  if (faster) speed = static_cast<int>(speed * bonus.veteran);
  speed = static_cast<int>(speed * state.throttle);
  return (state.flags & Movers::flag) != 0 ? speed / 2 : speed;
}

inline int branch_free(int speed, bool faster, double bias, const Bonuses& bonus, State state) {
  speed = with_limpet(speed, state.limpet, bonus);
  speed = static_cast<int>(speed * bias * bonus.crate[state.flags & Movers::crate]);
  speed = pick(faster, static_cast<int>(speed * bonus.veteran), speed);
  speed = static_cast<int>(speed * state.throttle);
  return pick((state.flags & Movers::flag) != 0, speed / 2, speed);
}

struct Speeds : Population {
  using Population::Population;

  std::vector<std::uint16_t> type = dice.fill_below<std::uint16_t>(count, rules.vehicles.size());
  std::vector<std::uint8_t> house = dice.fill_below<std::uint8_t>(count, owners.size());
  std::vector<Rank> rank = dice.fill_below<Rank>(count, 3);
  std::vector<std::uint8_t> limpet = dice.fill<std::uint8_t>(count, [this](std::size_t) {
    return dice.one_in(8) ? VehicleSpeedTable<3>(rules, owners).limpet : 0;
  });
  std::vector<std::uint8_t> flags = dice.fill<std::uint8_t>(count, [this](std::size_t) {
    return (dice.one_in(8) ? Movers::crate : 0) | (dice.one_in(8) ? Movers::flag : 0);
  });
  std::vector<double> throttle =
      dice.fill<double>(count, [this](std::size_t) { return dice.unit(); });

  Bonuses bonus{{1, rules.powerups.speed.amount},
                owners[0].veteran.faster,
                traits(rules.profile).limpet_in_binary32};
  std::vector<CompactVehicle> types = dice.fill<CompactVehicle>(
      rules.vehicles.size(), [this](std::size_t i) { return compact(rules.vehicles[i]); });
  std::vector<double> bias =
      dice.fill<double>(owners.size(), [this](std::size_t i) { return owners[i].groundspeed; });
  [[nodiscard]] State state(std::size_t i) const {
    return {static_cast<int>(rank[i]), limpet[i], flags[i], throttle[i]};
  }

  decltype(precompute<VehicleSpeedTable>(rules, owners)) table =
      precompute<VehicleSpeedTable>(rules, owners);

  void batch(std::vector<int>& out) const {
    ground_speeds(table, {type, house, rank, limpet, flags, throttle}, out);
  }

  void scalar(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) {
      return ground_speed(rules.vehicles[type[i]], owners[house[i]],
                          {throttle[i], rank[i], bonus.crate[flags[i] & Movers::crate], limpet[i],
                           (flags[i] & Movers::flag) != 0});
    });
  }

  template <bool free_of_branches, bool in_blocks>
  void fair(std::vector<int>& out) const {
    map<in_blocks>(out, [&, all = bonus](std::size_t i) {
      const CompactVehicle& record = types[type[i]];
      const State now = state(i);
      return (free_of_branches ? branch_free : branchy)(
          record.speed, now.rank >= record.faster_from, bias[house[i]], all, now);
    });
  }
};

const bool registered = add_in_every_profile<Speeds, int>("ground speed");

} // namespace
} // namespace bench
