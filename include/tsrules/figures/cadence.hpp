// The frames from each shot to the next, for every kind of firer.
#pragma once

#include "../evaluators/healing.hpp"
#include "../evaluators/reload.hpp"
#include "armament.hpp"
#include "hold.hpp"

namespace tsrules::detail {

/// The frames that some shots take.
struct Elapsed {
  /// Summed over the three equally likely rolls. Putting the mean roll through the truncations
  /// would not give the same.
  double thrice_mean = 0;
  double best = 0;
  double worst = 0;

  /// Whole numbers, so no compiler flag can change these sums.
  constexpr void add(const Elapsed& other, double times = 1) {
    thrice_mean += (Real{other.thrice_mean} * times).value();
    best += (Real{other.best} * times).value();
    worst += (Real{other.worst} * times).value();
  }
};

/// A firer's shots: a few that may lead in, and then a cycle that repeats.
/// `Owner` is `House`; `Engagement` says why it is a parameter.
template <class Owner>
class Cadence {
public:
  static constexpr int longest_cycle = 100'000;

  /// Why nothing fires at all.
  Reason no_fire = "";
  /// Why the shots cannot be timed.
  Reason untimed = "";
  Certainty certainty = Certainty::exact;
  /// Shots before it stops for good or flies home, or `never`.
  std::int64_t load = never;
  bool strafes = false;
  int lead_in = 0;
  int cycle_shots = 1;
  Elapsed cycle{};

  constexpr Cadence() = default;

  constexpr Cadence(const Rules& rules, const Armament& arms, const Hold& hold, const Owner& house,
                    const Duel& duel)
      : arms_{arms}, hold_{hold}, house_{house},
        abilities_{abilities_at(*arms.firer, duel.attacker.rank)}, luck_{duel.luck} {
    const ObjectType& firer = *arms.firer;
    if (firer.ammo >= 1 && firer.kind != Kind::building && !firer.jellyfish) load = firer.ammo;
    switch (firer.kind) {
    case Kind::vehicle: prepare_vehicle(firer); break;
    case Kind::infantry: prepare_soldier(firer); break;
    case Kind::aircraft: prepare_aircraft(rules, firer); break;
    default: prepare_structure(firer);
    }
    if (arms.fired[0]->suicide || (arms.fired[1] && arms.fired[1]->suicide))
      untimed = "not modelled: firing kills it";
    if (arms.only_on_sorties) untimed = "not modelled: it flies home to rearm";
    if (hold.is_open) certainty = Certainty::best_case;
    if (*no_fire == '\0' && *untimed == '\0') find_cycle();
    if (*no_fire == '\0' && *untimed == '\0') measure_cycle();
  }

  /// From the first shot to the one that comes `shots` later.
  [[nodiscard]] constexpr Elapsed after(std::int64_t shots) const {
    const std::int64_t cycles = shots < lead_in ? 0 : (shots - lead_in) / cycle_shots;
    const std::int64_t rest = shots - cycles * cycle_shots;
    Elapsed total;
    if (rest <= remembered) {
      total = first_[rest];
    } else {
      State state = start();
      for (std::int64_t shot = 0; shot < rest; ++shot) total.add(fire(state).elapsed);
    }
    total.add(cycle, static_cast<double>(cycles));
    return total;
  }

private:
  static constexpr int remembered = 4;
  static constexpr int no_mark = -1;

  struct State {
    int position; ///< In the burst, from 0.
    int rounds;   ///< That a structure holds.
    int of_pass;  ///< An aircraft's shot in its pass, from 0.

    friend constexpr bool operator==(const State&, const State&) = default;
  };

  /// The last weapon of a shot, whose delay stands.
  struct Fired {
    Ref<Weapon> weapon{};
    int number = 1;
    int of_pass = 0;
    bool had_spare_round = false;
    bool spends_charge = false;
  };

  struct Timed {
    Elapsed elapsed{};
    Certainty certainty = Certainty::exact;
  };

  /// A `longest` of `unknown` leaves only a best case.
  struct Spacing {
    static constexpr std::int64_t unknown = -1;

    std::int64_t shortest;
    std::int64_t longest;
  };

  constexpr void prepare_vehicle(const ObjectType& firer) {
    if (firer.jellyfish) untimed = "not modelled: it stings in time with its animation";
    if (firer.jellyfish || firer.firing_frames < 1 || !arms_.slots[0]) return;
    marks_[0] = firer.firing_sync_frame1;
    if (arms_.slots[0]->burst >= 2) marks_[1] = firer.firing_sync_frame2;
    if (marks_[0] == no_mark && marks_[1] == no_mark) return;
    const auto is_outside = [&](int mark) { return mark < no_mark || mark > last_frame(); };
    if (!arms_.fires_secondary && (is_outside(marks_[0]) || is_outside(marks_[1])))
      no_fire = "undefined: its FiringSyncFrame is outside its animation";
    if (hold_.is_raised || arms_.usable[1])
      untimed = "not modelled: its FiringSyncFrame meets a second weapon or a beam";
  }

