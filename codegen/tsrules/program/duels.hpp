// Every attacker against every target, in space that grows with the rules and not with their
// square.
//
// Targets that differ in nothing but strength make one class. For each attacker and class, the page
// gets what a shot deals and when each shot falls, and divides the strength itself. Where that is
// not enough, as for a cyborg or a sonic wave, it gets the answer for each strength.
#pragma once

#include "figure_json.hpp"

#include <tsrules/checks/memo.hpp>

#include <map>
#include <set>
#include <sstream>
#include <vector>

namespace program {

/// Distinct pieces of JSON, which are numbered as they come.
class Shelf {
public:
  int put(auto write) {
    std::ostringstream out;
    detail::JsonWriter json{out};
    write(json);
    const auto [found, is_new] = numbers_.try_emplace(out.str(), static_cast<int>(pieces_.size()));
    if (is_new) pieces_.push_back(&found->first);
    return found->second;
  }

  void write(detail::JsonWriter& json) const {
    json.array([&] {
      for (const std::string* piece : pieces_) json.verbatim(*piece);
    });
  }

private:
  std::map<std::string, int> numbers_;
  std::vector<const std::string*> pieces_;
};

class Duels {
public:
  explicit Duels(const Rules& rules) : rules_{&rules} {
    std::map<std::uint64_t, std::size_t> numbers;
    for (const ObjectType& target : objects(rules)) {
      const auto [found, is_new] =
          numbers.try_emplace(detail::Memo::key_of(target, {}), classes_.size());
      if (is_new) classes_.push_back({&target});
      classes_[found->second].strengths.insert(target.strength);
      class_of_.push_back(found->second);
    }
  }

  /// `attackers` gives each type's three ranks as numbers of `rows`; a row gives each class's
  /// number in `engagements`.
  void write(detail::JsonWriter& json) {
    json.object([&] {
      json.key("classes");
      write_all(json, class_of_);
      json.key("attackers");
      json.array([&] {
        for (const ObjectType& attacker : objects(*rules_))
          write_all(json, std::array{row(attacker, Rank::rookie), row(attacker, Rank::veteran),
                                     row(attacker, Rank::elite)});
      });
      for (const auto& [name, shelf] :
           {std::pair{"rows", &rows_}, {"engagements", &engagements_}, {"cadences", &cadences_}}) {
        json.key(name);
        shelf->write(json);
      }
    });
  }

private:
  static constexpr int longest_cycle_given = 64;

  struct TargetClass {
    const ObjectType* example;
    std::set<int> strengths{};
  };

  int row(const ObjectType& attacker, Rank rank) {
    std::vector<int> numbers;
    for (const TargetClass& targets : classes_) {
      const detail::Engagement found =
          detail::engage(*rules_, attacker, *targets.example, {.attacker = {.rank = rank}});
      numbers.push_back(engagements_.put(
          [&](detail::JsonWriter& json) { write_engagement(json, found, targets); }));
    }
    return rows_.put([&](detail::JsonWriter& json) { write_all(json, numbers); });
  }

  void write_engagement(detail::JsonWriter& json, const detail::Engagement<>& found,
                        const TargetClass& targets) {
    const auto& cadence = found.cadence;
    if (*found.why_not(false) != '\0') {
      json.string(found.why_not(false));
      return;
    }
    if (found.hits.has_wave || targets.example->cyborg ||
        cadence.lead_in + cadence.cycle_shots > longest_cycle_given) {
      json.object([&] {
        for (const int strength : targets.strengths) {
          json.key(std::to_string(strength));
          json.array([&] {
            write_figure(json, found.shots_to_kill(strength));
            write_figure(json, found.time_to_kill(strength));
          });
        }
      });
      return;
    }
    const int timing = cadences_.put([&](detail::JsonWriter& out) { write_cadence(out, cadence); });
    write_all(json, std::array<double, 4>{found.hits.dealt[0], found.hits.dealt[1],
                                          static_cast<double>(found.hits.certainty),
                                          static_cast<double>(timing)});
  }

  static void write_cadence(detail::JsonWriter& json, const detail::Cadence<House>& cadence) {
    if (*cadence.untimed != '\0') {
      json.string(cadence.untimed);
      return;
    }
    json.array([&] {
      json.number(static_cast<int>(cadence.certainty));
      json.number(cadence.load);
      json.number(cadence.lead_in);
      for (int shots = 0; shots <= cadence.lead_in + cadence.cycle_shots; ++shots) {
        const detail::Elapsed elapsed = cadence.after(shots);
        write_all(json, std::array{elapsed.thrice_mean, elapsed.best, elapsed.worst});
      }
    });
  }

  const Rules* rules_;
  std::vector<TargetClass> classes_;
  std::vector<std::size_t> class_of_;
  Shelf rows_;
  Shelf engagements_;
  Shelf cadences_;
};

} // namespace program
