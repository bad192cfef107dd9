// What holds for any input, and what is chosen where the game's behaviour is undefined.

#include "dice.hpp"

#include <extreme/rules.hpp>
#include <game/rules.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace {

using namespace tsrules;

/// Calls every evaluator on one pair of types, and folds the results into one number.
constexpr std::uint64_t digest(const Rules& rules, const ObjectType& type, const ObjectType& target,
                               Difficulty slot, Rank rank, int a, int b) {
  std::uint64_t sum = 0;
  const auto add = [&](auto... values) {
    ((sum = sum * 31 + std::bit_cast<std::uint64_t>(static_cast<double>(values))), ...);
  };
  const House owner = house(rules, slot);
  const auto& crates = rules.powerups;
  add(ground_speed(type, owner, {0.7, rank, crates.speed.amount, a, true, true}),
      drive_speed(rules, type, owner, {Land::clear, Slope::up, a, b}),
      ramp(type, {0.5, 0.25}, {a, b}).current, ramp(type, {0.25, 0.5}, {a, b}).current,
      nominal_frames(a, b), driven_frames(a, b), stored_speed(a, b),
      jumpjet_step(rules.jumpjet_controls, {1, 2, a, b}).leptons,
      jumpjet_target(rules.jumpjet_controls, a).speed, ballistic_speed(a, b, true),
      top_speed(rules, type, {rank, slot}).value_or(-1), lead(rules, type, target, {a, b, rank}));
  const Rocking rocking = rock(type, {a, b, a}, 4000, {4, {a ^ 100, b, b}, true, {b, a, 0}});
  add(rocking.size, rocking.forward, max_rock_distance(a, type.weight),
      min_rock_damage(1700, type.weight), static_cast<int>(ice_outcome(rules, type)),
      blast_distance({a, b, a}, type, {{b, a, b}}), blast_reaches({a, b, a}, type, {{b, a, b}}));
  const int delay = reload_range(type, owner, {rank, Slot::primary, a, b}).greatest;
  add(delay, shot_spacing(type, delay), shot_spacing(type, a));

  const Duel duel{{rank, slot, {}, crates.firepower.amount}, {rank, slot, {}, crates.armor.amount}};
  add(time_to_kill(rules, type, target, duel).value_or(-1),
      damage_per_second(rules, type, target, duel).value_or(-1),
      rock_distance(rules, type, target, duel).value_or(-2));
  const Ref<Weapon> weapon = weapon_in(type, Slot::primary, rank);
  if (!weapon || !weapon->warhead) return sum;
  const Hit hit{b, rank, crates.armor.amount, (a & 1) != 0, false, a};
  add(launch_speed(rules, *weapon, a), homing_step(rules, *weapon, {300, false}, a).speed,
      next_shot(*weapon, a), count_hits(a, *weapon->warhead, target, owner, hit),
      health_after(dealt_damage(b, *weapon->warhead, target, owner, hit), target, hit).strength,
      health_after(b, target, hit).strength);
  return sum;
}

constexpr std::uint64_t extreme_case(int number) {
  constexpr int edges[] = {INT32_MIN, -1, 0, 1, 700, INT32_MAX, 3};
  const Objects all = objects(extreme::rules);
  const auto n = static_cast<std::size_t>(number);
  return digest(extreme::rules, all[n % 5], all[n / 5 % 5], static_cast<Difficulty>(n % 3),
                static_cast<Rank>(n / 3 % 3), edges[n % 7], edges[n / 7 % 7]);
}

template <int number>
constexpr std::uint64_t at_compile_time = extreme_case(number);

TEST_CASE("extreme values give the same results at compile time and at run time") {
  []<int... numbers>(std::integer_sequence<int, numbers...>) {
    constexpr std::uint64_t expected[] = {at_compile_time<numbers>...};
    for (const volatile int number : {numbers...}) CHECK(extreme_case(number) == expected[number]);
  }(std::make_integer_sequence<int, 75>{});
}

TEST_CASE("results stay in their ranges for any input, none of which is undefined behaviour") {
  Dice dice;
  for (int round = 0; round < 4000; ++round) {
    const Rules& rules = dice.coin() ? game::rules : extreme::rules;
    const ObjectType type = dice.one_of(objects(rules));
    const ObjectType target = dice.one_of(objects(rules));
    const auto slot = static_cast<Difficulty>(dice.below(3));
    const Rank rank = dice.rank();
    const int a = dice.any_int();
    const int b = dice.any_int();
    [[maybe_unused]] const volatile auto for_ubsan = digest(rules, type, target, slot, rank, a, b);

    const House owner = house(rules, slot);
    const double throttle = ramp(type, {dice.unit(), drive_target(rules, type)}, {a, b}).current;
    const float size = rock_size(type, detail::rocker_force(a), static_cast<float>(b));
    CHECK((throttle >= 0 && throttle <= 1));
    CHECK((size == 0 || (size >= least_rock && size <= rock_cap)));
    CHECK(shot_spacing(type, reload_delay(type, owner, {rank, Slot::primary, a}, FixedRoll{})) >=
          1);
    const Warhead& warhead = dice.one_of(rules.warheads);
    CHECK(dealt_damage(a, warhead, target, owner, {b, rank}) <= owner.max_damage);
    CHECK(count_hits(a, warhead, target, owner, {b, rank}) >= 1);
  }
}

