// Registers the variants of one subject over the same random objects, and checks that they agree.
#pragma once

#include <tsrules/batch.hpp>
#include <tsrules/tsrules.hpp>
#include <x1/rules.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace bench {

using namespace tsrules;

/// One for each difficulty slot, which is all that differs between houses in the retail rules.
inline constexpr Houses<3> houses{house(x1::rules, Difficulty::easy),
                                  house(x1::rules, Difficulty::normal),
                                  house(x1::rules, Difficulty::difficult)};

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
  const Rules& rules = opaque(x1::rules);
  const Houses<3>& owners = opaque(houses);
  std::size_t count;
  Dice dice{};

  explicit Population(std::size_t objects) : count{objects} {}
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

/// Reads and writes the bytes, with the widest vectors that the batch calls get.
template <class Result, class... Inputs>
void touch_bytes(std::vector<Result>& results, const std::vector<Inputs>&... inputs) {
  const auto block = [out = results.data(), ... in = inputs.data()](std::size_t first, auto) {
    using Bytes [[gnu::vector_size(32)]] = std::uint64_t;
    Bytes mixed{};
    const auto mix = [&](const auto* input) {
#pragma GCC unroll 16
      for (std::size_t i = 0; i < detail::block_size; i += sizeof mixed / sizeof *input) {
        Bytes bytes;
        std::memcpy(&bytes, input + first + i, sizeof bytes);
        mixed ^= bytes;
      }
    };
    (mix(in), ...);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < detail::block_size; i += sizeof mixed / sizeof *out)
      std::memcpy(out + first + i, &mixed, sizeof mixed);
  };
  detail::for_each_block(results, block);
}

/// As the engine holds its objects: each on the heap, behind a virtual call, with a pointer to a
/// large record of its type.
template <class Result>
class EngineObjects {
public:
  template <class Type>
  struct Large {
    char before[600];
    Type type;
    char after[900];
  };

  /// `make(i)` returns a callable that holds object i's state.
  EngineObjects(std::size_t count, auto make) : objects_(count) {
    Dice dice;
    std::vector<std::size_t> order = dice.fill<std::size_t>(count, [](auto i) { return i; });
    std::shuffle(order.begin(), order.end(), dice.engine());
    for (const std::size_t i : order)
      objects_[i] = std::make_unique<Derived<decltype(make(i))>>(make(i));
  }

  void run(std::vector<Result>& results) const {
    for (std::size_t i = 0; i < results.size(); ++i) results[i] = opaque(*objects_[i]).evaluate();
  }

private:
  struct Object {
    virtual ~Object() = default;
    [[nodiscard]] virtual Result evaluate() const = 0;
  };
  template <class State>
  struct Derived final : Object {
    explicit Derived(State given) : state{given} {}
    [[nodiscard]] Result evaluate() const override { return state(); }
    char rest_of_the_object[200]{};
    State state;
  };

  std::vector<std::unique_ptr<Object>> objects_;
};

template <class Result, class Type>
auto large_records(const std::vector<Type>& types) {
  std::vector<typename EngineObjects<Result>::template Large<Type>> records(types.size());
  for (std::size_t i = 0; i < types.size(); ++i) records[i].type = types[i];
  return records;
}

/// `Subject` holds the inputs, and has a member function for each variant.
template <class Subject, class Result>
class Variants {
public:
  using Run = void (Subject::*)(std::vector<Result>&) const;

  /// Every variant must give what `reference` gives.
  Variants(std::string subject, Run reference, std::vector<std::size_t> counts = {4096, 1 << 20})
      : subject_{std::move(subject)}, reference_{reference}, counts_{std::move(counts)} {}

  Variants& add(const std::string& variant, Run run, bool checked = true) {
    for (const std::size_t count : counts_) {
      const std::string name = subject_ + "/" + variant + "/" + std::to_string(count);
      const auto measure = [=, reference = reference_](benchmark::State& state) {
        const Subject& subject = instance(count);
        std::vector<Result> results(count);
        std::vector<Result> expected(count);
        (subject.*reference)(expected);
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
        .add("by hand", &Subject::by_hand)
        .add("fair, branchy", &Subject::template fair<false, false>)
        .add("fair, branchy in blocks", &Subject::template fair<false, true>)
        .add("fair, branch-free", &Subject::template fair<true, false>)
        .add("fair, branch-free in blocks", &Subject::template fair<true, true>)
        .add("engine style", &Subject::engine_style)
        .add("floor", &Subject::floor, false);
  }

private:
  static const Subject& instance(std::size_t count) {
    static std::map<std::size_t, std::unique_ptr<Subject>> made;
    auto& subject = made[count];
    if (!subject) subject = std::make_unique<Subject>(count);
    return *subject;
  }

  std::string subject_;
  Run reference_;
  std::vector<std::size_t> counts_;
};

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
