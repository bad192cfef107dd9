// Two armies that drive at each other, choose weapons, fire and take splash damage.
#pragma once

#include "calls.hpp"

#include <tsrules/batch.hpp>

#include <cstdlib>
#include <vector>

namespace battle {

class Battle {
public:
  static constexpr std::size_t size = 4000;

  /// Neighbours in the list stand side by side, and each faces the enemy in its own lane.
  Battle(const Rules& rules, const Houses<2>& houses) : houses_{&houses} {
    std::vector<const ObjectType*> armed;
    for (const ObjectType& type : objects(rules)) {
      const auto is_whole = [](Ref<Weapon> weapon) {
        return !weapon || (weapon->warhead && weapon->projectile);
      };
      if (type.kind <= Kind::infantry && type.primary && type.strength > 0 &&
          is_whole(type.primary) && is_whole(type.secondary) && is_whole(type.elite))
        armed.push_back(&type);
    }
    Random dice{7};
    for (std::size_t i = 0; i < size; ++i) {
      const ObjectType* type =
          armed[static_cast<std::size_t>(dice.draw(0, static_cast<int>(armed.size()) - 1))];
      units_.push_back({type, static_cast<Rank>(dice.draw(0, 2)), static_cast<std::uint8_t>(i % 2),
                        dice.draw(0, 4000), dice.draw(50, 100) / 100.0, type->strength});
    }
  }

  /// `ask(call)` answers a call. With `tables`, for vehicles and infantry, the moves are two
  /// batches.
  template <class... Tables>
  long frame(auto ask, const Tables&... tables) {
    ++frame_;
    for (std::size_t i = 0; i < size; ++i) {
      Unit& unit = units_[i];
      if (frame_ < unit.ready_on || fire(i, ask)) continue;
      if constexpr (sizeof...(Tables) == 0)
        unit.gap -= ask(Call{.formula = Formula::speed,
                             .rank = unit.rank,
                             .type = unit.type,
                             .house = owner(unit),
                             .real = unit.throttle});
      else moving_[static_cast<int>(unit.type->kind)].add(unit);
    }
    [[maybe_unused]] Moving* moving = moving_;
    ((moving++)->move(tables), ...);
    return total_;
  }

private:
  struct Unit {
    const ObjectType* type;
    Rank rank;
    std::uint8_t side;
    int gap; // to its enemy
    double throttle;
    int strength;
    int shot = 1;
    int ready_on = 0;
  };

  struct Moving {
    std::size_t count = 0;
    Unit* unit[size];
    std::uint16_t type[size];
    std::uint8_t house[size], none[size]{};
    Rank rank[size];
    double throttle[size];
    int speed[size];

    void add(Unit& one) {
      unit[count] = &one;
      type[count] = static_cast<std::uint16_t>(one.type->index);
      house[count] = one.side;
      rank[count] = one.rank;
      throttle[count++] = one.throttle;
    }
    void move(const auto& table) {
      ground_speeds(table,
                    {{type, count},
                     {house, count},
                     {rank, count},
                     {none, count},
                     {none, count},
                     {throttle, count}},
                    {speed, count});
      for (; count > 0; --count) unit[count - 1]->gap -= speed[count - 1];
    }
  };

  [[nodiscard]] const House* owner(const Unit& unit) const { return houses_->data() + unit.side; }

  bool fire(std::size_t i, auto& ask) {
    Unit& unit = units_[i];
    if (unit.gap > 1200 || (frame_ + static_cast<int>(i)) % 4 != 0)
      return false; // it looks every fourth frame
    Call call{Formula::slot, unit.rank,          unit.type, owner(unit),
              nullptr,       units_[i ^ 1].type, unit.shot, std::abs(unit.gap)};
    const int slot = ask(call);
    if (slot < 0 || unit.gap < 0) return unit.gap = 4000, false;
    call.weapon = &*weapon_in(*unit.type, static_cast<Slot>(slot), unit.rank);
    call.formula = Formula::carried;
    explode(i ^ 1, *call.weapon, ask(call), ask);
    call.formula = Formula::reload;
    unit.ready_on = frame_ + ask(call);
    unit.shot = next_shot(*call.weapon, unit.shot);
    return true;
  }

  void explode(std::size_t target, const Weapon& weapon, int amount, auto& ask) {
    const float force = rock_force(*weapon.warhead, amount);
    for (std::size_t step = 0; step < 7; ++step) {
      Unit& unit = units_[(target + 2 * step) % size];
      Call call{Formula::dealt, unit.rank, unit.type, owner(unit),
                &weapon,        nullptr,   amount,    static_cast<int>(step) * 40,
                force};
      const int dealt = ask(call);
      total_ += dealt;
      unit.strength -= dealt;
      if (unit.strength <= 0)
        unit = {unit.type, unit.rank,     unit.side,
                4000,      unit.throttle, unit.type->strength}; // its replacement
      call.formula = Formula::rocking;
      if (force > 0) total_ += ask(call) & 255;
    }
  }

  const Houses<2>* houses_;
  std::vector<Unit> units_;
  Moving moving_[2];
  int frame_ = 0;
  long total_ = 0;
};

} // namespace battle
