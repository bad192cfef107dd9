// What a type costs a house, and how long it takes to build.
#pragma once

#include "house.hpp"

namespace tsrules {

/// What a structure comes with: a vehicle, or else a soldier, or else an aircraft.
constexpr Ref<ObjectType> free_unit(const Rules& rules, const ObjectType& structure) {
  if (structure.free_unit.empty()) return {};
  for (const Kind kind : {Kind::vehicle, Kind::infantry, Kind::aircraft})
    if (const Ref<ObjectType> unit = rules.table(kind).find(structure.free_unit)) return unit;
  return {};
}

namespace detail {

/// Whether the structure is the pad whose `Cost` includes an aircraft.
constexpr bool comes_with_aircraft(const Rules& rules, const ObjectType& type) {
  const List<Ref<ObjectType>> aircraft = rules.general.pad_aircraft;
  if (rules.general.separate_aircraft || aircraft.empty()) return false;
  if (aircraft[0]->dock.empty() || aircraft[0]->dock[0] != type) return false;
  const Ref<ObjectType> unit = free_unit(rules, type);
  return !unit || unit->kind != Kind::aircraft;
}

} // namespace detail

/// In credits. A structure's `Cost` includes what comes with it, and each part is scaled alone.
template <class Number = Real>
constexpr int purchase_price(const Rules& rules, const ObjectType& of, const House& house) {
  TSRULES_IF_TOWARD_ZERO(house.profile, purchase_price<Chopped>(rules, of, house));
  const ObjectType& type = detail::current(rules, of);
  const auto scaled = [&](std::int64_t cost) -> std::int64_t {
    return truncate(Number(static_cast<double>(cost)) * house.cost);
  };
  std::int64_t aircraft_cost = 0;
  std::int64_t aircraft_price = 0;
  if (detail::comes_with_aircraft(rules, type)) {
    for (const Ref<ObjectType> aircraft : rules.general.pad_aircraft) {
      aircraft_cost += aircraft->cost;
      aircraft_price += scaled(aircraft->cost);
    }
    const auto count = static_cast<std::int64_t>(rules.general.pad_aircraft.size());
    aircraft_cost /= count;
    aircraft_price /= count;
  }
  const std::int64_t own_cost = type.cost - aircraft_cost;
  const Ref<ObjectType> unit = free_unit(rules, type);
  if (!unit) return static_cast<int>(scaled(own_cost) + aircraft_price);
  return static_cast<int>(
      max(0, scaled(max(0, own_cost - unit->cost)) + aircraft_price + scaled(unit->cost)));
}

/// The state of a house while it builds. By default it has full power and one factory.
struct Workshop {
  int power = 0;
  int drain = 0;
  int factories = 1; ///< For this kind of object.
};

/// The engine's own measure of a build, before it is divided into steps.
template <class Number = Real>
constexpr int production_time(const Rules& rules, const ObjectType& of, const House& house,
                              const Workshop& shop = {}) {
  TSRULES_IF_TOWARD_ZERO(house.profile, production_time<Chopped>(rules, of, house, shop));
  const ObjectType& type = detail::current(rules, of);
  const General& general = rules.general;
  int time = truncate(Number(type.cost) * general.build_speed * 0.9);
  time = truncate(Number(time) * house.build_time);

  Number power = 1;
  if (shop.power < shop.drain) {
    const float share =
        single(Number(single(Number(shop.power))) / detail::divisor(single(Number(shop.drain))));
    power = min(max(double{share}, 0.5), 0.75);
  }
  time = truncate(time / max(power, Number(general.min_production_speed)));

  const int cap = general.multiple_factory_cap;
  const int factories = cap > 0 ? min(shop.factories, cap) : shop.factories;
  for (int factory = 1; factory < factories && general.multiple_factory > 0; ++factory)
    time = truncate(Number(time) * general.multiple_factory);
  if (type.wall) time = truncate(Number(time) * general.wall_build_speed_coefficient);
  return time;
}

/// Frames that a build takes while the money lasts: 54 equal steps.
template <class Number = Real>
constexpr int production_frames(const Rules& rules, const ObjectType& type, const House& house,
                                const Workshop& shop = {}) {
  constexpr int steps = 54;
  return steps * min(max(production_time<Number>(rules, type, house, shop) / steps, 1), 255);
}

} // namespace tsrules
