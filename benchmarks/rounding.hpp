// The way in which code written by hand gets the 1999 executable's arithmetic.
#pragma once

#include <cfenv>

namespace bench {

/// If it is asked to, has the processor round toward zero for as long as it lives.
class Rounding {
public:
  explicit Rounding(bool toward_zero) : toward_zero_{toward_zero} {
    if (toward_zero_) std::fesetround(FE_TOWARDZERO);
  }
  ~Rounding() {
    if (toward_zero_) std::fesetround(FE_TONEAREST);
  }
  Rounding(const Rounding&) = delete;
  Rounding& operator=(const Rounding&) = delete;

private:
  bool toward_zero_;
};

} // namespace bench
