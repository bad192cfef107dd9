"""How the game turns a key's text into what it stores.

A reader takes the trimmed text and the field's previous value. It returns the new value, or KEEP
if the game leaves the field alone. `include/tsrules/loader/readers.hpp` has the same in C++.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from ..text import BLANKS, capped, cut, folded, items
from . import kinds, numerals
from .numerals import INT_MAX, INT_MIN, UnspecifiedError, finite, hexadecimal

Value = Any
Reader = Callable[[str, Value], Value]

KEEP = object()
ID_BYTES = 24
VALUE_BYTES = 127
ARMOR_LIST_BYTES = 255
LEPTONS_PER_CELL = 256

_GUID = re.compile(r"\{[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}\}")
_WHOLE = r"[ \t]*[+-]?\d+"
_REAL = r"[ \t]*[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?"


class Powerup(NamedTuple):
    share: int
    animation: str = ""
    amount: float = 0.0


class Numbers(NamedTuple):
    """How one game reads and rounds numbers."""

    decimal: Callable[[str], int]
    real: Callable[[str, int], float | None]
    """To 24 or 53 bits."""
    percent: Callable[[float], float]
    binary32: Callable[[float], float]
    narrow_verses: bool = False
    longest_list: int | None = None
    """In bytes, for a list of names."""
    unchecked: bool = False
    """A real with no number stores rubbish, and a short `Verses` crashes."""
    named_armors: bool = False


_IN_1999 = Numbers(
    decimal=partial(numerals.decimal, wraps=True),
    real=numerals.number_in_1999,
    percent=lambda x: numerals.chopped_product(x, 0.01),
    binary32=numerals.chopped32,
    longest_list=VALUE_BYTES,
    unchecked=True,
)
NUMBERS = {
    "opents": Numbers(
        numerals.decimal, numerals.number, lambda x: x / 100, numerals.nearest32, narrow_verses=True
    ),
    "original": _IN_1999,
    "vinifera": _IN_1999._replace(
        real=lambda text, bits: numerals.number(text, bits, numerals.toward_zero),
        unchecked=False,
        named_armors=True,
    ),
}


def is_none(name: str) -> bool:
    return folded(name) in ("none", "<none>")


def _bool(text: str, _: Value = None) -> Value:
    return True if text[0] in "YyTt1" else False if text[0] in "NnFf0" else KEEP


def _converted(read: Reader, convert: Callable[[Any], Value], omitted: int | None = None) -> Reader:
    """`omitted` is the written value that the game cannot tell from an absent key."""

    def reader(text: str, previous: Value) -> Value:
        value = read(text, previous)
        return KEEP if value is KEEP or value == omitted else convert(value)

    return reader


def _speed(percent: int) -> int:
    return min(255, max(0, min(percent, 100)) * 256 // 100)


def _whole(value: float, least: int) -> int:
    if not least <= int(value) <= INT_MAX:
        raise UnspecifiedError("is out of the range that the game can store")
    return int(value)


def _one_of(names: Sequence[str], otherwise: str | None) -> Reader:
    by_folded = {folded(name): name for name in names}
    return lambda text, _: by_folded.get(folded(capped(text, VALUE_BYTES)), otherwise)


def _locomotor(text: str, _: Value) -> Value:
    guid = capped(text, VALUE_BYTES)
    return guid.upper() if _GUID.fullmatch(guid) else KEEP


def _name(text: str, _: Value = None) -> str:
    """A reference before it is looked up; empty if it clears the field."""
    name = capped(text, VALUE_BYTES)
    return "" if is_none(name) else name


def _over(written: Sequence[Value], previous: Value) -> Value:
    """A list that may be short, or keep some items, over the previous one."""
    kept = (old if new is KEEP else new for new, old in zip(written, previous, strict=False))
    return (*kept, *previous[len(written) :])


def _tuple(size: int, number: str, read: Callable[[str], Value]) -> Reader:
    """All of the numbers, with a comma between them, or else none."""
    pattern = r"[ \t]*,".join([f"({number})"] * size)

    def reader(text: str, _: Value) -> Value:
        match = re.match(pattern, text, re.ASCII)
        return tuple(map(read, match.groups())) if match else KEEP

    return reader


def _armor_flags(text: str, previous: Value) -> Value:
    written = items(capped(text, ARMOR_LIST_BYTES))
    return _over([_bool(item.lstrip(" ") or "?") for item in written], previous)


class _NumberReaders:
    """The readers that differ from game to game."""

    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers

    def whole(self, text: str, _: Value = None) -> Value:
        if text[0] == "$":
            value = hexadecimal(text[1:])
        elif text[-1] in "hH":
            value = hexadecimal(text)
        else:
            return self._numbers.decimal(text)
        return KEEP if value is None else value

    def real(self, text: str, _: Value = None) -> Value:
        value = self._numbers.real(text, 24)
        if value is None and self._numbers.unchecked:
            raise UnspecifiedError("has no number, so the game stores rubbish; write a number")
        if value is None:
            return KEEP
        return self._numbers.percent(finite(value)) if "%" in text else finite(value)

    def or_zero(self, text: str, bits: int) -> float:
        value = self._numbers.real(text, bits)
        return 0.0 if value is None else value

    def verses(self, text: str, previous: Value) -> Value:
        numbers = self._numbers
        written = items(capped(text, ARMOR_LIST_BYTES if numbers.named_armors else VALUE_BYTES))
        if numbers.unchecked and len(written) < len(previous):
            raise UnspecifiedError(
                "has fewer than five entries, which crashes the game; write five"
            )
        fractions = (
            numbers.percent(numbers.decimal(item)) if "%" in item else self.or_zero(item, 53)
            for item in written[: len(previous)]
        )
        stored = numbers.binary32 if numbers.narrow_verses else finite
        return _over(list(map(stored, fractions)), previous)

    def powerup(self, text: str, previous: Powerup) -> Powerup:
        share, animation, amount, *_ = (*items(text), "", "", "")
        number = finite(self.or_zero(amount, 53))
        number = self._numbers.percent(number) if "%" in amount else number
        return Powerup(
            self._numbers.decimal(share) if share else previous.share,
            cut(_name(animation.strip(BLANKS)), ID_BYTES) if animation else previous.animation,
            number if amount else previous.amount,
        )

    def frames(self, text: str, previous: Value) -> Value:
        """The leading numbers of three; the rest stay."""
        match = re.match(rf"({_WHOLE})(?:[ \t]*,({_WHOLE})(?:[ \t]*,({_WHOLE}))?)?", text, re.A)
        written = filter(None, match.groups() if match else ())
        return _over(list(map(self._numbers.decimal, written)), previous)

    def frame_count(self, text: str, previous: Value) -> Value:
        """The second number of an infantry sequence."""
        return self.frames(text, (0, previous, 0))[1]

    def listed(self, text: str) -> list[str]:
        longest = self._numbers.longest_list
        return items(capped(text, longest) if longest else text)

    def names(self, text: str, _: Value) -> Value:
        return tuple(item for item in self.listed(text) if not is_none(item))

    def abilities(self, text: str, _: Value) -> Value:
        written = set(self.listed(folded(text)))
        return tuple(name for name in kinds.ABILITIES if folded(name) in written)


@cache
def readers(game: str) -> dict[str, Reader]:
    """By name, for one of `NUMBERS`."""
    numbers = NUMBERS[game]
    own, decimal = _NumberReaders(numbers), numbers.decimal
    found: dict[str, Reader] = {
        "bool": _bool,
        "int": own.whole,
        "float": own.real,
        "text": lambda text, _: text,
        "speed": _converted(own.whole, _speed, omitted=-1),
        "object_speed": _converted(own.whole, _speed),
        "lepton": _converted(own.real, lambda x: _whole(x * LEPTONS_PER_CELL, INT_MIN), omitted=-1),
        "angle": _converted(own.whole, lambda degrees: int(degrees * 256 / 360)),
        "limpet": _converted(own.real, lambda x: _whole(x, 0)),
        "land": _converted(own.real, lambda x: numbers.binary32(min(x, 1.0))),
        "burst": _converted(own.whole, lambda shots: max(1, shots)),
        "armor": _one_of(kinds.ARMORS, "none"),
        "speedtype": _one_of(kinds.SPEED_TYPES, None),
        "movementzone": _one_of(kinds.MOVEMENT_ZONES, None),
        "abilities": own.abilities,
        "verses": own.verses,
        "armor_flags": _armor_flags,
        "locomotor": _locomotor,
        "powerup": own.powerup,
        "owners": own.names,
        "int2": _tuple(2, _WHOLE, decimal),
        "int3": _tuple(3, _WHOLE, decimal),
        "rgb": _tuple(3, _WHOLE, lambda item: decimal(item) % 256),
        "float3": _tuple(3, _REAL, lambda item: finite(own.or_zero(item, 24))),
        "frames": own.frames,
        "frame_count": own.frame_count,
        "list:int": lambda text, _: tuple(map(decimal, items(text))),
        "list:text": lambda text, _: tuple(own.listed(text)),
        "list:rgb": lambda text, _: tuple(items(text)),
        "unread": lambda _, __: KEEP,
        "absent": lambda _, __: KEEP,
    }
    if numbers.named_armors:  # the loader then looks the name up
        found["armor"] = lambda text, _: capped(text, VALUE_BYTES)
    for kind in (*kinds.KINDS, "color", "mobile", "techno"):
        found[f"ref:{kind}"] = _name
        found[f"list:ref:{kind}"] = own.names
    return found


def stored_default(reader: str, written: Value) -> Value:
    """A schema's default, which is in INI notation, as the game stores it."""
    if isinstance(written, bool):
        written = "yes" if written else "no"
    if reader == "float":
        return float(written)  # built-in defaults never pass through binary32
    if reader == "armor_flags":
        return (_bool(written),) * len(kinds.ARMORS)
    if reader in ("int2", "int3", "rgb", "float3"):
        written = f"{written or 0},0,0"  # a default may be short
    blank: Value = {"powerup": Powerup(0), "verses": (1.0,) * 5}.get(reader, (0, 0, 0))
    return readers("opents")[reader](str(written), blank)
