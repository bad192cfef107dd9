// Registers the variants of one subject over the same random objects, and checks that they agree.
#pragma once

#include "rounding.hpp"

#include <tsrules/batch.hpp>
#include <tsrules/tsrules.hpp>
#include <x1/rules.hpp>
#include <x1_original/rules.hpp>
#include <x1_vinifera/rules.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace bench {

using namespace tsrules;

/// One for each difficulty slot, which is all that differs between houses in the retail rules.
constexpr Houses<3> houses_of(const Rules& rules) {
  return {house(rules, Difficulty::easy), house(rules, Difficulty::normal),
          house(rules, Difficulty::difficult)};
}

/// Keeps the optimiser from treating the rules as constants, as with rules loaded at run time.
template <class T>
const T& opaque(const T& value) {
  const T* address = &value;
  benchmark::DoNotOptimize(address);
  return *address;
}

class Dice {
public:
  int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }
  bool one_in(std::size_t cases) { return below(cases) == 0; }
  double unit() { return static_cast<double>(engine_()) / 0x1p32; }

  template <class T>
  std::vector<T> fill(std::size_t count, auto make) {
    std::vector<T> values(count);
    for (std::size_t i = 0; i < count; ++i) values[i] = static_cast<T>(make(i));
    return values;
  }
  template <class T>
  std::vector<T> fill_below(std::size_t count, std::size_t bound) {
    return fill<T>(count, [&](std::size_t) { return below(bound); });
  }
  std::mt19937& engine() { return engine_; }

private:
  std::mt19937 engine_{1999};
};

/// What every hot path's random objects are drawn from.
struct Population {
  const Rules& rules;
  Houses<3> owners = houses_of(rules);
  std::size_t count;
  Dice dice{};

  Population(const Rules& given, std::size_t objects) : rules{opaque(given)}, count{objects} {}
};

/// `results[i] = formula(i)`, in the form that compilers most readily vectorise: fixed-length
/// blocks into a local array, which nothing can alias.
template <class Result>
[[gnu::always_inline]] inline void map_blocks(std::vector<Result>& results, auto formula) {
  constexpr std::size_t length = 64;
  Result* const out = results.data();
  for (std::size_t first = 0, count = results.size(); first < count; first += length) {
    Result block[length];
    for (std::size_t i = 0; i < length; ++i) block[i] = formula(first + i);
    std::memcpy(out + first, block, sizeof block);
  }
}

/// The same as a plain loop, which suits a formula that does not vectorise.
template <class Result>
[[gnu::always_inline]] inline void map_plain(std::vector<Result>& results, auto formula) {
  Result* __restrict const out = results.data();
  for (std::size_t i = 0, count = results.size(); i < count; ++i) out[i] = formula(i);
}

/// One object at a time: nothing is shared between two calls, or vectorised across them.
template <class Result>
[[gnu::always_inline]] inline void map_singly(std::vector<Result>& results, auto formula) {
  Result* const out = results.data();
  for (std::size_t i = 0, count = results.size(); i < count; ++i) {
    out[i] = formula(i);
    benchmark::ClobberMemory();
  }
}

/// `Subject` holds the inputs, and has a member function for each variant.
template <class Subject, class Result>
class Variants {
public:
  using Run = void (Subject::*)(std::vector<Result>&) const;

  /// Every variant must give what `reference` gives.
  Variants(std::string subject, Run reference, std::vector<std::size_t> counts = {4096, 1 << 20},
           const Rules& rules = x1::rules)
      : subject_{std::move(subject)}, reference_{reference}, counts_{std::move(counts)},
        rules_{&rules} {}

  Variants& add(const std::string& variant, Run run, bool checked = true) {
    for (const std::size_t count : counts_) {
      const std::string name = subject_ + "/" + variant + "/" + std::to_string(count);
      const auto measure = [=, reference = reference_, rules = rules_](benchmark::State& state) {
        const Subject& subject = instance(*rules, count);
        // A baseline of plain doubles sets the mode once, for all its passes.
        const bool sets_mode = variant.starts_with("fair") && traits(rules->profile).toward_zero;
        std::vector<Result> results(count);
        std::vector<Result> expected(count);
        (subject.*reference)(expected);
        const Rounding rounding{sets_mode};
        (subject.*run)(results);
        if (checked && results != expected) state.SkipWithError("it gives other answers");
        for ([[maybe_unused]] auto pass : state) {
          (subject.*run)(results);
          benchmark::DoNotOptimize(results.data());
          benchmark::ClobberMemory();
        }
        state.counters["objects"] = static_cast<double>(count);
      };
      benchmark::RegisterBenchmark(name.c_str(), measure);
    }
    return *this;
  }

  /// The variants that every hot path has. A baseline's best form is the one that counts.
  Variants& add_all() {
    return add("batch", &Subject::batch)
        .add("scalar", &Subject::scalar)
        .add("fair, branchy", &Subject::template fair<false, false>)
        .add("fair, branchy in blocks", &Subject::template fair<false, true>)
        .add("fair, branch-free", &Subject::template fair<true, false>)
        .add("fair, branch-free in blocks", &Subject::template fair<true, true>);
  }

private:
  static const Subject& instance(const Rules& rules, std::size_t count) {
    static std::map<std::pair<const Rules*, std::size_t>, std::unique_ptr<Subject>> made;
    auto& subject = made[{&rules, count}];
    if (!subject) subject = std::make_unique<Subject>(rules, count);
    return *subject;
  }

  std::string subject_;
  Run reference_;
  std::vector<std::size_t> counts_;
  const Rules* rules_;
};

/// `opents` has the arithmetic of `manual`.
template <class Subject, class Result>
bool add_in_every_profile(const std::string& subject) {
  for (const auto& [name, rules] : {std::pair{"manual", &x1::rules},
                                    {"original", &x1_original::rules},
                                    {"vinifera", &x1_vinifera::rules}})
    Variants<Subject, Result>{subject + " in " + name, &Subject::scalar, {4096, 1 << 20}, *rules}
        .add_all();
  return true;
}

template <bool in_blocks>
[[gnu::always_inline]] inline void map(auto& results, auto formula) {
  if constexpr (in_blocks) map_blocks(results, formula);
  else map_plain(results, formula);
}

/// A choice that no compiler turns back into a branch.
constexpr int pick(bool condition, int yes, int no) {
  return no ^ ((yes ^ no) & -static_cast<int>(condition));
}

} // namespace bench
