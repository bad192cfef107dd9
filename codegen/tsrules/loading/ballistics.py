"""The speed that the game gives an unguided shot while loading. C++ has it as `ballistic_speed`."""

import math

from ..schema.numerals import INT_MAX, INT_MIN, chopped32, chopped_product
from ..schema.profiles import Profile


def _root_in_1999(x: float) -> float:
    """The root of the first 14 bits, cut to 24."""
    fraction, exponent = math.frexp(x)
    return chopped32(math.sqrt(math.ldexp(math.floor(fraction * 2**14), exponent - 14)))


def ballistic_speed(leptons: int, gravity: int, floater: bool, profile: Profile) -> int:
    """0 if the range or the gravity is negative."""
    pull = gravity * (0.5 if floater else 1.0)
    if leptons * pull <= 0:
        return 0
    if profile.toward_zero:
        speed = _root_in_1999(chopped_product(chopped_product(leptons, pull), 1.2))
    else:
        speed = math.sqrt(leptons * pull * 1.2)
    return int(speed) if speed < INT_MAX + 1 else INT_MIN
