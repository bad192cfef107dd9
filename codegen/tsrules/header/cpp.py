"""How keys and stored values are spelled in C++."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from ..loading.display import shown
from ..loading.model import Ballistic, Record
from ..schema import kinds
from ..schema.keys import Key
from ..schema.readers import Value
from ..schema.records import RECORD_OF
from ..text import to_bytes

_WORD_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\]|(?<=\?)\?')
_OWNER_BITS = 32

_TYPES = {
    "bool": "bool",
    "float": "double",
    "land": "double",
    **dict.fromkeys(("int", "speed", "object_speed", "lepton", "angle", "limpet", "burst"), "int"),
    "armor": "tsrules::Armor",
    "speedtype": "tsrules::SpeedType",
    "movementzone": "tsrules::MovementZone",
    "abilities": "tsrules::Abilities",
    "verses": "tsrules::Verses",
    "locomotor": "tsrules::Locomotor",
    "powerup": "tsrules::Powerup",
    "owners": "tsrules::Owners",
    "int2": "std::array<int, 2>",
    "int3": "std::array<int, 3>",
    "rgb": "std::array<int, 3>",
    "float3": "std::array<double, 3>",
    "list:rgb": "tsrules::List<tsrules::Text>",
}


@cache
def identifier(name: str) -> str:
    """A built-in name in snake_case. Never used on text from a rules file."""
    snake = _WORD_BOUNDARY.sub("_", name).lower()
    return "float_" if snake == "float" else snake


def type_of(key: Key) -> str:
    if key.width == "u32":
        return "std::uint32_t"
    if key.reader.startswith("list:") and key.reader not in _TYPES:
        return f"tsrules::List<{type_of(item_of(key))}>"
    if key.target in kinds.TABLES:
        return f"tsrules::Ref<tsrules::{RECORD_OF[key.target].name}>"
    return _TYPES.get(key.reader, "tsrules::Text")


def item_of(key: Key) -> Key:
    """A list key as if it held one item."""
    return key._replace(reader="text" if key.reader == "list:rgb" else key.reader[len("list:") :])


def string(text: str) -> str:
    """An ASCII literal of the text's UTF-8 bytes, which no source character set can change."""

    if text.isascii() and text.isalnum():
        return f'"{text}"'

    def escape(match: re.Match[bytes]) -> bytes:
        return b"\\" + match[0] if match[0] in b'"\\?' else b"\\%03o" % match[0][0]

    return f'"{_NEEDS_ESCAPE.sub(escape, to_bytes(text)).decode()}"'


def _reference(record: Record | None) -> str:
    return f"{kinds.TABLES[record.kind]}[{record.index}]" if record else "{}"


def _integer(value: int | Ballistic) -> str:
    if isinstance(value, Ballistic):
        return f"tsrules::ballistic<{value.range}, {value.gravity}, {str(value.floater).lower()}>"
    return str(value)


# GUIDs and sets are spelled as numbers: clang takes time quadratic in the named constants that one
# initialiser uses.
def guid_words(guid: str) -> str:
    digits = guid.strip("{}").replace("-", "")
    return f"{{0x{digits[:16]}, 0x{digits[16:]}}}"


def _set(members: Iterable[int]) -> str:
    return f"{{{sum({1 << member for member in members}):#b}}}"


def _numbers(numbers: tuple[float, ...]) -> str:
    return "{{" + ", ".join(map(repr, numbers)) + "}}"


def _enumerator(enum: str) -> Callable[[str | None], str]:
    return lambda name: f"tsrules::{enum}::{identifier(name or 'none')}"


_SPELLINGS: dict[str, Callable[[Value], str]] = {
    "bool": lambda value: "true" if value else "false",
    "int": _integer,
    "std::uint32_t": str,
    "double": repr,
    "tsrules::Text": lambda text: f"{{{string(text)}}}",
    "tsrules::Armor": _enumerator("Armor"),
    "tsrules::SpeedType": _enumerator("SpeedType"),
    "tsrules::MovementZone": _enumerator("MovementZone"),
    "tsrules::Abilities": lambda names: _set(map(kinds.ABILITIES.index, names)),
    "tsrules::Locomotor": guid_words,
    "tsrules::Owners": lambda countries: _set(c.index % _OWNER_BITS for c in countries),
    "tsrules::Powerup": lambda p: f"{{{p.share}, {{{string(p.animation)}}}, {p.amount!r}}}",
}


def speller(key: Key) -> Callable[[Value], str]:
    """The function that writes an initialiser for the key's stored values. Not for lists."""
    return _reference if key.target in kinds.TABLES else _SPELLINGS.get(type_of(key), _numbers)


def remark(key: Key, value: Value) -> str:
    """The names behind an initialiser that is only numbers, as a literal, which ends no comment."""
    if key.target or key.reader in ("locomotor", "abilities", "owners"):
        return string(shown(key, value))
    return ""


ZERO_SPELLINGS = frozenset(("0", "0.0", "false", "{}", "{0b0}", '{""}', "tsrules::Armor::none"))
"""Initialisers that a record can leave out, which keeps the header short and quick to compile."""
