"""A rule set as C++ records: what each field holds, as an initialiser and as words."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ..loading.model import Record, RuleSet
from ..loading.selection import with_dependencies
from ..schema import kinds
from ..schema.keys import Key
from ..schema.profiles import DEFAULT, PROFILES
from ..schema.readers import Value
from ..schema.records import FIELDS, RECORD_OF, SECTION_RECORDS
from ..schema.schema import Schema
from . import cpp
from .checksum import field_term, hashed, key_number, record_term

KINDS = (*kinds.TABLES, *SECTION_RECORDS)
"""In the order of their members in `Rules`."""

_ZERO_SPELLINGS = ("0", "0.0", "false", "{}", "{0b0}", '{""}', "tsrules::Armor::none")
_HOLDS_REALS = ("float", "land", "verses", "powerup", "float3")

Initialiser = tuple[str, str, str]
"""A member, its value in C++, and a remark on it or nothing."""


class Field(NamedTuple):
    initialiser: Initialiser | None
    """None if the member holds that already."""
    words: cpp.Words
    term: int
    """Its part in the checksum."""


def initial_spelling(types: cpp.Types, key: Key, initial: Value) -> str:
    """A field's default member initialiser, or nothing if it is zero."""
    text = "" if initial is None else types.of(key).spell(initial)
    return "" if text in _ZERO_SPELLINGS else text


def _field_maker(
    schema: Schema, types: cpp.Types, kind: str, name: str
) -> Callable[[Value], Field]:
    key, initial = schema.field(RECORD_OF[kind], name)
    own, cpp_type = schema.find(kind, name), types.of(key)
    position, member = FIELDS[kind].index(name), cpp.identifier(name)
    needless = tuple(filter(None, [initial_spelling(types, key, initial)])) or _ZERO_SPELLINGS

    def field(initialiser: Initialiser | None, words: cpp.Words) -> Field:
        # Name is left out, so that peers who play in different languages agree.
        return Field(initialiser, words, 0 if name == "Name" else field_term(position, words))

    if not own:
        absent = field(None, (0,) if initial is None else cpp_type.words(initial))
        return lambda _: absent

    def make(value: Value) -> Field:
        text = cpp_type.spell(value)
        initialiser = None if text in needless else (member, text, cpp.remark(key, value))
        return field(initialiser, cpp_type.words(value))

    if key.reader not in _HOLDS_REALS:
        return cache(make)
    by_spelling = cache(lambda value, _: make(value))  # or -0.0 would find 0.0
    return lambda value: by_spelling(value, repr(value))


class RecordLayout:
    """The fields of one kind's records."""

    def __init__(
        self, schema: Schema, types: cpp.Types, kind: str, defaults: Mapping[str, Value]
    ) -> None:
        self._kind = kind
        self._profile = schema.profile
        self._makers = []
        for name in FIELDS[kind]:
            make, default = _field_maker(schema, types, kind, name), defaults.get(name)
            self._makers.append((name, make, default, make(default)))

    def fields(self, values: Mapping[str, Value]) -> list[Field]:
        get = values.get
        return [
            usual if (value := get(name)) is default else make(value)
            for name, make, default, usual in self._makers
        ]

    def initialisers(self, fields: list[Field]) -> list[Initialiser]:
        """All but those of the ID, the index and the columns."""
        kind = [("kind", f"tsrules::Kind::{self._kind}", "")] if self._kind in kinds.OBJECTS else []
        profile = ("profile", f"tsrules::Profile::{self._profile.name}", "")
        listed = [field.initialiser for field in fields if field.initialiser]
        return [*kind, *listed, *[profile] * (self._profile is not DEFAULT)]


class Row(NamedTuple):
    record: Record
    fields: list[Field]


class Layout:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.types = cpp.Types(rules)
        self.of_kind = {
            kind: RecordLayout(rules.schema, self.types, kind, rules.tables[kind].defaults)
            for kind in KINDS
        }
        self.rows = {
            kind: [Row(r, layout.fields(r.values)) for r in rules.tables[kind].records]
            for kind, layout in self.of_kind.items()
        }
        self.columns = {kind: self._columns(kind) for kind in KINDS}
        """The keys that each kind's records hold beside their fields, with their numbers."""

    def _columns(self, kind: str) -> list[tuple[int, Key, cpp.CppType]]:
        """Those asked for, and those that their rules look at when a map is applied."""
        asked = (key for owner, key in self.rules.columns if owner == kind)
        names = with_dependencies(self.rules.schema, kind, asked) - set(FIELDS[kind])
        keys = map(self.rules.tables[kind].keys.__getitem__, sorted(names))
        return [(key_number(key.name), key, self.types.of(key)) for key in keys]

    def cells(self, kind: str, values: Mapping[str, Value]) -> str:
        """The initialiser of a record's columns."""

        def spell(column: tuple[int, Key, cpp.CppType]) -> str:
            number, key, cpp_type = column
            return f"{{{number:#x}, {cpp_type.exact(values[key.name])}}}"

        cell = cpp.CppType("tsrules::Cell", spell, lambda _: ())
        return self.types.list_of(cell).spell(self.columns[kind])

    def _identity(self, record: Record) -> cpp.Words:
        return self.types.text.words(record.id) if record.kind in kinds.TABLES else ()

    def _heading(self) -> cpp.Words:
        inputs = self.rules.inputs
        armors = self.types.list_of(self.types.text).words(self.rules.armors())
        return list(PROFILES).index(inputs.profile.name), int(inputs.campaign), *armors

    def checksum(self) -> int:
        total = hashed(self._heading())
        for table, kind in enumerate(KINDS):
            for record, fields in self.rows[kind]:
                terms = sum([field.term for field in fields])
                for number, key, cpp_type in self.columns[kind]:
                    terms += field_term(number, cpp_type.words(record.values[key.name]))
                total += record_term(table, record.index, self._identity(record), terms)
        return total & cpp.WORD

    def words(self) -> Iterator[cpp.Words]:
        """All but the columns, as `program/read_rules.hpp` reads them."""
        yield *self._heading(), int(bool(self.rules.inputs.art))
        yield tuple(len(self.rows[kind]) for kind in kinds.TABLES)
        for kind in KINDS:
            for record, fields in self.rows[kind]:
                yield self._identity(record)
                yield from [field.words for field in fields]
