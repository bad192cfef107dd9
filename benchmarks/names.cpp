#include "harness.hpp"

#include <x10/rules.hpp>

#include <cstring>
#include <unordered_map>

#include <x10_gperf.hpp>
#include <x1_gperf.hpp>

namespace bench {
namespace {

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; }

struct IgnoringCase {
  std::size_t operator()(std::string_view name) const {
    std::size_t hash = 0xCBF29CE484222325;
    for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c | 0x20)) * 0x100000001B3;
    return hash;
  }
  bool operator()(std::string_view a, std::string_view b) const {
    return std::ranges::equal(a, b, {}, lower, lower);
  }
};

/// Half of the queries are hits, in random letter case. A miss differs from a name by one letter.
template <const Rules& rules, class Gperf>
struct Lookups {
  std::string letters;
  std::vector<std::string_view> queries;
  std::unordered_map<std::string_view, int, IgnoringCase, IgnoringCase> map;

  Lookups(const Rules& /*unused*/, std::size_t count) {
    Dice dice;
    for (const ObjectType& type : rules.buildings) map.emplace(type.id, type.index);
    letters.reserve(count * longest_id);
    while (queries.size() < count) {
      std::string name{rules.buildings[dice.below(rules.buildings.size())].id};
      if (dice.one_in(2))
        name[static_cast<std::size_t>(dice.below(name.size()))] =
            static_cast<char>('A' + dice.below(26));
      for (char& c : name) c = dice.one_in(2) ? lower(c) : c;
      letters += name;
      queries.emplace_back(&letters[letters.size() - name.size()], name.size());
    }
  }

  void ours(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) { return rules.buildings.index_of(queries[i]); });
  }

  void ours_at_run_time(std::vector<int>& out) const {
    const Table<ObjectType>& table = opaque(rules.buildings);
    map_singly(out, [&](std::size_t i) { return table.index_of(queries[i]); });
  }

  void gperf(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) {
      const auto* found = Gperf::find(queries[i].data(), queries[i].size());
      return found ? found->index : -1;
    });
  }

  void unordered_map(std::vector<int>& out) const {
    map_singly(out, [&](std::size_t i) {
      const auto found = map.find(queries[i]);
      return found != map.end() ? found->second : -1;
    });
  }
};

template <class Subject>
bool add(const char* name) {
  // So many that no branch predictor can learn them.
  Variants<Subject, int>{name, &Subject::unordered_map, {131072}}
      .add("tsrules", &Subject::ours)
      .add("tsrules in a table chosen at run time", &Subject::ours_at_run_time)
      .add("gperf", &Subject::gperf)
      .add("unordered_map", &Subject::unordered_map);
  return true;
}

const bool registered =
    add<Lookups<x1::rules, Gperf_x1>>("names") && add<Lookups<x10::rules, Gperf_x10>>("names x10");

} // namespace
} // namespace bench
