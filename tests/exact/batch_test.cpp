// Batch results equal scalar results to the bit, for any length and alignment.

#include "dice.hpp"

#include <extreme/rules.hpp>
#include <game/rules.hpp>
#include <named/rules.hpp>
#include <original/rules.hpp>
#include <tsrules/batch.hpp>

#include <doctest/doctest.h>

#include <algorithm>

namespace {

using namespace tsrules;
using Bytes = std::vector<std::uint8_t>;

constexpr std::size_t total = 3000;

constexpr Houses<3> houses_of(const Rules& rules) {
  return {house(rules, Difficulty::easy), house(rules), house(rules, Difficulty::difficult)};
}
constexpr Houses<3> game_houses = houses_of(game::rules);
constexpr Houses<3> extreme_houses = houses_of(extreme::rules);
constexpr Houses<3> original_houses = houses_of(original::rules);
constexpr Houses<3> named_houses = houses_of(named::rules);

/// Runs `batch(slice, results)` over many slices. `slice(vector)` gives the span of an input.
template <class Result>
void agree(auto batch, auto scalar) {
  constexpr std::size_t lengths[] = {0,  1,  2,   7,   15,  16,  25,  63,
                                     64, 65, 127, 128, 129, 191, 319, total - 8};
  std::vector<Result> expected(total);
  for (std::size_t i = 0; i < total; ++i) expected[i] = scalar(i);
  for (const std::size_t length : lengths) {
    for (const std::size_t start : {0U, 1U, 3U}) {
      const auto slice = [&](auto& values) { return std::span{values}.subspan(start, length); };
      std::vector<Result> results(total, static_cast<Result>(77));
      std::vector<Result> wanted = results;
      std::copy_n(&expected[start], length, &wanted[start]);
      batch(slice, slice(results));
      CHECK(
          std::ranges::equal(std::as_bytes(std::span{results}), std::as_bytes(std::span{wanted})));
    }
  }
}

void reloads_agree(const Rules& rules, const auto& table) {
  Dice dice;
  const auto weapon = dice.fill_below<std::uint16_t>(total, rules.weapons.size());
  const Bytes owner = dice.fill_below<std::uint8_t>(total, 3);
  const Bytes number =
      dice.fill<std::uint8_t>(total, [&] { return dice.between(0, dice.below(40) == 0 ? 16 : 7); });
  const Bytes flags = dice.fill<std::uint8_t>(total, [&] {
    return (dice.coin() ? Shots::rof_ability : 0) | (dice.below(8) == 0 ? Shots::spare_round : 0);
  });

  Random random{7};
  Random same{7};
  Bytes rolls(total);
  draw_rolls(table, {weapon, owner, number, flags}, random, rolls);
  agree<int>(
      [&](auto slice, auto delays) {
        reload_delays(table, {slice(weapon), slice(owner), slice(number), slice(flags)},
                      slice(rolls), delays);
      },
      [&](std::size_t i) {
        ObjectType firer{};
        firer.kind = Kind::building;
        firer.primary = rules.weapons[weapon[i]];
        firer.veteran_abilities = abilities<Ability::rof>;
        const Firing firing{.rank =
                                (flags[i] & Shots::rof_ability) != 0 ? Rank::veteran : Rank::rookie,
                            .shot = number[i],
                            .ammo = (flags[i] & Shots::spare_round) != 0 ? 2 : 1};
        return reload_delay(firer, table.layout.owners.houses[owner[i]], firing, same);
      });
  CHECK(bool{random == same});
}

void speeds_agree(const Rules& rules, const auto& table, Kind kind) {
  Dice dice;
  const auto type = dice.fill_below<std::uint16_t>(total, rules.table(kind).size());
  const Bytes owner = dice.fill_below<std::uint8_t>(total, 3);
  const auto rank = dice.fill_below<Rank>(total, 3);
  const Bytes limpet = dice.fill<std::uint8_t>(
      total, [&] { return dice.below(90) == 0 ? dice.below(256) : 35 * dice.below(2); });
  const Bytes flags = dice.fill_below<std::uint8_t>(total, 8);
  const auto throttle = dice.fill<double>(total, [&] { return dice.coin() ? 1 : dice.unit(); });
  agree<int>(
      [&](auto slice, auto speeds) {
        ground_speeds(
            table,
            {slice(type), slice(owner), slice(rank), slice(limpet), slice(flags), slice(throttle)},
            speeds);
      },
      [&](std::size_t i) {
        const auto has = [&](int flag) { return (flags[i] & flag) != 0; };
        return ground_speed(rules.table(kind)[type[i]], table.layout.owners.houses[owner[i]],
                            {throttle[i], rank[i],
                             has(Movers::crate) ? rules.powerups.speed.amount : 1, limpet[i],
                             has(Movers::flag), has(Movers::prone)});
      });
}

void hits_agree(const Rules& rules, const auto& table) {
  Dice dice;
  const auto weapon = dice.fill_below<std::uint16_t>(total, rules.weapons.size());
  const Bytes from = dice.fill_below<std::uint8_t>(total, 3);
  const Bytes to = dice.fill_below<std::uint8_t>(total, 3);
  const auto armor = dice.fill_below<Armor>(total, rules.armors.size());
  const auto kind = dice.fill_below<Kind>(total, 4);
  const Bytes flags = dice.fill<std::uint8_t>(total, [&, i = std::size_t{0}]() mutable {
    return dice.below(40) & ~(kind[i++] == Kind::infantry ? 0 : Hits::prone);
  });
  agree<int>(
      [&](auto slice, auto dealt) {
        direct_hits(
            table, {slice(weapon), slice(from), slice(to), slice(armor), slice(flags), slice(kind)},
            dealt);
      },
      [&](std::size_t i) {
        const auto has = [&](int flag) { return (flags[i] & flag) != 0; };
        const Weapon& fired = rules.weapons[weapon[i]];
        ObjectType target = game::infantry<"RIFLE">;
        target.kind = kind[i];
        target.armor = armor[i];
        target.immune = has(Hits::immune);
        target.elite_abilities = abilities<Ability::stronger>;
        const int amount = carried_damage(
            fired, table.layout.owners.houses[from[i]],
            {has(Hits::firepower_ability) ? abilities<Ability::firepower> : Abilities{},
             has(Hits::firepower_crate) ? rules.powerups.firepower.amount : 1});
        const Hit hit{.rank = has(Hits::stronger_ability) ? Rank::elite : Rank::veteran,
                      .crate = has(Hits::armor_crate) ? armor_crate(rules) : 1,
                      .prone = has(Hits::prone)};
        return fired.warhead ? dealt_damage(amount, *fired.warhead, target,
                                            table.layout.owners.houses[to[i]], hit)
                             : 0;
      });
}

TEST_CASE("batch reload delays match the scalar ones, draw for draw") {
  reloads_agree(game::rules, precomputed<ReloadTable, game::rules, game_houses>);
  reloads_agree(extreme::rules, precomputed<ReloadTable, extreme::rules, extreme_houses>);
  Houses<3> lockstep = extreme_houses;
  for (House& owner : lockstep) owner.profile = Profile::opents;
  reloads_agree(extreme::rules, precompute<ReloadTable>(extreme::rules, lockstep));
  reloads_agree(original::rules, precompute<ReloadTable>(original::rules, original_houses));
}

TEST_CASE("batch ground speeds match the scalar ones") {
  speeds_agree(game::rules, precomputed<VehicleSpeedTable, game::rules, game_houses>,
               Kind::vehicle);
  speeds_agree(extreme::rules, precomputed<VehicleSpeedTable, extreme::rules, extreme_houses>,
               Kind::vehicle);
  speeds_agree(game::rules, precompute<InfantrySpeedTable>(game::rules, game_houses),
               Kind::infantry);
  speeds_agree(extreme::rules, precompute<InfantrySpeedTable>(extreme::rules, extreme_houses),
               Kind::infantry);
  speeds_agree(original::rules, precompute<VehicleSpeedTable>(original::rules, original_houses),
               Kind::vehicle);
  speeds_agree(original::rules, precompute<InfantrySpeedTable>(original::rules, original_houses),
               Kind::infantry);
}

TEST_CASE("batch direct hits match the scalar ones") {
  hits_agree(extreme::rules, precomputed<DamageTable, extreme::rules, extreme_houses>);
  hits_agree(game::rules, precompute<DamageTable>(game::rules, game_houses));
  hits_agree(original::rules, precompute<DamageTable>(original::rules, original_houses));
}

TEST_CASE("tables of more than 65,536 cells give the same results") {
  const auto repeated = []<class Record>(const Table<Record>& table, std::size_t size) {
    std::vector<Record> records;
    while (records.size() < size) records.push_back(table[records.size() % table.size()]);
    return records;
  };
  const auto weapons = repeated(game::rules.weapons, 400);
  const auto vehicles = repeated(game::rules.vehicles, 2500);
  Rules large = game::rules;
  large.weapons = {weapons.data(), weapons.size(), large.weapons.names()};
  large.vehicles = {vehicles.data(), vehicles.size(), large.vehicles.names()};
  reloads_agree(large, precompute<ReloadTable>(large, game_houses));
  speeds_agree(large, precompute<VehicleSpeedTable>(large, game_houses), Kind::vehicle);
  hits_agree(large, precompute<DamageTable>(large, game_houses));
}

TEST_CASE("batch rocking and ice match the scalar ones") {
  for (const Rules* rules : {&game::rules, &extreme::rules, &original::rules}) {
    Dice dice;
    std::vector<const ObjectType*> type;
    std::vector<double> weight;
    std::vector<IceClass> classes;
    while (type.size() < total) {
      type.push_back(&dice.one_of(rules->vehicles));
      weight.push_back(rock_weight(*type.back()));
      classes.push_back(ice_class(*rules, *type.back()));
    }
    const auto force = dice.fill<float>(
        total, [&] { return rock_force(game::warhead<"Blast">, dice.below(450)); });
    const auto distance = dice.fill<float>(
        total, [&] { return dice.coin() ? dice.below(1700) : dice.unit() * 1700; });
    const auto scalar = [&](std::size_t i) { return rock_size(*type[i], force[i], distance[i]); };
    agree<float>(
        [&](auto slice, auto sizes) {
          rock_sizes({slice(weight), slice(force), slice(distance)}, sizes, rules->profile);
        },
        scalar);

    const auto cell = dice.fill_below<IceCell>(total, 5);
    const auto bridge = dice.fill_below<Bridge>(total, 3);
    const Bytes by_land = dice.fill_below<std::uint8_t>(total, 2);
    agree<IceOutcome>(
        [&](auto slice, auto outcomes) {
          ice_outcomes({slice(classes), slice(cell), slice(bridge), slice(by_land)}, outcomes);
        },
        [&](std::size_t i) {
          return ice_outcome(*rules, *type[i], {cell[i], bridge[i], by_land[i] != 0});
        });
  }
}

TEST_CASE("batch direct hits follow Vinifera's armors and kind modifiers") {
  hits_agree(named::rules, precomputed<DamageTable, named::rules, named_houses>);
}

} // namespace
