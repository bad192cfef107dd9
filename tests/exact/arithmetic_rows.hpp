// Each function runs one row of the vector file of its name.
#pragma once

#include "row.hpp"

namespace vectors {

constexpr void arithmetic(Row& row) {
  const tsrules::Chopped a = row.real("a");
  const tsrules::Chopped b = row.real("b");
  row.expect("sum", (a + b).value());
  row.expect("difference", (a - b).value());
  row.expect("product", (a * b).value());
  row.expect("quotient", (a / b).value());
  row.expect("narrowed", single(a));
}

constexpr void root(Row& row) {
  row.expect("root", square_root(tsrules::Chopped{row.real("x")}).value());
}

constexpr void distance(Row& row) {
  const tsrules::Position apart{row.whole("dx"), row.whole("dy"), row.whole("dz")};
  row.expect("distance", tsrules::distance_between(apart, {}, row.profile));
}

} // namespace vectors