  constexpr void prepare_soldier(const ObjectType& firer) {
    const bool is_known = firer.fire_up_frames >= 0 && !firer.jump_jet;
    if (is_known && (firer.fire_up < 0 || firer.fire_up > firer.fire_up_frames))
      untimed = "not modelled: its FireUp is outside its animation";
  }

  constexpr void prepare_aircraft(const Rules& rules, const ObjectType& firer) {
    const Weapon& weapon = *arms_.fired[0];
    const bool is_own = traits(rules.profile).aircraft_own_timing;
    shuffles_ = is_own ? firer.curley_shuffle : rules.general.curley_shuffle;
    strafes = weapon.projectile->rot <= 1 && !weapon.projectile->inviso;
    pass_shots_ = strafes ? 5 : 2;
    look_every_ = frames_of(rules.attack.rate, house_.profile);
    if (load != never) load = strafes || shuffles_ ? load * pass_shots_ : never;
    if (look_every_ < 1) untimed = "not modelled: the Rate of [Attack] is under a frame";
    if (strafes && firer.speed == 0) no_fire = "undefined: it strafes with no Speed";
    if (!strafes && weapon.range <= 512)
      no_fire = "undefined: its Range leaves it no place to hover";
  }

  constexpr void prepare_structure(const ObjectType& firer) {
    const Ref<Weapon> first = arms_.slots[0];
    const Ref<Weapon> second = arms_.slots[1];
    charges_ = first && first->charges;
    if (charges_ && (firer.turret_charge_anim_rate < 1 || firer.turret_anim.empty() || firer.sam))
      untimed = "not modelled: it charges up first";
    const auto blocks_second = [&](Ref<Weapon> weapon) {
      return weapon && second && share_a_hold(*weapon, *second);
    };
    // It lets go of its target between shots, and may not take the same one again at once.
    if (!arms_.usable[0] || blocks_second(arms_.fired[0]) || blocks_second(arms_.fired[1]))
      certainty = Certainty::best_case;
  }

  [[nodiscard]] constexpr State start() const {
    return {0, arms_.firer->kind == Kind::building ? arms_.firer->ammo : -1, 0};
  }

  constexpr Fired advance(State& state) const {
    Fired fired{.of_pass = state.of_pass};
    for (const Ref<Weapon>& weapon : arms_.fired) {
      if (!weapon) break;
      fired.weapon = weapon;
      fired.number = state.position + 1;
      fired.had_spare_round = state.rounds > 1;
      fired.spends_charge =
          fired.spends_charge || (charges_ && weapon->is_laser && state.rounds <= 1);
      state.position = next_shot(*weapon, fired.number) - 1;
      if (state.rounds > 0) --state.rounds;
    }
    if (state.rounds == 0) state.rounds = arms_.firer->ammo;
    state.of_pass = (state.of_pass + 1) % pass_shots_;
    return fired;
  }

  constexpr void find_cycle() {
    const std::int64_t length = arms_.fired[1] ? volley_cycle() : single_cycle();
    if (length > longest_cycle) untimed = "not modelled: its cycle has over 100,000 shots";
    else cycle_shots = static_cast<int>(length);
  }

  /// The least common multiple of the burst and of the salvo or the pass.
  [[nodiscard]] constexpr std::int64_t single_cycle() const {
    const std::int64_t burst = max(arms_.fired[0]->burst, 1);
    const std::int64_t group = max(start().rounds, pass_shots_);
    std::int64_t divisor = burst;
    for (std::int64_t rest = group; rest != 0;) {
      const std::int64_t next = divisor % rest;
      divisor = rest;
      rest = next;
    }
    return burst / divisor * group;
  }

  /// Two bursts share one position, so volleys may never come back to their start. This is Brent's
  /// search for a cycle, and sets `lead_in`.
  constexpr std::int64_t volley_cycle() {
    State kept = start();
    State ahead = kept;
    advance(ahead);
    int length = 1;
    for (int span = 1; ahead != kept; ++length, advance(ahead)) {
      if (length > longest_cycle) return length;
      if (length < span) continue;
      kept = ahead;
      span *= 2;
      length = 0;
    }
    kept = ahead = start();
    for (int shot = 0; shot < length; ++shot) advance(ahead);
    for (; kept != ahead; ++lead_in, advance(ahead)) advance(kept);
    return length;
  }

  constexpr void measure_cycle() {
    State state = start();
    for (int shot = 0; shot < lead_in + cycle_shots; ++shot) {
      const Timed timed = fire(state);
      certainty = max(certainty, timed.certainty);
      if (shot >= lead_in) cycle.add(timed.elapsed);
      if (shot >= remembered) continue;
      first_[shot + 1] = first_[shot];
      first_[shot + 1].add(timed.elapsed);
    }
  }

