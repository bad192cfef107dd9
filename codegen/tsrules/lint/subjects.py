"""Every type that the game would have after the last layer, loaded or not, with any of its keys."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from ..errors import Place
from ..ini.sections import Entry, Section, entries_of
from ..loading.model import Record, RuleSet
from ..schema import kinds, order
from ..schema.keys import Key, Keys
from ..schema.numerals import UnspecifiedError
from ..schema.readers import KEEP, Value, is_none
from ..schema.schema import Schema
from ..text import capped, folded

CREATED_BY_MENTION = (
    "anim",
    "particle",
    "particlesystem",
    "voxelanim",
    "overlay",
    "smudge",
    "terrain",
)


class Subject:
    def __init__(
        self, rules: RuleSet, kind: str, name: str, record: Record | None, mention: Entry | None
    ) -> None:
        self.kind = kind
        self.id = name
        self.record = record
        self.mention = mention
        self.is_listed = bool(mention and mention.section in kinds.LISTS)
        self.references: list[Reference] = []
        """Those that name it."""
        self._rules = rules
        layers = [rules.art] if kind in order.FROM_ART else rules.layers
        if record and (record.sections or kind not in CREATED_BY_MENTION):
            self.sections = record.sections
        else:
            self.sections = [layer.sections[name] for layer in layers if name in layer.sections]

    @property
    def art(self) -> Section | None:
        """The art section that its `Image` names."""
        if self.kind in order.FROM_ART:
            return self.sections[0] if self.sections else None
        image = self.record.values.get("Image") if self.record and self.sections else None
        return self._rules.art.sections.get(image or "")

    def key(self, name: str) -> Key | None:
        return self._rules.schema.find(self.kind, name)

    def has_default_unless_written(self, name: str) -> bool:
        """Whether only its own sections can make the key differ from its default."""
        key = self.key(name)
        if not key or key.own_name or (self.record and name in self.record.values):
            return False
        return not key.art or self.kind in order.FROM_ART

    def entry(self, name: str) -> Entry | None:
        """The line that has the last word on a key."""
        key = self.key(name)
        for section in filter(None, [self.art]) if key and key.art else reversed(self.sections):
            if name in section.entries:
                return section.entries[name]
            if key and key.reset:
                break
        return None

    def value(self, name: str) -> Value:
        if self.record and name in self.record.values and self.sections is self.record.sections:
            return self.record.values[name]
        key, entry = self.key(name), self.entry(name)
        if not key:
            return None
        default = key.stored_default() if not key.own_name else self.id
        try:
            value = key.read(entry.value, default) if entry else KEEP
        except UnspecifiedError:
            value = KEEP
        return default if value is KEEP else value

    def place(self, *keys: str) -> Place | None:
        entry = next(filter(None, map(self.entry, keys)), None)
        if entry or self.sections:
            return entry.place if entry else self.sections[-1].place
        return self.mention.place if self.mention else None


class Reference(NamedTuple):
    owner: Subject
    key: Key
    entry: Entry
    name: str


class Subjects:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self.of_kind: dict[str, list[Subject]] = defaultdict(list)
        self.references: list[Reference] = []
        self._by_name: dict[tuple[str, str], Subject] = {}
        self._all: list[Subject] = []
        for record in rules.records():
            self._add(Subject(rules, record.kind, record.id, record, record.mention))
        for layer in rules.layers:
            for registry, kind in kinds.REGISTRIES.items():
                for entry in (
                    () if kind in rules.tables else entries_of(layer.sections, registry).values()
                ):
                    self._create(kind, capped(entry.value, 31), entry)

        for subject in self._all:  # grows as references create types
            if not subject.sections:
                continue
            written = _names_in(rules.schema, subject.kind, tuple(subject.sections), subject.art)
            for key, entry, name, identity in written:
                reference = Reference(subject, key, entry, name)
                self.references.append(reference)
                if identity not in self._by_name and key.target in CREATED_BY_MENTION:
                    self._create(key.target, name, entry)
                if target := self._by_name.get(identity):
                    target.references.append(reference)

    def find(self, kind: str, name: str) -> Subject | None:
        return self._by_name.get((kind, folded(name)))

    def _add(self, subject: Subject) -> None:
        self._all.append(subject)
        self.of_kind[subject.kind].append(subject)
        self._by_name.setdefault((subject.kind, folded(subject.id)), subject)

    def _create(self, kind: str, name: str, mention: Entry) -> None:
        if not self.find(kind, name) and not is_none(name):
            self._add(Subject(self._rules, kind, name, None, mention))


@cache
def _referring_keys(schema: Schema, kind: str) -> list[Keys]:
    """In the rules, and in the art."""
    return [
        {name: key for name, key in keys[kind].items() if key.target}
        for keys in (schema.rules, schema.art)
    ]


@lru_cache(maxsize=4096)  # each map of a run leaves most types' sections as they were
def _names_in(
    schema: Schema, kind: str, sections: tuple[Section, ...], art: Section | None
) -> list[tuple[Key, Entry, str, tuple[str, str]]]:
    """Each name that a type's sections refer to, with its key, its line, and what to find it by."""
    found = []
    for keys, read in zip(
        _referring_keys(schema, kind), (sections, [art] if art else []), strict=True
    ):
        written = {name: s.entries[name] for s in read for name in keys.keys() & s.entries.keys()}
        for name, entry in sorted(written.items()):
            key = keys[name]
            value = key.read(entry.value, ())
            names = value if isinstance(value, tuple) else () if value is KEEP else (value,)
            found += [(key, entry, each, (key.target, folded(each))) for each in names if each]
    return found
