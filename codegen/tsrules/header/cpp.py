"""Each type of field in C++: its name, and how a value is spelled and turned into words.

A value's words are the 64-bit numbers that `for_each_word` in reflection/words.hpp gives for it.
"""

import re
import struct
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ..loading.display import shown
from ..loading.model import Record, RuleSet
from ..schema import kinds
from ..schema.keys import Key
from ..schema.readers import Value
from ..schema.records import RECORD_OF
from ..text import readable, to_bytes

Words = tuple[int, ...]
WORD = 2**64 - 1

_WORD_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_NEEDS_ESCAPE = re.compile(rb'[^ -~]|["\\]|(?<=\?)\?')
_OWNER_BITS = 32
_WHOLE_NUMBERS = (
    "int",
    "speed",
    "object_speed",
    "lepton",
    "angle",
    "limpet",
    "burst",
    "frame_count",
)
_BUILT_IN_ARMORS = len(kinds.ARMORS)


class CppType(NamedTuple):
    name: str
    spell: Callable[[Value], str]
    words: Callable[[Value], Words]

    def exact(self, value: Value) -> str:
        """An expression of this very type."""
        text = self.spell(value)
        return self.name + (text if text.startswith("{") else f"{{{text}}}")


@cache
def identifier(name: str) -> str:
    """A built-in name in snake_case. Never used on text from a rules file."""
    snake = _WORD_BOUNDARY.sub("_", name).lower()
    return "float_" if snake == "float" else snake


def string(text: str) -> str:
    """An ASCII literal of the text's UTF-8 bytes, which no source character set can change."""

    if text.isascii() and text.isalnum():
        return f'"{text}"'

    def escape(match: re.Match[bytes]) -> bytes:
        return b"\\" + match[0] if match[0] in b'"\\?' else b"\\%03o" % match[0][0]

    return f'"{_NEEDS_ESCAPE.sub(escape, to_bytes(text)).decode()}"'


def text_words(text: str) -> Words:
    data = to_bytes(text)
    chunks = (int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8))
    return (len(data), *chunks)


def remark(key: Key, value: Value) -> str:
    """The names behind an initialiser that is only numbers, as a literal, which ends no comment."""
    if key.is_link or key.reader in ("locomotor", "abilities", "owners", "list:text"):
        return string(shown(key, value))
    return ""


# GUIDs and sets are spelled as numbers: clang takes time quadratic in the named constants that one
# initialiser uses.
def _guid(guid: str) -> Words:
    return divmod(int(guid.strip("{}").replace("-", ""), 16), 2**64)


def _bits(members: Iterable[int]) -> int:
    return sum({1 << member for member in members})


def _owners(countries: Iterable[Record]) -> int:
    return _bits(country.index % _OWNER_BITS for country in countries)


def _link(record: Record | None) -> Words:
    if record is None:
        return (0,)
    kind = kinds.OBJECTS.index(record.kind) if record.kind in kinds.OBJECTS else 0
    return ((record.index + 1) * len(kinds.OBJECTS) + kind,)


def _all_words(item: CppType, values: Iterable[Value]) -> Words:
    return tuple(word for value in values for word in item.words(value))


def _enumeration(name: str, members: Sequence[str | None]) -> CppType:
    """A member past the built-in ones has no name in C++."""

    def spell(member: str | None) -> str:
        if name == "Armor" and member not in kinds.ARMORS:
            return f"tsrules::Armor{{{members.index(member)}}}"
        return f"tsrules::{name}::{identifier(member or 'none')}"

    return CppType(f"tsrules::{name}", spell, lambda member: (members.index(member),))


def _array(item: CppType, size: int) -> CppType:
    return CppType(
        f"std::array<{item.name}, {size}>",
        lambda values: "{{" + ", ".join(map(item.spell, values)) + "}}",
        lambda values: _all_words(item, values),
    )


BOOL = CppType("bool", lambda value: "true" if value else "false", lambda value: (int(value),))
INT = CppType("int", str, lambda value: (value & WORD,))
REAL = CppType("double", repr, lambda value: struct.unpack("<Q", struct.pack("<d", value)))
LOCOMOTOR = CppType(
    "tsrules::Locomotor", lambda guid: "{{{:#x}, {:#x}}}".format(*_guid(guid)), _guid
)


