"""A loaded rule set, in which every value remembers how it came about."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from ..errors import MAX_ARMORS, MAX_TYPES, InputError, Place
from ..ini.layers import Layer
from ..ini.sections import Entry, Section
from ..schema import kinds
from ..schema.keys import Key, Keys
from ..schema.profiles import DEFAULT, Profile
from ..schema.readers import ID_BYTES, Value, is_none
from ..schema.schema import Schema
from ..text import cut, folded

_WEAPONRY = ("weapon", "warhead", "projectile", "particlesystem", "particle")


class Inputs(NamedTuple):
    """Everything that decides a rule set."""

    rules: Sequence[str]
    art: Sequence[str] = ()
    campaign: bool = False
    profile: Profile = DEFAULT
    keys: Sequence[str] = ()
    schemas: Sequence[str] = ()
    merged: Sequence[str] = ()
    """Game options, merged into the last rules file."""
    folders: Sequence[str] = ()
    """Further folders that files may be pulled in from."""
    edits: Sequence[tuple[str, str, str]] = ()
    """A section, a key and a value, as if they were typed into the last file that has the
    section."""

    def summary(self) -> str:
        """Which game the figures are for, to end a sentence with."""
        game = "a campaign" if self.campaign else "a skirmish"
        return f"for {self.profile.game} (profile {self.profile.name}), in {game}"


class Cause(Enum):
    WRITTEN = "written"
    IGNORED = "leaves the value alone"
    RESET = "reset by reading the section"
    DERIVED = "follows from other keys"
    OVERRIDDEN = "overridden by the game"


class Step(NamedTuple):
    """One thing that loading did to a field."""

    key: str
    value: Value
    cause: Cause
    source: Entry | Section


class Record:
    def __init__(self, table: "Table", name: str, mention: Entry | None) -> None:
        self.kind = table.kind
        self.id = name if table.exact_names else cut(name, ID_BYTES)
        self.index = len(table.records)
        self.name_as_written = name
        self.mention = mention
        """The entry that created the type; None for a built-in one."""
        self.values: dict[str, Value] = table.defaults | dict.fromkeys(table.own_name_keys, self.id)
        self.history: list[Step] = []
        self.sections: list[Section] = []
        """The sections that it has read."""

    @property
    def display_name(self) -> str:
        name: str = self.values.get("Name", self.id)
        return name

    def set(self, key: str, value: Value, cause: Cause, source: Entry | Section) -> None:
        self.values[key] = value
        self.history.append(tuple.__new__(Step, (key, value, cause, source)))

    def steps(self, key: str) -> list[Step]:
        return [step for step in self.history if step.key == key]

    def weaponry(self) -> list["Record"]:
        """Its weapons, and what those use in turn."""
        found = [self]
        for record in found:
            used = (value for value in record.values.values() if isinstance(value, Record))
            found += {part: None for part in used if part.kind in _WEAPONRY and part not in found}
        return found[1:]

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
        self.exact_names = kind == "armor"
        self.records: list[Record] = []
        self._by_id: dict[str, Record] = {}

    def _identity(self, name: str) -> str:
        return name if self.exact_names else folded(name)

    def find(self, name: str) -> Record | None:
        return self._by_id.get(self._identity(name))

    def find_or_create(
        self, name: str, mention: Entry | None, *, literal: bool = False
    ) -> Record | None:
        """A name too long for an ID never matches, so each mention of it makes another type.
        `none` names nothing, unless the name is `literal`."""
        if not name or (is_none(name) and not literal and not self.exact_names):
            return None
        if record := self.find(name):
            return record
        most = MAX_ARMORS if self.exact_names else MAX_TYPES
        if mention and len(self.records) == most:
            raise InputError(mention.place, f"more than the limit of {most:,} {self.kind} types")
        record = Record(self, name, mention)
        self.records.append(record)
        self._by_id.setdefault(self._identity(record.id), record)
        return record

    def keep_first(self, count: int) -> None:
        del self.records[count:]
        self._by_id = {name: found for name, found in self._by_id.items() if found.index < count}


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

    def objects(self) -> list[Record]:
        return [record for kind in kinds.OBJECTS for record in self.tables[kind].records]

    def records(self) -> Iterator[Record]:
        return (record for table in self.tables.values() for record in table.records)

    def armors(self) -> list[str]:
        return [armor.id for armor in self.tables["armor"].records]

    def paths(self) -> list[str]:
        """Every file that was read."""
        files = (file.path for layer in (*self.layers, self.art) for file in layer.files)
        return list(dict.fromkeys((*files, *self.inputs.schemas)))
