// Arithmetic toward zero, against the processor's own in that mode.

#include "dice.hpp"

#include <doctest/doctest.h>

#include <cfenv>
#include <ios>

namespace {

using tsrules::Chopped;

std::uint64_t bits(double x) { return std::bit_cast<std::uint64_t>(x); }

/// Any finite number. Some have few digits, so that results come out exact, or all but.
double any_double(Dice& dice, int exponent_spread) {
  const auto half = [&] { return static_cast<std::uint64_t>(dice.between(0, (1 << 26) - 1)); };
  constexpr std::uint64_t all = (std::uint64_t{1} << 52) - 1;
  const std::uint64_t drawn = half() << 26 | half();
  const std::uint64_t digits[] = {
      drawn, drawn, drawn >> dice.below(52), drawn << dice.below(52) & all, all, 0};
  const int biased = 1023 + dice.between(-exponent_spread, exponent_spread);
  const auto exponent = static_cast<std::uint64_t>(biased);
  return std::bit_cast<double>(std::uint64_t{dice.coin()} << 63 | exponent << 52 |
                               dice.one_of(digits));
}

/// `volatile` keeps the operation between the two changes of mode.
double by_the_processor(double a, double b, auto operation) {
  const volatile double x = a;
  const volatile double y = b;
  std::fesetround(FE_TOWARDZERO);
  const volatile auto result = operation(x, y);
  std::fesetround(FE_TONEAREST);
  return result;
}

TEST_CASE("each operation toward zero gives the processor's bits") {
  Dice dice;
  int differences = 0;
  for (int round = 0; round < 200'000; ++round) {
    constexpr int spreads[] = {1, 30, 140, 1023}; // the last reaches overflow and subnormal numbers
    const int spread = dice.one_of(spreads);
    const double a = any_double(dice, spread);
    const double b = any_double(dice, spread);
    const auto expect = [&](double ours, auto operation) {
      if (bits(ours) != bits(by_the_processor(a, b, operation)) && ++differences < 5)
        FAIL_CHECK(std::hexfloat, a, " and ", b, " give ", ours);
    };
    expect((Chopped{a} + b).value(), [](double x, double y) { return x + y; });
    expect((Chopped{a} - b).value(), [](double x, double y) { return x - y; });
    expect((Chopped{a} * b).value(), [](double x, double y) { return x * y; });
    if (bits(b) << 1 != 0)
      expect((Chopped{a} / b).value(), [](double x, double y) { return x / y; });
    expect(single(Chopped{a}), [](double x, double /*y*/) { return static_cast<float>(x); });
  }
  CHECK(differences == 0);
}

} // namespace
