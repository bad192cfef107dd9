// The calls that a battle makes, and the library's way of answering them.
#pragma once

#include <tsrules/tsrules.hpp>

// An engine has each formula in the loop that needs it. Without this, the times would be those of
// whichever side the optimiser chose to inline.
#ifdef __OPTIMIZE__
#define BATTLE_INLINE __attribute__((always_inline))
#else
#define BATTLE_INLINE
#endif

namespace battle {

using namespace tsrules;

enum class Formula : std::uint8_t { speed, slot, carried, reload, dealt, rocking };
inline constexpr const char* formula_names[] = {"ground_speed", "choose_slot",  "carried_damage",
                                                "reload_delay", "dealt_damage", "rock_size"};

struct Call {
  Formula formula;
  Rank rank;
  const ObjectType* type;
  const House* house;
  const Weapon* weapon = nullptr;
  const ObjectType* target = nullptr;
  int number = 0; // a shot's, or a raw amount
  int distance = 0;
  double real = 0; // a throttle, or a force
};

struct Library {
  Random random{1};

  BATTLE_INLINE static int speed(const Call& c) {
    return ground_speed(*c.type, *c.house, {c.real, c.rank});
  }
  BATTLE_INLINE static int slot(const Call& c) {
    const SlotChoice choice =
        choose_slot(*c.type, *c.target, {.distance = c.distance, .rank = c.rank});
    return choice.fires ? static_cast<int>(choice.slot) : -1;
  }
  BATTLE_INLINE static int carried(const Call& c) {
    return carried_damage(*c.weapon, *c.house, {abilities_at(*c.type, c.rank)});
  }
  BATTLE_INLINE int reload(const Call& c) {
    return reload_delay(*c.weapon, *c.house, {c.number, abilities_at(*c.type, c.rank)}, random);
  }
  BATTLE_INLINE static int dealt(const Call& c) {
    return dealt_damage(c.number, *c.weapon->warhead, *c.type, *c.house, {c.distance, c.rank});
  }
  BATTLE_INLINE static int rocking(const Call& c) {
    return __builtin_bit_cast(
        int, rock_size(*c.type, static_cast<float>(c.real), static_cast<float>(c.distance)));
  }
};

[[gnu::always_inline]] inline int answer(auto& formulas, const Call& call) {
  switch (call.formula) {
  case Formula::speed: return formulas.speed(call);
  case Formula::slot: return formulas.slot(call);
  case Formula::carried: return formulas.carried(call);
  case Formula::reload: return formulas.reload(call);
  case Formula::dealt: return formulas.dealt(call);
  default: return formulas.rocking(call);
  }
}

} // namespace battle
