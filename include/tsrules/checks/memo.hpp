// What a check over pairs remembers of one attacker.
//
// Most targets differ in nothing but strength, and most checks ask for one figure twice: in the
// filter, and again in the condition. So nearly all of the work can be shared.
#pragma once

#include "../figures/duel.hpp"

namespace tsrules::detail {

class Memo {
public:
  constexpr Memo() = default;
  Memo(const Memo&) = delete;
  Memo& operator=(const Memo&) = delete;
  constexpr ~Memo() { forget(); }

  /// The engagement with this target, worked out once for all targets like it.
  constexpr const Engagement<>& engagement(const Rules& rules, const ObjectType& attacker,
                                           const ObjectType& target, const Duel& duel) {
    return entry(rules, attacker, target, duel).engagement;
  }

  /// `Engagement::to_kill`. The last of each engagement is kept.
  constexpr const Figure& figure(const Rules& rules, const ObjectType& attacker,
                                 const ObjectType& target, const Duel& duel, bool timed) {
    Entry& found = entry(rules, attacker, target, duel);
    if (!found.has_figure || found.strength != target.strength || found.timed != timed) {
      found.has_figure = true;
      found.strength = target.strength;
      found.timed = timed;
      found.figure = found.engagement.to_kill(target.strength, timed);
    }
    return found.figure;
  }

  /// Everything that `engage` looks at, in one number. It makes no call that it can avoid, as
  /// each costs the compiler's evaluator time.
  static constexpr std::uint64_t key_of(const ObjectType& target, const Duel& duel) {
    using Key = std::uint64_t;
    const Key of_target = 1 + Key(target.kind) + 4 * Key(target.armor) +
                          (target.locomotor.high == Locomotor::jumpjet.high &&
                                   target.locomotor.low == Locomotor::jumpjet.low
                               ? 1 << 20
                               : 0) +
                          (target.immune ? 1 << 21 : 0) + (target.cyborg ? 1 << 22 : 0) +
                          (target.invisible_in_game ? 1 << 23 : 0) +
                          (target.strength > 0 ? 1 << 24 : 0);
    if (TSRULES_SAME_ADDRESS(&duel, &usual_duel)) return of_target;
    const Side& a = duel.attacker;
    const Side& t = duel.target;
    if (a.country || t.country || a.crate.number != 1 || t.crate.number != 1) return uncommon;
    const bool is_stronger =
        t.rank != Rank::rookie && has_ability(target, t.rank, Ability::stronger);
    return of_target + (Key{1} << 41) + (Key{is_stronger} << 25) + (Key(a.rank) << 26) +
           (Key(a.difficulty) << 28) + (Key(t.rank) << 30) + (Key(t.difficulty) << 32) +
           (Key{duel.slot.given} << 34) + (Key(duel.slot.value) << 35) +
           (Key{duel.altitude.given} << 36) + (Key(duel.altitude.value) << 37) +
           (Key{duel.prone} << 38) + (Key(duel.luck) << 39);
  }

private:
  static constexpr std::uint64_t vacant = 0;
  static constexpr std::uint64_t uncommon = UINT64_MAX;
  static constexpr std::size_t size = 251;

  struct Entry {
    const Rules* rules;
    Engagement<> engagement;
    bool has_figure = false;
    int strength = 0;
    bool timed = false;
    Figure figure = no_weapon;
  };

  constexpr Entry& entry(const Rules& rules, const ObjectType& attacker, const ObjectType& target,
                         const Duel& duel) {
    const std::uint64_t key = key_of(target, duel);
    const auto home = static_cast<std::size_t>(key % size);
    std::size_t slot = home;
    for (; keys_[slot] != vacant; slot = (slot + 1) % size)
      if (keys_[slot] == key && key != uncommon &&
          TSRULES_SAME_ADDRESS(entries_[slot]->rules, &rules))
        return *entries_[slot];
    if (used_ == size / 2) {
      forget();
      slot = home;
    }
    entries_[slot] = new Entry{&rules, engage(rules, attacker, target, duel)};
    keys_[slot] = key;
    ++used_;
    return *entries_[slot];
  }

  constexpr void forget() {
    for (std::size_t slot = 0; used_ > 0; ++slot) {
      if (keys_[slot] == vacant) continue;
      delete entries_[slot];
      keys_[slot] = vacant;
      --used_;
    }
  }

  std::uint64_t keys_[size]{};
  Entry* entries_[size]{};
  std::size_t used_ = 0;
};

/// The attacker that a check over pairs is given. It stands for the table's record in every way.
struct Remembering : ObjectType {
  const ObjectType* original;
  Memo* memo;
  bool is_unarmed = detail::is_unarmed(*this);

  // NOLINTNEXTLINE(google-runtime-operator): so that `&attacker != &target` still works
  constexpr const ObjectType* operator&() const { return original; }
};

} // namespace tsrules::detail
