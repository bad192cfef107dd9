// Figures as the program prints them.
#pragma once

#include <tsrules/json/writer.hpp>
#include <tsrules/tsrules.hpp>

namespace program {

using namespace tsrules;

/// A number, a reason, or a list of the least and the greatest. A best case has null at its open
/// end.
inline void write_figure(detail::JsonWriter& json, const Figure& figure) {
  const bool is_at_least = figure.greatest() == Figure::unbounded;
  const auto write_ends = [&] {
    if (figure.is_best_case() && !is_at_least) json.null();
    else json.number(figure.least());
    if (is_at_least) json.null();
    else json.number(figure.greatest());
  };
  if (!figure.known()) json.string(figure.reason());
  else if (figure.defined()) json.number(figure.least());
  else json.array(write_ends);
}

void write_all(detail::JsonWriter& json, const auto& numbers) {
  json.array([&] {
    for (const auto number : numbers) json.number(number);
  });
}

} // namespace program
