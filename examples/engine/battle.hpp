// Two forces drive toward each other over a frozen lake, and fight. All of it is constexpr.
#pragma once

#include <tsrules/tsrules.hpp>

namespace battle {

using namespace tsrules;

struct Unit {
  const ObjectType* type;
  int side; // 0 drives east, and 1 west
  Position at;
  int strength;
  Throttle throttle{};
  int shot = 1;
  int ready_on = 0;
  bool sunk = false;

  [[nodiscard]] constexpr bool alive() const { return strength > 0 && !sunk; }
  [[nodiscard]] constexpr Facing facing() const { return side == 0 ? 16384 : 49152; }
};

struct Tally {
  int shots = 0;
  int rocked = 0;
  int cracked = 0;
  int sunk = 0;
  int destroyed = 0;
  int strength_left[2]{};
  double tilt = 0; // every rocking, added up: one differing bit would show here

  friend constexpr bool operator==(const Tally&, const Tally&) = default;
};

template <std::size_t Count>
class Battle {
public:
  constexpr Battle(const Rules& rules, const House& west, const House& east,
                   const std::array<Unit, Count>& units)
      : rules_{&rules}, houses_{west, east}, units_{units} {}

  constexpr Tally run(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      for (Unit& unit : units_) {
        if (!unit.alive() || frame < unit.ready_on) continue;
        if (!fire(unit, frame)) drive(unit);
      }
    }
    for (const Unit& unit : units_)
      if (unit.alive()) tally_.strength_left[unit.side] += unit.strength;
    return tally_;
  }

private:
  static constexpr int width = 24;
  static constexpr int lanes = 3;

  static constexpr bool on_lake(int column) { return column >= 4 && column < width - 4; }

  [[nodiscard]] constexpr const House& house_of(const Unit& unit) const {
    return unit.side == 0 ? houses_.front() : houses_.back();
  }

  constexpr void drive(Unit& unit) {
    const int from = cell_of(unit.at.x);
    const Terrain terrain{.land = on_lake(from) ? Land::ice : Land::clear,
                          .strength = unit.strength};
    unit.throttle.target = drive_target(*rules_, *unit.type, terrain);
    unit.throttle = ramp(*unit.type, unit.throttle);
    const int speed = ground_speed(*unit.type, house_of(unit), {unit.throttle.current});
    unit.at.x += unit.side == 0 ? speed : -speed;

    const int column = cell_of(unit.at.x);
    if (column == from || !on_lake(column)) return;
    IceCell& cell = ice_[cell_of(unit.at.y)][column];
    const bool by_land = !on_lake(column + ice_block(unit.facing()).x);
    const IceOutcome outcome = ice_outcome(*rules_, *unit.type, {.cell = cell, .by_land = by_land});
    if (outcome == IceOutcome::cracks) {
      cell = IceCell::cracked;
      ++tally_.cracked;
    } else if (outcome == IceOutcome::breaks) {
      cell = IceCell::edge;
      unit.sunk = true;
      ++tally_.sunk;
    }
  }

  /// Returns whether an enemy was in range.
  constexpr bool fire(Unit& unit, int frame) {
    for (const Unit& enemy : units_) {
      if (enemy.side == unit.side || !enemy.alive()) continue;
      const int distance = distance_between(unit.at, enemy.at);
      const SlotChoice choice = choose_slot(*unit.type, *enemy.type, {.distance = distance});
      if (!choice.fires) continue;
      const Weapon& weapon = *weapon_in(*unit.type, choice.slot, Rank::rookie);
      if (!in_range(weapon, distance) || !weapon.warhead) continue; // a map can take a warhead away
      const House& owner = house_of(unit);
      const Position lands_at{enemy.at.x + random_.draw(-12, 12), enemy.at.y, 0};
      explode(carried_damage(weapon, owner), *weapon.warhead, lands_at, unit.at);
      const int delay =
          reload_delay(*unit.type, owner, {.slot = choice.slot, .shot = unit.shot}, random_);
      unit.ready_on = frame + shot_spacing(*unit.type, delay);
      unit.shot = next_shot(weapon, unit.shot);
      ++tally_.shots;
      return true;
    }
    return false;
  }

  constexpr void explode(int amount, const Warhead& warhead, Position at, Position firer) {
    const Blast blast{rock_force(warhead, amount), at, true, firer};
    for (Unit& unit : units_) {
      if (!unit.alive()) continue;
      if (const Rocking rocking = rock(*unit.type, unit.at, unit.facing(), blast);
          rocking.applied) {
        ++tally_.rocked;
        tally_.tilt = (Real(tally_.tilt) + rocking.forward + rocking.sideways).value();
      }
      if (!within_cells(1, at, unit.at) || !blast_reaches(at, *unit.type, {unit.at})) continue;
      const Hit hit{.distance = blast_distance(at, *unit.type, {unit.at}),
                    .strength = unit.strength};
      const int dealt = dealt_damage(amount, warhead, *unit.type, house_of(unit), hit);
      unit.strength = health_after(dealt, *unit.type, hit).strength;
      if (unit.strength == 0) ++tally_.destroyed;
    }
  }

  const Rules* rules_;
  std::array<House, 2> houses_;
  std::array<Unit, Count> units_;
  IceCell ice_[lanes][width]{};
  Random random_{1999};
  Tally tally_;
};

} // namespace battle
