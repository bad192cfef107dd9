"""Numbers as the C runtime reads them: as much of the text as fits, and no complaint."""

import math
import re
import struct

INT_MIN, INT_MAX = -(2**31), 2**31 - 1

_SPACE = r"[ \t\n\v\f\r]*"
_DECIMAL = re.compile(_SPACE + r"([+-]?)0*([0-9]*)")
_HEXADECIMAL = re.compile(_SPACE + r"([+-]?)(0[xX])?([0-9a-fA-F]*)")
_NUMBER = re.compile(
    _SPACE + r"([+-]?(?:(?P<hex>0x(?:[0-9a-f]+\.?[0-9a-f]*|\.[0-9a-f]+))(?:p(?P<power>[+-]?\d+))?"
    r"|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf|nan))",
    re.ASCII | re.IGNORECASE,
)
_BINARY32 = struct.Struct("<f")


class UnspecifiedError(Exception):
    """Text whose meaning in the game is undefined. The argument says what is wrong with it."""


def wrapped(value: int, bits: int, *, signed: bool = True) -> int:
    offset = 1 << (bits - 1) if signed else 0
    return (value + offset) % (1 << bits) - offset


def decimal(text: str) -> int:
    """As `atoi`, saturating."""
    if len(text) < 10 and text.isascii() and text.isdigit():
        return int(text)
    match = _DECIMAL.match(text)
    assert match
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


def _nearest32(value: float) -> float:
    try:
        return float(_BINARY32.unpack(_BINARY32.pack(value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def to_binary32(value: float) -> float:
    rounded = _nearest32(value)
    if not math.isfinite(rounded):
        raise UnspecifiedError("is not a finite number for the game")
    return rounded


def _nearest64(match: re.Match[str]) -> float:
    try:
        return float.fromhex(match[1]) if match["hex"] else float(match[1])
    except OverflowError:
        return math.inf


def binary64(text: str) -> float | None:
    """As `strtod`; None if the text starts with no number."""
    match = _NUMBER.match(text)
    return _nearest64(match) if match else None


def binary32(text: str) -> float | None:
    """As `strtof`, which rounds once; going through binary64 would round twice."""
    match = _NUMBER.match(text)
    if not match:
        return None
    value = _nearest64(match)
    outward = math.nextafter(value, math.copysign(math.inf, value))
    inward = math.nextafter(value, 0)
    if math.isfinite(value) and _nearest32(outward) != _nearest32(inward):
        value = {-1: inward, 0: value, 1: outward}[_compare_magnitudes(match, value)]
    return to_binary32(value)


def _compare_magnitudes(match: re.Match[str], value: float) -> int:
    """The sign of |what is written| - |value|, exactly."""
    from decimal import Decimal  # only a near tie needs these slow imports
    from fractions import Fraction

    if not match["hex"]:
        return int(Decimal(match[1]).copy_abs().compare(Decimal(abs(value))))
    whole, _, fraction = match["hex"][2:].partition(".")
    power = decimal(match["power"] or "0") - 4 * len(fraction)
    excess = int(whole + fraction, 16) * Fraction(2) ** power - Fraction(abs(value))
    return (excess > 0) - (excess < 0)
