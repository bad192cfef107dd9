// A rule set as JSON, in INI spelling.
#pragma once

#include "../reflection/visit.hpp"
#include "writer.hpp"

namespace tsrules {
namespace detail {

/// Spells each type of field.
struct JsonValues {
  JsonWriter& json;
  const Rules& rules;

  template <class Value>
  void write(const Value& value) const {
    if constexpr (std::is_enum_v<Value>) {
      if (spelling(value).empty()) json.null();
      else json.string(spelling(value));
    } else {
      json.number(value);
    }
  }

  void write(bool value) const { json.boolean(value); }
  void write(Text text) const { json.string(text); }
  void write(Id id) const { json.string(id); }
  void write(Armor armor) const { write(rules.armors.name_of(armor)); }

  template <class Record>
  void write(const Ref<Record>& reference) const {
    if (reference) write(reference->id);
    else json.null();
  }

  void write(Locomotor locomotor) const {
    std::string guid = hexadecimal(locomotor.high) + hexadecimal(locomotor.low);
    for (const std::size_t dash : {20U, 16U, 12U, 8U}) guid.insert(dash, 1, '-');
    json.string('{' + guid + '}');
  }

  void write(Abilities set) const {
    json.array([&] {
      for (int bit = 0; bit < ability_count; ++bit)
        if (set.has(static_cast<Ability>(bit))) write(static_cast<Ability>(bit));
    });
  }

  void write(Owners owners) const {
    json.array([&] {
      for (const Country& country : rules.countries)
        if (owners.has(country)) write(country.id);
    });
  }

  template <class Value>
  void write(const PerArmor<Value>& values) const {
    json.array([&] {
      for (std::size_t armor = 0; armor < values.size(); ++armor)
        write(values[static_cast<Armor>(armor)]);
    });
  }

  template <class Item>
  void write(const List<Item>& list) const {
    json.array([&] {
      for (const Item& item : list) write(item);
    });
  }

  void write(const Powerup& powerup) const {
    json.object([&] {
      member("share", powerup.share);
      member("animation", powerup.animation);
      member("amount", powerup.amount);
    });
  }

  void member(std::string_view key, const auto& value) const {
    json.key(key);
    write(value);
  }

  void record(const auto& fields) const {
    json.object([&] {
      if constexpr (requires { fields.id; }) member("id", fields.id);
      for_each_field(fields, [&](std::string_view key, const auto& value) { member(key, value); });
    });
  }
};

} // namespace detail

/// One record a line, so that two rule sets diff well. Reals read back to the stored values.
inline void write_json(std::ostream& out, const Rules& rules) {
  detail::JsonWriter json{out};
  const detail::JsonValues values{json, rules};
  json.object([&] {
    values.member("format", 1);
    values.member("profile", rules.profile);
    values.member("campaign", rules.campaign);
    values.member("has_art", rules.has_art);
    values.member("checksum", Text{detail::hexadecimal(rules.checksum).c_str()});
    values.member("armors", rules.armors.names);
    for_each_table(rules, [&](std::string_view name, const auto& table) {
      json.new_line().key(name);
      json.array([&] {
        for (const auto& record : table) {
          json.new_line();
          values.record(record);
        }
      });
    });
    for_each_section(rules, [&](std::string_view name, const auto& section) {
      json.new_line().key(name);
      values.record(section);
    });
  });
  out.put('\n');
}

} // namespace tsrules
