"""What one type's sections say, read key by key on demand, for the keys that are not loaded."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ..ini.sections import Entry, Section
from ..schema.keys import Key, Keys
from ..schema.numerals import UnspecifiedError
from ..schema.readers import KEEP, Value
from ..schema.schema import Schema
from ..text import folded


class Reference(NamedTuple):
    """A name in a value."""

    owner_kind: str
    key: Key
    entry: Entry
    name: str
    identity: tuple[str, str]
    """The kind that it names and the name in lower case, by which its target is found."""


class Written(dict[str, Value]):
    """Values by key; None for a key that the kind lacks."""

    def __init__(
        self,
        schema: Schema,
        kind: str,
        name: str,
        sections: tuple[Section, ...],
        art: Section | None,
    ) -> None:
        self._schema = schema
        self._kind = kind
        self._name = name
        self._sections = sections
        self._art = [art] if art else []
        in_rules, in_art = _referring_keys(schema, kind)
        self.references = _references(kind, in_rules, sections)
        self.references += _references(kind, in_art, self._art)

    def entry(self, name: str) -> Entry | None:
        """The line that has the last word on a key."""
        key = self._schema.find(self._kind, name)
        for section in self._art if key and key.art else reversed(self._sections):
            if name in section.entries:
                return section.entries[name]
            if key and key.reset:
                break
        return None

    def __missing__(self, name: str) -> Value:
        key = self._schema.find(self._kind, name)
        self[name] = value = self._read(key, self.entry(name)) if key else None
        return value

    def _read(self, key: Key, entry: Entry | None) -> Value:
        default = self._name if key.own_name else _default(self._schema, self._kind, key.name)
        try:
            value = key.read(entry.value, default) if entry else KEEP
        except UnspecifiedError:
            value = KEEP
        return default if value is KEEP else value


written = lru_cache(maxsize=1 << 13)(Written)
"""Each map of a run leaves most types' sections as they were, so those are read only once."""


@cache
def _default(schema: Schema, kind: str, name: str) -> Value:
    key = schema.find(kind, name)
    return key.stored_default() if key else None


@cache
def _referring_keys(schema: Schema, kind: str) -> list[Keys]:
    """In the rules, and in the art."""
    return [
        {name: key for name, key in keys[kind].items() if key.target}
        for keys in (schema.rules, schema.art)
    ]


def _references(kind: str, keys: Keys, sections: Sequence[Section]) -> list[Reference]:
    last = {name: s.entries[name] for s in sections for name in keys.keys() & s.entries.keys()}
    found = []
    for name, entry in sorted(last.items()):
        key = keys[name]
        value = key.read(entry.value, ())
        names = value if isinstance(value, tuple) else () if value is KEEP else (value,)
        found += [Reference(kind, key, entry, n, (key.target, folded(n))) for n in names if n]
    return found
