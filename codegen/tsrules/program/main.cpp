// Answers the requests that follow a rule set in the file that it is given, with a line of JSON
// each. With no file, it prints the registry. `client.py` is the other end.

#include "duels.hpp"
#include "read_rules.hpp"
#include "registry.hpp"

#include <iostream>

namespace program {
namespace {

using detail::JsonWriter;

enum class Request : std::uint8_t { end, figures, buildable, duels, facts };

void write_registry(JsonWriter& json) {
  json.array([&] {
    for (const Entry& entry : registry) {
      json.array([&] {
        for (const char* text : {entry.name, entry.label, entry.unit, entry.assumes, entry.words})
          json.string(text);
        json.number(entry.better);
        json.boolean(entry.subject == Subject::type_or_weapon);
        json.number(static_cast<int>(entry.target));
      });
    }
  });
}

/// -1 stands for one that is not given.
template <class Value>
Override<Value> read_override(Input& input) {
  const int value = input.next();
  return value < 0 ? Override<Value>{} : static_cast<Value>(value);
}

Side read_side(Input& input) {
  Side side{input.next<Rank>(), input.next<Difficulty>()};
  if (const int country = input.next(); country >= 0) side.country = input.rules.countries[country];
  return side;
}

/// One figure for each subject against each target. Both count through the object types; past those
/// come the weapons for a subject, and the armors for a target.
void write_figures(JsonWriter& json, Input& input) {
  const Rules& rules = input.rules;
  const Objects all = objects(rules);
  const auto count = static_cast<int>(all.size());
  const Entry& entry = registry[input.next()];
  const Duel duel{read_side(input),   read_side(input), read_override<Slot>(input),
                  input.next<bool>(), Luck::average,    read_override<Altitude>(input)};
  Question question{
      rules, {}, {}, {}, {}, duel, read_override<Land>(input), static_cast<float>(input.next())};
  const auto subjects = input.next<List<int>>();
  const auto targets = input.next<List<int>>();
  json.array([&] {
    for (const int subject : subjects) {
      question.type = subject < count ? all[subject] : Ref<ObjectType>{};
      question.weapon = subject < count ? Ref<Weapon>{} : rules.weapons[subject - count];
      json.array([&] {
        for (const int target : targets) {
          question.target = target < count ? all[target] : Ref<ObjectType>{};
          question.armor = static_cast<Armor>(max(target - count, 0));
          write_figure(json, entry.work_out(question));
        }
      });
    }
  });
}

/// For each country, the positions of the types that it builds, and of those that it only obtains.
void write_buildable(JsonWriter& json, const Rules& rules) {
  const auto write_positions = [&](const Selection& types) {
    json.array([&] {
      for (const ObjectType& type : types) json.number(objects(rules).position_of(type));
    });
  };
  json.array([&] {
    for (const Country& country : rules.countries) {
      json.array([&] {
        write_positions(rules.buildable(country));
        write_positions(rules.obtainable(country));
      });
    }
  });
}

void write_facts(JsonWriter& json, const Rules& rules) {
  json.object([&] {
    json.key("rocker");
    const Ref<Weapon> rocker = strongest_rocker(rules);
    json.number(rocker ? rocker->index : -1);
    json.key("rock_cap");
    json.number(double{rock_cap});
    json.key("exposure");
    json.array([&] {
      for (std::size_t armor = 0; armor < rules.armors.size(); ++armor)
        json.number(exposure_of(rules, static_cast<Armor>(armor)).value_or(1));
    });
  });
}

} // namespace
} // namespace program

int main(int argc, char** argv) {
  using namespace program;
  std::ios::sync_with_stdio(false);
  std::FILE* const file = argc > 1 ? std::fopen(argv[1], "rb") : nullptr;
  if (file == nullptr) {
    JsonWriter json{std::cout};
    write_registry(json);
    return argc > 1 ? 1 : 0;
  }
  Input input{file};
  for (auto request = input.next<Request>(); request != Request::end;
       request = input.next<Request>()) {
    JsonWriter json{std::cout};
    if (request == Request::figures) write_figures(json, input);
    else if (request == Request::buildable) write_buildable(json, input.rules);
    else if (request == Request::duels) Duels{input.rules}.write(json);
    else write_facts(json, input.rules);
    std::cout.put('\n');
  }
  std::fclose(file);
}