  constexpr Timed fire(State& state) const {
    const Fired fired = advance(state);
    Timed timed;
    for (int roll = 0; roll < 3; ++roll) {
      const FixedRoll random{luck_ == Luck::best ? 0 : luck_ == Luck::worst ? 2 : roll};
      const int delay = fired.had_spare_round ? shortest_delay
                                              : reload_delay(*fired.weapon, house_,
                                                             {fired.number, abilities_}, random);
      const Spacing low = spacing(fired, delay, hold_.shortest);
      const std::int64_t high =
          hold_.is_raised ? spacing(fired, delay, hold_.longest).longest : low.longest;
      if (high != low.shortest)
        timed.certainty = max(timed.certainty,
                              high == Spacing::unknown ? Certainty::best_case : Certainty::range);
      timed.elapsed.thrice_mean += static_cast<double>(low.shortest);
      if (roll == 0) timed.elapsed.best = static_cast<double>(low.shortest);
      if (roll == 2) timed.elapsed.worst = static_cast<double>(high);
    }
    return timed;
  }

  [[nodiscard]] constexpr Spacing spacing(const Fired& fired, int delay, std::int64_t hold) const {
    const ObjectType& firer = *arms_.firer;
    const std::int64_t d = hold_.is_raised ? max(delay, hold) : delay;
    if (firer.kind == Kind::aircraft) return strafes ? strafing(fired, d) : hovering(fired, d);
    if (fired.spends_charge) return charging(firer, delay, hold);
    const bool is_marked = marks_[0] != no_mark || marks_[1] != no_mark;
    const std::int64_t frames =
        is_marked ? synchronised(fired, d) : shot_spacing(firer, static_cast<int>(min(d, never)));
    return {frames, frames};
  }

  [[nodiscard]] constexpr Spacing strafing(const Fired& fired, std::int64_t d) const {
    if (fired.of_pass < 4) return {max(max(fired.weapon->rof, d), 1), Spacing::unknown};
    const std::int64_t turn =
        max(1, (fired.weapon->range + std::int64_t{1024}) / arms_.firer->speed);
    return {max(d, turn + 1), Spacing::unknown};
  }

  /// After its first shot it looks on the next frame, and then every M to M + 2 frames.
  [[nodiscard]] constexpr Spacing hovering(const Fired& fired, std::int64_t d) const {
    const std::int64_t m = look_every_;
    if (fired.of_pass == 1)
      return shuffles_ ? Spacing{max(d, 2 * m + 1), Spacing::unknown}
                       : Spacing{max(d, m), max(d, m + 2)};
    if (d <= 1) return {1, 1};
    const std::int64_t looks = (d - 1 + m + 1) / (m + 2);
    return {max(d, 1 + m * looks), min(d - 1, 1 + (m + 2) * ((d - 2) / m)) + m + 2};
  }

  /// The wind-up starts when the delay has run out, even in a hold.
  static constexpr Spacing charging(const ObjectType& firer, int delay, std::int64_t hold) {
    const bool is_known = firer.turret_anim_loop_end >= 0;
    const std::int64_t stages =
        is_known ? min(std::int64_t{firer.turret_anim_loop_end} - firer.turret_anim_start, never)
                 : 0;
    const std::int64_t wind_up = max(1, firer.turret_charge_anim_rate * stages);
    const std::int64_t frames = max(hold, max(delay, 0) + wind_up + 1) | 1;
    return {frames, is_known ? frames : Spacing::unknown};
  }

  [[nodiscard]] constexpr int last_frame() const { return 2 * arms_.firer->firing_frames - 1; }

  /// A marked shot waits for its frame of the firing animation, which counts down.
  [[nodiscard]] constexpr std::int64_t synchronised(const Fired& fired, std::int64_t d) const {
    const auto mark_of = [&](int number) { return number <= 2 ? marks_[number - 1] : no_mark; };
    const int own = mark_of(fired.number) == no_mark ? last_frame() : mark_of(fired.number);
    const int next = mark_of(next_shot(*fired.weapon, fired.number));
    if (next == no_mark) return max(d, 1);
    return next < own ? own - next : max(d, own + 1) + last_frame() - next;
  }

  Armament arms_{};
  Hold hold_{};
  Owner house_{};
  Abilities abilities_{};
  Luck luck_ = Luck::average;
  int marks_[2] = {no_mark, no_mark};
  int pass_shots_ = 1;
  int look_every_ = 1;
  bool shuffles_ = false;
  bool charges_ = false;
  /// The frames before each of the first shots.
  Elapsed first_[remembered + 1]{};
};

} // namespace tsrules::detail
