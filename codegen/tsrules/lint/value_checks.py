"""Why the game might read a value differently from what its author meant.

Each function takes the text, and returns the cause with its fix, or nothing.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache

from ..schema import kinds
from ..schema.numerals import INT_MAX, INT_MIN, decimal, number
from ..schema.readers import VALUE_BYTES
from ..spelling import did_you_mean
from ..text import folded, items, to_bytes

_WHOLE = re.compile(r"[+-]?\d+(\.0*)?", re.ASCII)
_HEXADECIMAL = re.compile(r"\$[0-9a-f]+|[+-]?(0x)?\d[0-9a-f]*h|[a-f][0-9A-F]*h", re.A | re.I)
_REAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?f? ?%?", re.ASCII | re.IGNORECASE)
_BOOLS = ("yes", "no", "true", "false", "y", "n", "t", "f", "1", "0")
_QUOTES = "\"'\u201c\u201d\u2018\u2019\u201e"


def binary64(text: str) -> float | None:
    return number(text, 53)


def stray_marks(text: str) -> str:
    """Causes that can spoil a value of any type."""
    if text[0] in _QUOTES:
        return "quotes are part of the value; remove them"
    if "//" in text or "#" in text:
        return "only ; starts a comment"
    if not text.isprintable():
        return "it holds an invisible character; type it again"
    return ""


def _not_a_number(text: str) -> str:
    if re.match(r"[+-]?\d*,\d", text):
        return "a comma ends a number; write a decimal point, and no separators"
    if not text.isascii():
        return "only plain ASCII digits and signs count"
    if binary64(text) is None:
        return "it does not start with a number"
    return "the game stops at the first character that is not part of the number"


def _int(text: str) -> str:
    if _WHOLE.fullmatch(text):
        fits = INT_MIN <= (binary64(text) or 0) <= INT_MAX
        return "" if fits else "it does not fit in 32 bits"
    if _HEXADECIMAL.fullmatch(text):
        return ""
    if text[-1] in "hH":
        return "a final h makes it hexadecimal"
    if _REAL.fullmatch(text):
        return "the key takes a plain whole number"
    return _not_a_number(text)


def _float(text: str) -> str:
    return "" if _REAL.fullmatch(text) else _not_a_number(text)


def _speed(text: str) -> str:
    if cause := _int(text.removesuffix("%") or text):
        return cause
    return "" if -1 <= decimal(text) <= 100 else "a speed is a percentage from 0 to 100"


def _burst(text: str) -> str:
    return _int(text) or (
        "the least is 1; with 0, the unpatched 1999 game crashes"
        if _WHOLE.fullmatch(text) and decimal(text) < 1
        else ""
    )


def _land(text: str) -> str:
    limit = 100 if "%" in text else 1
    return _float(text) or ("the most is 100%" if (binary64(text) or 0) > limit else "")


def _limpet(text: str) -> str:
    if "%" in text:
        return "the key is already a percentage; leave out the %"
    return _int(text) or ("the most is 100" if decimal(text) > 100 else "")


def _bool(text: str) -> str:
    return "" if folded(text) in _BOOLS else "only the first letter counts; write yes or no"


def _one_of(names: Sequence[str]) -> Callable[[str], str]:
    def why_misread(text: str) -> str:
        if folded(text) in map(folded, names):
            return ""
        return "it is not a name that the game knows" + (
            did_you_mean(text, names) or f"; write one of {', '.join(names)}"
        )

    return why_misread


def _names(text: str) -> str:
    spaced = any(item != item.strip() for item in items(text))
    return "a space next to a comma is part of the name; remove it" if spaced else ""


def _abilities(text: str) -> str:
    unknown = [item for item in items(text) if item.upper() not in (*kinds.ABILITIES, "NONE")]
    if not unknown:
        return ""
    return _names(text) or f"{unknown[0]} is no ability{did_you_mean(unknown[0], kinds.ABILITIES)}"


def _verses(text: str, armors: Sequence[str] = kinds.ARMORS) -> str:
    """A list of other than five armors is Vinifera's, where it may be short."""
    written = [item.strip() for item in items(text)]
    causes = []
    for armor, item in zip(armors, written, strict=False):
        if not _REAL.fullmatch(item):
            causes.append(f"the entry for {armor} is not a number")
        elif "%" in item and (binary64(item) or 0) != decimal(item):
            causes.append(f"{item} is cut to a whole percentage")
        elif "%" not in item and (factor := binary64(item) or 0) > (1 if "%" in text else 9):
            causes.append(f"{item} has no %, so it is {factor * 100:g}% against {armor}")
    if armors is not kinds.ARMORS:
        causes += ["entries after the last armor are ignored"] * (len(written) > len(armors))
        return "; ".join(causes)
    if len(written) < len(kinds.ARMORS):
        kept = ", ".join(kinds.ARMORS[len(written) :])
        causes.append(
            f"the list is short, which leaves {kept} unchanged and "
            "crashes the 1999 game; write five entries"
        )
    elif len(written) > len(kinds.ARMORS):
        causes.append("entries after the fifth are ignored")
    if len(to_bytes(text)) > VALUE_BYTES:
        causes.append(f"the game reads only {VALUE_BYTES} bytes")
    return "; ".join(causes)


