// Prints the report's figures as JSON: a list with one object for each of TSRULES_REPORT_RULES.
// Rows are in index order, so no text from a rules file passes through here.

#include <tsrules/tsrules.hpp>

#include <cstdio>
#include <initializer_list>

namespace {

using namespace tsrules;

constexpr Difficulty difficulties[] = {Difficulty::easy, Difficulty::normal, Difficulty::difficult};
constexpr const char* rank_names[] = {"rookie", "veteran", "elite"};
constexpr const char* ice_names[] = {"light", "cracks", "breaks"};

/// Prints a JSON list or object, and the commas in it.
class Brackets {
public:
  explicit Brackets(const char* pair) : close_{pair[1]} { std::putchar(pair[0]); }
  Brackets(const Brackets&) = delete;
  Brackets& operator=(const Brackets&) = delete;
  ~Brackets() { std::putchar(close_); }

  void next() {
    if (!first_) std::putchar(',');
    first_ = false;
  }

  /// A column's key is its group and its label, with a bar between.
  void next(std::string_view group, std::string_view label = "") {
    next();
    std::printf("\"%.*s%s%.*s\":", static_cast<int>(group.size()), group.data(),
                label.empty() ? "" : "|", static_cast<int>(label.size()), label.data());
  }

private:
  char close_;
  bool first_ = true;
};

void print(std::string_view text) {
  std::printf("\"%.*s\"", static_cast<int>(text.size()), text.data());
}

void print(Figure figure) {
  if (figure.defined()) std::printf("%.9g", figure.value_or(0));
  else print(figure.reason());
}

void print(DelayRange range) { std::printf("[%d,%d]", range.least, range.greatest); }

void print_each(const auto& range, auto print_one) {
  Brackets list{"[]"};
  for (const auto& item : range) {
    list.next();
    print_one(item);
  }
}

void column(Brackets& row, std::string_view group, std::string_view label, const auto& value) {
  row.next(group, label);
  print(value);
}

/// A threshold is -1 where there is none.
Figure threshold(double value) { return value < 0 ? Figure::missing("never") : value; }

void print_movement(const Rules& rules, const ObjectType& type) {
  Brackets row{"{}"};
  if (type.kind != Kind::building) {
    column(row, "Cells a second", "rookie", cells_per_second(top_speed(rules, type)));
    column(row, "Cells a second", "elite",
           cells_per_second(top_speed(rules, type, {.rank = Rank::elite})));
  }
  if (type.kind == Kind::vehicle)
    column(row, "Ice", "class", ice_names[static_cast<int>(ice_class(rules, type))]);
  if (rules.has_art ? type.voxel : type.kind == Kind::vehicle) {
    const char* const group = rules.has_art ? "Rocks" : "Rocks, if it is a voxel";
    column(row, group, "from damage", threshold(min_rock_damage(0, type.weight)));
    column(row, group, "cells off, at most", cells(threshold(max_rock_distance(400, type.weight))));
  }
}

void print_rates(Brackets& row, const char* group, const Rules& rules, const auto& attacker,
                 Rank rank) {
  for (const Armor armor : armors)
    column(row, group, spelling(armor),
           damage_per_second(rules, attacker, armor, {.attacker = {.rank = rank}}));
}

void print_firepower(const Rules& rules, const ObjectType& type) {
  Brackets row{"{}"};
  if (!type.primary) return;
  column(row, "Range in cells", "rookie", cells(type.primary->range));
  column(row, "Range in cells", "elite", cells(weapon_in(type, Slot::primary, Rank::elite)->range));
  print_rates(row, "Damage a second", rules, type, Rank::rookie);
  print_rates(row, "Elite damage a second", rules, type, Rank::elite);
  for (const Rank rank : {Rank::rookie, Rank::veteran, Rank::elite}) {
    char group[32];
    std::snprintf(group, sizeof group, "Reload, %s", rank_names[static_cast<int>(rank)]);
    const Firing last{.rank = rank, .shot = weapon_in(type, Slot::primary, rank)->burst};
    for (const Difficulty slot : difficulties)
      column(row, group, spelling(slot), reload_range(type, house(rules, slot), last));
  }
}

void print_weapon(const Rules& rules, const Weapon& weapon) {
  Brackets row{"{}"};
  print_rates(row, "Damage a second", rules, weapon, Rank::rookie);
  for (const Difficulty slot : difficulties)
    column(row, "Reload", spelling(slot), reload_range(weapon, house(rules, slot), {weapon.burst}));
  const int damage = carried_damage(weapon, house(rules));
  if (weapon.warhead && rock_force(*weapon.warhead, damage) > 0) {
    column(row, "Rocks a voxel", "under weight", Figure{immune_weight(damage, 0)});
    column(row, "Rocks a voxel", "fully up to", threshold(cap_weight(damage, 0)));
  }
}

/// A row is one reason if no target has a figure for that same reason, and 0 stands for no figure.
void print_hits(const Rules& rules, const Weapon& weapon) {
  const Figure any = damage_per_hit(rules, weapon, Armor::none);
  if (!any.defined()) {
    print(any.reason());
    return;
  }
  print_each(objects(rules), [&](const ObjectType& target) {
    std::printf("%d", truncate(hits_to_kill(rules, weapon, target).value_or(0)));
  });
}

/// How the strongest blast rocks a voxel of a few weights, every 16 leptons.
void print_rocking(const Rules& rules) {
  float force = 0;
  int strongest = -1;
  for (const Weapon& weapon : rules.weapons) {
    if (!weapon.warhead) continue;
    const float own = rock_force(*weapon.warhead, carried_damage(weapon, house(rules)));
    if (own > force) strongest = weapon.index;
    force = greater(force, own);
  }
  Brackets chart{"{}"};
  column(chart, "weapon", "", Figure{strongest});
  column(chart, "cap", "", Figure{rock_cap});
  chart.next("curves");
  print_each(rules.vehicles, [&](ObjectType type) {
    type.voxel = type.voxel || !rules.has_art;
    Brackets curve{"[]"};
    for (int distance = 0; distance <= 1600 && type.voxel; distance += 16) {
      curve.next();
      std::printf("%.4g", double{rock_size(type, force, static_cast<float>(distance))});
    }
  });
}

void print_figures(const Rules* const set) {
  const Rules& rules = *set;
  Brackets figures{"{}"};
  figures.next("movement");
  print_each(objects(rules), [&](const ObjectType& type) { print_movement(rules, type); });
  figures.next("firepower");
  print_each(objects(rules), [&](const ObjectType& type) { print_firepower(rules, type); });
  figures.next("weapons");
  print_each(rules.weapons, [&](const Weapon& weapon) { print_weapon(rules, weapon); });
  figures.next("hits");
  print_each(rules.weapons, [&](const Weapon& weapon) { print_hits(rules, weapon); });
  figures.next("rocking");
  print_rocking(rules);
}

} // namespace

int main() { print_each(std::initializer_list<const Rules*>{TSRULES_REPORT_RULES}, print_figures); }
