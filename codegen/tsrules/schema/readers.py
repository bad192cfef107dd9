"""How the game turns a key's text into what it stores.

A reader takes the trimmed text and the field's previous value. It returns the new value, or KEEP
if the game leaves the field alone.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..text import BLANKS, capped, cut, folded, items
from . import kinds
from .numerals import (
    INT_MAX,
    INT_MIN,
    UnspecifiedError,
    binary32,
    binary64,
    decimal,
    hexadecimal,
    to_binary32,
)

Value = Any
Reader = Callable[[str, Value], Value]

KEEP = object()
ID_BYTES = 24
VALUE_BYTES = 127
LEPTONS_PER_CELL = 256

_GUID = re.compile(r"\{[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}\}")


class Powerup(NamedTuple):
    share: int
    animation: str = ""
    amount: float = 0.0


def is_none(name: str) -> bool:
    return folded(name) in ("none", "<none>")


def _int(text: str, _: Value = None) -> Value:
    if text[0] == "$":
        value = hexadecimal(text[1:])
    elif text[-1] in "hH":
        value = hexadecimal(text)
    else:
        return decimal(text)
    return KEEP if value is None else value


def _bool(text: str, _: Value) -> Value:
    return True if text[0] in "YyTt1" else False if text[0] in "NnFf0" else KEEP


def _float(text: str, _: Value = None) -> Value:
    value = binary32(text)
    return KEEP if value is None else value / 100 if "%" in text else value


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


def _abilities(text: str, _: Value) -> Value:
    written = set(items(folded(text)))
    return tuple(name for name in kinds.ABILITIES if folded(name) in written)


def _verses(text: str, previous: Value) -> Value:
    written = [
        to_binary32(decimal(item) / 100 if "%" in item else binary64(item) or 0.0)
        for item in items(capped(text, VALUE_BYTES))[: len(kinds.ARMORS)]
    ]
    return (*written, *previous[len(written) :])


def _locomotor(text: str, _: Value) -> Value:
    guid = capped(text, VALUE_BYTES)
    return guid.upper() if _GUID.fullmatch(guid) else KEEP


def _name(text: str, _: Value) -> str:
    """A reference before it is looked up; empty if it clears the field."""
    name = capped(text, VALUE_BYTES)
    return "" if is_none(name) else name


def _powerup(text: str, previous: Powerup) -> Powerup:
    share, animation, amount, *_ = (*items(text), "", "", "")
    number = (binary64(amount) or 0.0) / (100 if "%" in amount else 1)
    to_binary32(number)  # the evaluators count on reals within this range
    return Powerup(
        decimal(share) if share else previous.share,
        cut(_name(animation.strip(BLANKS), None), ID_BYTES) if animation else previous.animation,
        number if amount else previous.amount,
    )


def _tuple(size: int, read: Callable[[str], Value]) -> Reader:
    def reader(text: str, previous: Value) -> Value:
        written = [read(item) for item in items(text)[:size]]
        return (*written, *previous[len(written) :])

    return reader


def _list(read: Callable[[str], Value]) -> Reader:
    return lambda text, _: tuple(map(read, items(text)))


def _names(text: str, _: Value) -> Value:
    return tuple(item for item in items(text) if not is_none(item))


READERS: dict[str, Reader] = {
    "bool": _bool,
    "int": _int,
    "float": _float,
    "text": lambda text, _: text,
    "speed": _converted(_int, _speed, omitted=-1),
    "object_speed": _converted(_int, _speed),
    "lepton": _converted(_float, lambda x: _whole(x * LEPTONS_PER_CELL, INT_MIN), omitted=-1),
    "angle": _converted(_int, lambda degrees: int(degrees * 256 / 360)),
    "limpet": _converted(_float, lambda x: _whole(x, 0)),
    "land": _converted(_float, lambda x: to_binary32(min(x, 1.0))),
    "burst": _converted(_int, lambda shots: max(1, shots)),
    "armor": _one_of(kinds.ARMORS, "none"),
    "speedtype": _one_of(kinds.SPEED_TYPES, None),
    "movementzone": _one_of(kinds.MOVEMENT_ZONES, None),
    "abilities": _abilities,
    "verses": _verses,
    "locomotor": _locomotor,
    "powerup": _powerup,
    "owners": _names,
    "int2": _tuple(2, decimal),
    "int3": _tuple(3, decimal),
    "rgb": _tuple(3, lambda item: decimal(item) % 256),
    "float3": _tuple(3, lambda item: binary32(item) or 0.0),
    "list:int": _list(decimal),
    "list:text": _list(str),
    "list:rgb": _list(str),
    "unread": lambda _, __: KEEP,
}
for _kind in (*kinds.KINDS, "color", "mobile", "techno"):
    READERS[f"ref:{_kind}"] = _name
    READERS[f"list:ref:{_kind}"] = _names


def stored_default(reader: str, written: Value) -> Value:
    """A schema's default, which is in INI notation, as the game stores it."""
    if isinstance(written, bool):
        written = "yes" if written else "no"
    if reader == "float":
        return float(written)  # built-in defaults never pass through binary32
    blank: Value = {"powerup": Powerup(0), "verses": (1.0,) * 5}.get(reader, (0, 0, 0))
    if reader == "int2":
        blank = blank[:2]
    return READERS[reader](str(written), blank)
