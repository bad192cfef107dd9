"""A loaded rule set, in which every value remembers how it came about."""

from enum import Enum
from typing import NamedTuple

from ..errors import MAX_TYPES, InputError, Place
from ..ini.grammar import Entry, Section
from ..ini.layers import Layer
from ..schema.keys import Key, Keys, Schema
from ..schema.readers import ID_BYTES, Value, is_none
from ..text import cut, folded

PROFILES = ("manual", "opents")


class Inputs(NamedTuple):
    """Everything that decides a rule set."""

    rules: list[str]
    art: list[str]
    campaign: bool
    profile: str
    keys: list[str]
    schemas: list[str]


class Cause(Enum):
    WRITTEN = "written"
    IGNORED = "leaves the value alone"
    RESET = "reset by reading the section"
    DERIVED = "follows from other keys"
    OVERRIDDEN = "overridden outside campaigns in the manual profile"


class Step(NamedTuple):
    """One thing that loading did to a field."""

    key: str
    value: Value
    cause: Cause
    source: Entry | Section


class Ballistic(NamedTuple):
    """The inputs of a ballistic speed. The formula itself is in the C++ library."""

    range: int
    gravity: int
    floater: bool


class Record:
    def __init__(self, table: "Table", name: str, mention: Entry | None) -> None:
        self.kind = table.kind
        self.id = cut(name, ID_BYTES)
        self.index = len(table.records)
        self.name_as_written = name
        self.mention = mention
        """The entry that created the type; None for a built-in one."""
        self.values: dict[str, Value] = table.defaults | dict.fromkeys(table.own_name_keys, self.id)
        self.history: list[Step] = []
        self.sections: list[Section] = []
        """The sections that it has read."""

    def set(self, key: str, value: Value, cause: Cause, source: Entry | Section) -> None:
        self.values[key] = value
        self.history.append(Step(key, value, cause, source))

    def steps(self, key: str) -> list[Step]:
        return [step for step in self.history if step.key == key]

    def place(self, *keys: str) -> Place | None:
        """Where the first of these keys that has been set was last set, or else the type itself."""
        for key in keys:
            if steps := self.steps(key):
                return steps[-1].source.place
        if self.sections:
            return self.sections[-1].place
        return self.mention.place if self.mention else None


class Table:
    """The types of one kind, in the engine's index order."""

    def __init__(self, kind: str, keys: Keys) -> None:
        self.kind = kind
        self.keys = keys
        """Those that are loaded."""
        self.defaults = {name: key.stored_default() for name, key in keys.items()}
        self.own_name_keys = [name for name, key in keys.items() if key.own_name]
        self.records: list[Record] = []
        self._by_folded_id: dict[str, Record] = {}

    def find(self, name: str) -> Record | None:
        return self._by_folded_id.get(folded(name))

    def find_or_create(self, name: str, mention: Entry | None) -> Record | None:
        """A name too long for an ID never matches, so each mention of it makes another type."""
        if (record := self.find(name)) or not name or is_none(name):
            return record
        if mention and len(self.records) == MAX_TYPES:
            text = f"more than the limit of {MAX_TYPES:,} {self.kind} types"
            raise InputError(mention.place, text)
        record = Record(self, name, mention)
        self.records.append(record)
        self._by_folded_id.setdefault(folded(record.id), record)
        return record


class RuleSet(NamedTuple):
    inputs: Inputs
    schema: Schema
    layers: list[Layer]
    art: Layer
    tables: dict[str, Table]
    columns: list[tuple[str, Key]]
    """The keys asked for beyond the records' fields, each with its kind."""

    def section(self, name: str) -> Record:
        return self.tables[name].records[0]

    def paths(self) -> list[str]:
        """Every file that was read."""
        files = (file.path for layer in (*self.layers, self.art) for file in layer.files)
        return list(dict.fromkeys((*files, *self.inputs.schemas)))