class Types:
    """The types of one rule set's values. Spelling a list adds its items to `arrays`."""

    def __init__(self, rules: RuleSet | None = None, array_prefix: str = "list") -> None:
        self.arrays: dict[tuple[str, str], str] = {}
        """The name of each array, by the type and the spelling of its items."""
        self._array_prefix = array_prefix
        is_raw = rules and rules.inputs.profile.raw_bytes
        self.in_utf8: Callable[[str], str] = readable if is_raw else lambda text: text
        self.text = text = CppType(
            "tsrules::Text",
            lambda value: f"{{{string(self.in_utf8(value))}}}",
            lambda value: text_words(self.in_utf8(value)),
        )
        self._by_reader = dict.fromkeys(_WHOLE_NUMBERS, INT) | {
            "bool": BOOL,
            "float": REAL,
            "land": REAL,
            "armor": _enumeration("Armor", rules.armors() if rules else kinds.ARMORS),
            "speedtype": _enumeration("SpeedType", (*kinds.SPEED_TYPES, None)),
            "movementzone": _enumeration("MovementZone", (*kinds.MOVEMENT_ZONES, None)),
            "abilities": CppType(
                "tsrules::Abilities",
                lambda names: f"{{{_bits(map(kinds.ABILITIES.index, names)):#b}}}",
                lambda names: (_bits(map(kinds.ABILITIES.index, names)),),
            ),
            "owners": CppType(
                "tsrules::Owners",
                lambda owners: f"{{{_owners(owners):#b}, &country_table}}" if owners else "{}",
                lambda owners: (_owners(owners),),
            ),
            "verses": self._per_armor("tsrules::Verses", REAL),
            "armor_flags": self._per_armor("tsrules::ArmorFlags", BOOL),
            "locomotor": LOCOMOTOR,
            "powerup": CppType(
                "tsrules::Powerup",
                lambda crate: f"{{{crate.share}, {text.spell(crate.animation)}, {crate.amount!r}}}",
                lambda c: INT.words(c.share) + text.words(c.animation) + REAL.words(c.amount),
            ),
            "int2": _array(INT, 2),
            **dict.fromkeys(("int3", "rgb", "frames"), _array(INT, 3)),
            "float3": _array(REAL, 3),
        }

    def of(self, key: Key) -> CppType:
        if key.reader.startswith("list:"):
            item = "text" if key.reader == "list:rgb" else key.reader.removeprefix("list:")
            return self.list_of(self.of(key._replace(reader=item)))
        if key.is_link:
            return CppType(
                f"tsrules::Ref<tsrules::{RECORD_OF[key.target].name}>",
                lambda to: f"{kinds.TABLES[to.kind]}[{to.index}]" if to else "{}",
                _link,
            )
        if key.width == "u32":
            return INT._replace(name="std::uint32_t")
        return self._by_reader.get(key.reader, self.text)

    def list_of(self, item: CppType) -> CppType:
        def spell(values: Sequence[Value]) -> str:
            if not values:
                return "{}"
            spelled = list(map(item.spell, values))
            contents = item.name, (",\n  " if sum(map(len, spelled)) > 200 else ", ").join(spelled)
            name = self.arrays.setdefault(contents, f"{self._array_prefix}{len(self.arrays)}")
            return f"{{{name}, {len(values)}}}"

        return CppType(
            f"tsrules::List<{item.name}>",
            spell,
            lambda values: (len(values), *_all_words(item, values)),
        )

    def _per_armor(self, name: str, item: CppType) -> CppType:
        named = self.list_of(item)

        def spell(values: Sequence[Value]) -> str:
            rest = values[_BUILT_IN_ARMORS:]
            built_in = ", ".join(map(item.spell, values[:_BUILT_IN_ARMORS]))
            return f"{{{{{built_in}}}{', ' + named.spell(rest) if rest else ''}}}"

        return CppType(
            name,
            spell,
            lambda v: _all_words(item, v[:_BUILT_IN_ARMORS]) + named.words(v[_BUILT_IN_ARMORS:]),
        )
