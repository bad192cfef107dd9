// Where the two profiles differ. Object Speed=-1 is a matter of loading, and is tested there.

#include <game/rules.hpp>
#include <lockstep/rules.hpp>
#include <mission/rules.hpp>
#include <tsrules/tsrules.hpp>

#include <doctest/doctest.h>

namespace {

using namespace tsrules;

TEST_CASE("BurstDelay0 follows the second shot in the manual profile, and the first in opents") {
  const auto after = [](const Rules& rules, int shot) {
    return reload_range(*rules.weapons.find("TripleGun"), house(rules), {shot});
  };
  CHECK(after(game::rules, 1) == DelayRange{3, 5});
  CHECK(after(game::rules, 2) == DelayRange{2, 2});
  CHECK(after(game::rules, 3) == DelayRange{70, 72});
  CHECK(after(lockstep::rules, 1) == DelayRange{2, 2});
  CHECK(after(lockstep::rules, 2) == DelayRange{9, 9});
  CHECK(after(lockstep::rules, 3) == DelayRange{70, 72});
}

TEST_CASE("155mm is overridden only in the manual profile, outside a campaign") {
  CHECK(game::weapon<"155mm">.rof == 150);
  CHECK(game::weapon<"155mm">.damage == 115);
  for (const Weapon* written : {&lockstep::weapon<"155mm">, &mission::weapon<"155mm">}) {
    CHECK(written->rof == 120);
    CHECK(written->damage == 140);
  }
}

TEST_CASE(
    "an unguided shot has its written speed in the manual profile, and is ballistic in opents") {
  // Speed=40 and Range=6.75, at Gravity=6.
  CHECK(launch_speed(game::rules, game::weapon<"120mm">, 1000) == 102);
  CHECK(launch_speed(lockstep::rules, lockstep::weapon<"120mm">, 1000) == 111);
  CHECK(lead(game::rules, game::vehicle<"TANK">, game::vehicle<"HARV">, {1280, 8}) == 111);
  CHECK(lead(lockstep::rules, lockstep::vehicle<"TANK">, lockstep::vehicle<"HARV">, {1280, 8}) ==
        102);
  CHECK(weapon_speed(lockstep::rules, lockstep::weapon<"Seeker">) == stored_speed(14));
}

TEST_CASE("peers with another profile or kind of game have another checksum") {
  CHECK(game::rules.checksum != lockstep::rules.checksum);
  CHECK(game::rules.checksum != mission::rules.checksum);
}

} // namespace
