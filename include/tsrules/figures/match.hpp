// Comparisons of names and sets, such as armors and owners, that remember what they compared.
#pragma once

#include "../basics/rules.hpp"

namespace tsrules {

/// It converts to bool; a balance check also shows both values.
template <class Value, class Wanted = Value>
struct Match {
  bool is_true;
  Value value;
  Wanted wanted;
  bool negated = false;

  constexpr operator bool() const { return is_true; }
  constexpr Match operator!() const { return {!is_true, value, wanted, !negated}; }
};

template <class T>
concept Named = requires(T value) { spelling(value); } || std::is_same_v<T, Owners> ||
                std::is_same_v<T, Abilities> || std::is_base_of_v<Text, T> ||
                requires(T reference) { reference->id; };

///     exactly(unit.armor, Armor::heavy)
template <Named Value>
constexpr Match<Value> exactly(Value value, std::type_identity_t<Value> wanted) {
  return {value == wanted, value, wanted};
}

template <class Value>
  requires std::is_base_of_v<Text, Value>
constexpr Match<Value, std::string_view> exactly(Value text, const char* wanted) {
  return {text == std::string_view{wanted}, text, wanted};
}

/// Whether the owners are just those of a list such as "GDI,Nod". For one among them, use `has`.
constexpr Match<Owners, std::string_view> exactly(Owners owners, std::string_view list) {
  bool has_all = true;
  Owners others = owners;
  for (std::string_view rest = list; !rest.empty();) {
    std::string_view id = rest.substr(0, rest.find(','));
    rest.remove_prefix(id.size() < rest.size() ? id.size() + 1 : id.size());
    while (id.starts_with(' ')) id.remove_prefix(1);
    if (owners.has(id)) others.bits &= ~(1U << (owners.countries->index_of(id) & 31));
    else has_all = false;
  }
  return {has_all && others.bits == 0, owners, list};
}

constexpr bool operator==(Owners owners, std::string_view list) { return exactly(owners, list); }

} // namespace tsrules