TEST_CASE("outside the game's domain, the results are the documented ones") {
  const House normal = house(extreme::rules);
  const Weapon& slow = extreme::weapon<"Long">;
  CHECK(reload_range(slow, normal, {12, abilities<Ability::rof>}).greatest == out_of_range);
  CHECK(reload_range(slow, house(extreme::rules, Difficulty::easy), {12}).least == out_of_range);
  CHECK(shot_spacing(extreme::vehicle<"TANK">, out_of_range) == 1);
  CHECK(jumpjet_throttle(extreme::rules.jumpjet_controls, 5) == 0);
  CHECK(nominal_frames(256, 0) == never);
  CHECK(driven_frames(1, -3) == never);
  CHECK(ballistic_speed(-256, 6, false) == 0);
  CHECK(limpet_speed(game::vehicle<"HARV">, 150) == 0);
  CHECK(limpet_speed(game::vehicle<"HARV">, -5) == 12);
  CHECK(count_hits(70, game::warhead<"Energy">, extreme::vehicle<"HARV">, {}) == never);
  CHECK(dealt_damage(70, game::warhead<"Energy">, game::infantry<"RIFLE">, {.armor = 0}) == 1);
}

TEST_CASE("a weight of zero, infinity or NaN rocks as IEEE division has it") {
  const auto size = [](std::uint64_t bits, float force, float distance) {
    const volatile std::uint64_t at_run_time = bits;
    ObjectType type = game::vehicle<"TANK">;
    type.weight = std::bit_cast<double>(+at_run_time);
    return rock_size(type, force, distance);
  };
  constexpr std::uint64_t minus = 0x8000'0000'0000'0000;
  constexpr std::uint64_t infinity = 0x7FF0'0000'0000'0000;
  constexpr std::uint64_t nan = 0x7FF8'0000'0000'0000;
  CHECK(size(0, 1, 1600) == rock_cap);
  CHECK(size(0, 1, 1601) == 0);
  CHECK(size(minus, 1, 1600) == 0);
  CHECK(size(minus, 1, 1601) == rock_cap);
  for (const std::uint64_t bits : {infinity, minus | infinity, nan, minus | nan})
    CHECK(std::bit_cast<std::uint32_t>(size(bits, 4, 0)) == 0);
  CHECK(std::bit_cast<std::uint32_t>(size(0, 0, 0)) == 0);
}

TEST_CASE("the compile-time square root is the correctly rounded one") {
  Dice dice;
  for (int round = 0; round < 20000; ++round) {
    const double x = dice.coin() ? dice.between(1, 1 << 30)
                                 : std::ldexp(1 + dice.unit(), dice.between(-300, 300));
    CHECK(detail::rounded_root(x) == square_root(Real{x}).value());
  }
}

TEST_CASE("every facing has the sine and cosine that a good C library rounds to") {
  for (int n = -32768; n < 32768; ++n) {
    const volatile double angle = single(-(Real(n - 16383) * 9.587672516830327e-05));
    const volatile double sine = std::sin(angle);
    const volatile double cosine = std::cos(angle);
    const SineCosine ours = sine_cosine(static_cast<Facing>(n));
    CHECK((ours.sine == static_cast<float>(sine) && ours.cosine == static_cast<float>(cosine)));
  }
}

TEST_CASE("a rock threshold is where rocking starts or stops") {
  Dice dice;
  for (int round = 0; round < 500; ++round) {
    ObjectType type = game::vehicle<"TANK">;
    type.weight = dice.between(1, 80) / 10.0;
    const int damage = dice.between(31, 450);
    const float force = rock_force(game::warhead<"Blast">, damage);
    const auto farthest = static_cast<float>(max_rock_distance(damage, type.weight));
    CHECK((farthest < 0 || rock_size(type, force, farthest) >= least_rock));
    CHECK(rock_size(type, force, farthest + 1) == 0);
    type.weight = immune_weight(damage, 100);
    CHECK(rock_size(type, force, 100) == 0);
    type.weight = cap_weight(damage, 100);
    CHECK(rock_size(type, force, 100) == rock_cap);
  }
}

TEST_CASE("hits and time to kill are what firing shot by shot gives") {
  Dice dice;
  const House normal = house(game::rules);
  int fought = 0;
  for (int round = 0; round < 2000; ++round) {
    constexpr const char* plain[] = {"SCOUT",   "TANK",   "RAIDER",   "HOWITZER",
                                     "SKIMMER", "TURRET", "GRENADIER"};
    const std::string_view id = dice.one_of(plain);
    ObjectType firer = *std::ranges::find_if(objects(game::rules),
                                             [&](const ObjectType& type) { return type.id == id; });
    const ObjectType& target = dice.one_of(objects(game::rules));
    Weapon weapon = *firer.primary;
    weapon.burst = dice.between(1, 10);
    weapon.burst_delay3 = dice.between(-1, 9);
    firer.primary = weapon;
    const Figure time = time_to_kill(game::rules, firer, target, {.luck = Luck::worst});
    if (!time.defined()) continue;

    int hits = 0;
    int frames = 0;
    Hit hit;
    for (int shot = 1;; shot = next_shot(weapon, shot)) {
      const int dealt = dealt_damage(weapon.damage, *weapon.warhead, target, normal, hit);
      const Health health = health_after(dealt, target, hit);
      ++hits;
      if (health.strength == 0) break;
      hit = {.prone = health.prone, .strength = health.strength};
      frames += shot_spacing(firer, reload_delay(weapon, normal, {shot}, FixedRoll{2}));
    }
    CHECK(hits_to_kill(game::rules, firer, target).value_or(-1) == hits);
    CHECK(time.value_or(-1) == frames);
    ++fought;
  }
  CHECK(fought > 500);
}

} // namespace
