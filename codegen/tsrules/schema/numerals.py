"""Numbers as each game's C runtime reads them: as much of the text as fits, and no complaint."""

import math
import re
import struct
from collections.abc import Callable
from functools import lru_cache

INT_MIN, INT_MAX = -(2**31), 2**31 - 1

_SPACE = r"[ \t\n\v\f\r]*"
_DECIMAL = re.compile(_SPACE + r"([+-]?)0*([0-9]*)")
_HEXADECIMAL = re.compile(_SPACE + r"([+-]?)(0[xX])?([0-9a-fA-F]*)")
_C_NUMBER = re.compile(
    _SPACE + r"([+-]?)(?:0x(?=\.?[0-9a-f])([0-9a-f]*)\.?([0-9a-f]*)(?:p([+-]?\d+))?"
    r"|(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d+))?|(inf|nan))",
    re.ASCII | re.IGNORECASE,
)
_BINARY32 = struct.Struct("<f")
_LARGEST32 = float.fromhex("0x1.fffffep127")
_MOST_DIGITS = 800
"""More than any binary64 needs. Later digits matter only as being zero or not."""

RoundsUp = Callable[[int, int, bool], bool]
"""From a remainder, its divisor and whether the kept part is odd: whether to round outward."""


class UnspecifiedError(Exception):
    """Text whose meaning in the game is undefined. The argument says what is wrong with it."""


def to_nearest(rest: int, whole: int, odd: bool) -> bool:
    return 2 * rest > whole or (2 * rest == whole and odd)


def toward_zero(_rest: int, _whole: int, _odd: bool) -> bool:
    return False


def as_in_1999(rest: int, whole: int, _odd: bool) -> bool:
    """To nearest, but a remainder of exactly a half or three quarters is dropped."""
    return 2 * rest > whole and 4 * rest != 3 * whole


def wrapped(value: int, bits: int, *, signed: bool = True) -> int:
    offset = 1 << (bits - 1) if signed else 0
    return (value + offset) % (1 << bits) - offset


def decimal(text: str, *, wraps: bool = False) -> int:
    """As `atoi`, which saturates, or in 1999 wraps round."""
    if len(text) < 10 and text.isascii() and text.isdigit():
        return int(text)
    match = _DECIMAL.match(text)
    assert match
    if wraps:  # only the last 32 digits count, as 2**32 divides 10**32
        return wrapped(int(match[1] + (match[2][-32:] or "0")), 32)
    return max(INT_MIN, min(int(match[1] + (match[2][:11] or "0")), INT_MAX))


def hexadecimal(text: str) -> int | None:
    match = _HEXADECIMAL.match(text)
    assert match
    sign, prefix, digits = match.groups()
    if len(digits) > 16:
        raise UnspecifiedError("has more than 16 hexadecimal digits")
    if prefix and not digits:
        raise UnspecifiedError("has no digit after 0x")
    return wrapped(int(sign + digits, 16), 32) if digits else None


def rounded(top: int, bottom: int, bits: int, rounds_up: RoundsUp) -> float:
    """The fraction `top / bottom`, which is not negative, rounded once to 24 or 53 bits."""
    exponent = top.bit_length() - bottom.bit_length()
    if top << max(-exponent, 0) >= bottom << max(exponent, 0):
        exponent += 1
    last_bit = max(exponent - bits, -149 if bits == 24 else -1074)
    whole = bottom << max(last_bit, 0)
    kept, rest = divmod(top << max(-last_bit, 0), whole)
    if exponent > 1023:
        return math.inf
    return math.ldexp(kept + rounds_up(rest, whole, kept % 2 == 1), last_bit)


def _exact(whole: str, fraction: str, power: str | None, base: int) -> tuple[int, int]:
    """A written number as a fraction. One far out of range is brought nearer, and stays out."""
    digits = (whole + fraction).lstrip("0")
    places = -len(fraction)
    if len(digits) > _MOST_DIGITS:
        places += len(digits) - _MOST_DIGITS - 1
        digits = digits[:_MOST_DIGITS] + ("1" if digits[_MOST_DIGITS:].strip("0") else "0")
    radix, per_place = (2, 4) if base == 16 else (10, 1)
    scale = max(-5000, min(places * per_place + decimal(power or "0"), 5000))
    return int(digits or "0", base) * radix ** max(scale, 0), radix ** max(-scale, 0)


@lru_cache(maxsize=4096)
def number(text: str, bits: int, rounds_up: RoundsUp = to_nearest) -> float | None:
    """As `strtof` or `strtod`, which round once. None if the text starts with no number."""
    match = _C_NUMBER.match(text)
    if not match:
        return None
    sign, hex_whole, hex_fraction, hex_power, whole, fraction, power, word = match.groups()
    if word:
        size = math.inf
    elif whole is None:
        size = rounded(*_exact(hex_whole, hex_fraction, hex_power, 16), bits, rounds_up)
    else:
        size = rounded(*_exact(whole, fraction, power, 10), bits, rounds_up)
    return -size if sign == "-" else size


def number_in_1999(text: str, bits: int) -> float | None:
    """Decimal only. Read as a binary64, its exponent can also start with a `d`."""
    exponent = "[ed]" if bits == 53 else "e"
    match = re.match(rf"{_SPACE}[+-]?(\d+\.?\d*|\.\d+)({exponent}[+-]?\d+)?", text, re.A | re.I)
    return number(match[0].lower().replace("d", "e"), bits, as_in_1999) if match else None


def finite(value: float) -> float:
    """The evaluators count on reals that a binary32 could hold."""
    if not abs(value) <= _LARGEST32:
        raise UnspecifiedError("is not a finite number for the game")
    return value


def nearest32(value: float) -> float:
    try:
        return finite(_BINARY32.unpack(_BINARY32.pack(value))[0])
    except OverflowError:
        return finite(math.inf)


def chopped_product(a: float, b: float = 1.0, bits: int = 53) -> float:
    """`a * b`, rounded toward zero."""
    (a_top, a_bottom), (b_top, b_bottom) = (abs(finite(x)).as_integer_ratio() for x in (a, b))
    size = rounded(a_top * b_top, a_bottom * b_bottom, bits, toward_zero)
    return math.copysign(size, math.copysign(1, a) * b)


def chopped32(value: float) -> float:
    return chopped_product(value, bits=24)
