// Times a battle whole, and its calls replayed. Each line is a name, a tab, the baseline's
// nanoseconds, a tab and ours. It needs no library, so it builds for any target.

#include "battle.hpp"
#include "by_hand.hpp"

#include <game/rules.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace battle {
namespace {

constexpr int frames = 150;
using Baseline =
    std::conditional_t<traits(game::rules.profile).toward_zero, ByHandTowardZero, ByHand>;

/// They take turns, and must come to the same total. Each one's best time counts.
void compare(const char* name, std::size_t count, auto baseline, auto ours) {
  double best[2] = {1e99, 1e99};
  const auto timed = [](double& least, auto& run) {
    const auto start = std::chrono::steady_clock::now();
    const long total = run();
    least = std::min(
        least,
        std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count());
    return total;
  };
  for (int round = 0; round < 15; ++round) {
    if (timed(best[0], baseline) == timed(best[1], ours)) continue;
    std::fprintf(stderr, "%s: the two give other answers\n", name);
    std::exit(1);
  }
  std::printf("%s\t%f\t%f\n", name, best[0] / static_cast<double>(count),
              best[1] / static_cast<double>(count));
}

[[gnu::noinline]] long replay(auto& formulas, const std::vector<Call>& calls) {
  formulas.random = Random{1};
  unsigned long total = 0;
  for (const Call *call = calls.data(), *end = call + calls.size(); call != end; ++call)
    total = total * 3 + static_cast<unsigned>(answer(formulas, *call));
  return static_cast<long>(total);
}

void measure(const Rules& rules) {
  const Houses<2> houses{house(rules, Difficulty::easy), house(rules, Difficulty::difficult)};
  Library library;
  Baseline by_hand{rules};
  const auto fight = [&](auto& formulas, auto note, const auto&... tables) {
    const auto battle = std::make_unique<Battle>(rules, houses);
    formulas.random = Random{1};
    long total = 0;
    for (int frame = 0; frame < frames; ++frame)
      total = battle->frame([&](const Call& call)
                                BATTLE_INLINE { return note(call), answer(formulas, call); },
                            tables...);
    return total;
  };
  const auto replay_both = [&](const char* name, const std::vector<Call>& calls) {
    if (!calls.empty())
      compare(
          name, calls.size(), [&] { return replay(by_hand, calls); },
          [&] { return replay(library, calls); });
  };

  std::vector<Call> recorded;
  fight(library, [&](const Call& call) { recorded.push_back(call); });
  replay_both("all calls", recorded);
  for (std::size_t formula = 0; formula < std::size(formula_names); ++formula) {
    std::vector<Call> calls = recorded;
    std::erase_if(calls,
                  [&](const Call& call) { return call.formula != static_cast<Formula>(formula); });
    replay_both(formula_names[formula], calls);
  }

  const auto nothing = [](const Call&) {};
  const auto vehicles = precompute<VehicleSpeedTable>(rules, houses);
  const auto infantry = precompute<InfantrySpeedTable>(rules, houses);
  const auto scalar = [&] { return fight(library, nothing); };
  compare(
      "a whole frame, against by hand", frames, [&] { return fight(by_hand, nothing); }, scalar);
  compare("a whole frame with batch moves, against scalar", frames, scalar,
          [&] { return fight(library, nothing, vehicles, infantry); });
}

} // namespace
} // namespace battle

int main() {
  const tsrules::Rules* const volatile unknown_to_the_compiler = &game::rules;
  battle::measure(*unknown_to_the_compiler);
}