def _locomotor(text: str) -> str:
    is_guid = re.fullmatch(r"\{[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\}", text, re.IGNORECASE)
    return "" if is_guid else "it takes a GUID in braces"


def _each(why_misread: Callable[[str], str], sizes: Sequence[int] = ()) -> Callable[[str], str]:
    def of_items(text: str) -> str:
        written = [item.strip() for item in items(text)]
        if sizes and (
            len(written) not in sizes or not all(map(str.strip, text.split(",")[: sizes[0]]))
        ):
            return f"it takes {sizes[0]} numbers, with one comma between them"
        return next(filter(None, map(why_misread, filter(None, written))), "")

    return of_items


def _powerup(text: str) -> str:
    share, _, amount, *extra = (*(item.strip() for item in items(text)), "", "", "")
    if any(extra):
        return "it takes a share, an animation and an amount; write a decimal point, not a comma"
    return (_int(share) if share else "") or (_float(amount) if amount else "")


_BY_READER: dict[str, Callable[[str], str]] = {
    "bool": _bool,
    "int": _int,
    "angle": _int,
    "burst": _burst,
    "float": _float,
    "lepton": _float,
    "speed": _speed,
    "object_speed": _speed,
    "land": _land,
    "limpet": _limpet,
    "armor": _one_of(kinds.ARMORS),
    "speedtype": _one_of(kinds.SPEED_TYPES),
    "movementzone": _one_of(kinds.MOVEMENT_ZONES),
    "abilities": _abilities,
    "verses": _verses,
    "locomotor": _locomotor,
    "powerup": _powerup,
    "int2": _each(_int, (2,)),
    "int3": _each(_int, (3,)),
    "frames": _each(_int, (3, 2, 1)),
    "rgb": _each(_int, (3,)),
    "float3": _each(_float, (3,)),
    "list:int": _each(_int),
}


@cache
def why_misread(reader: str, text: str, named_armors: tuple[str, ...] = ()) -> str:
    if named_armors and reader == "armor":
        exact = "it is not an armor, whose letter case counts"
        return "" if text in named_armors else exact + did_you_mean(text, named_armors)
    if named_armors and reader == "verses":
        return _verses(text, named_armors)
    if reader == "armor_flags":
        return _each(_bool)(text)
    if reader in _BY_READER:
        cause = _BY_READER[reader](text)
        return cause and (stray_marks(text) or cause)
    if reader == "text":
        return stray_marks(text) if text[0] in _QUOTES and text[-1] in _QUOTES else ""
    if reader.startswith("list:ref:") or reader == "owners":
        return stray_marks(text) or _names(text)
    return stray_marks(text) if reader.startswith("ref:") else ""
