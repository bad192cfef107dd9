"""Every type that the game would have after the last layer, loaded or not, with any of its keys."""

from collections import defaultdict

from ..errors import Place
from ..ini.sections import Entry, Section, entries_of
from ..loading.model import Record, RuleSet
from ..schema import kinds, order
from ..schema.keys import Key
from ..schema.readers import Value, is_none
from ..text import capped, folded
from .written import Reference, written

CREATED_BY_MENTION = ("anim", *kinds.EFFECTS, *kinds.SCENERY)


class Subject:
    def __init__(
        self, rules: RuleSet, kind: str, name: str, record: Record | None, mention: Entry | None
    ) -> None:
        self.kind = kind
        self.id = name
        self.mention = mention
        self.is_listed = bool(mention and mention.section in kinds.LISTS)
        self.named_by: list[Reference] = []
        self._schema = rules.schema
        self._loaded: dict[str, Value] = {}
        if record and (record.sections or kind not in CREATED_BY_MENTION):
            self.sections, self._loaded = record.sections, record.values
        else:
            layers = [rules.art] if kind in order.FROM_ART else rules.layers
            self.sections = [layer.sections[name] for layer in layers if name in layer.sections]

        self.art: Section | None = None
        """The art section that its `Image` names."""
        if self.sections and kind in order.FROM_ART:
            self.art = self.sections[0]
        elif self.sections and record:
            self.art = rules.art.sections.get(record.values.get("Image") or "")
        self._written = written(rules.schema, kind, name, tuple(self.sections), self.art)

    @property
    def references(self) -> list[Reference]:
        """Each name in its values."""
        return self._written.references

    def key(self, name: str) -> Key | None:
        return self._schema.find(self.kind, name)

    def entry(self, name: str) -> Entry | None:
        """The line that has the last word on a key."""
        return self._written.entry(name)

    def value(self, name: str) -> Value:
        return self._loaded[name] if name in self._loaded else self._written[name]

    def place(self, *keys: str) -> Place | None:
        entry = next(filter(None, map(self.entry, keys)), None)
        if entry or self.sections:
            return entry.place if entry else self.sections[-1].place
        return self.mention.place if self.mention else None


class Subjects:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self.of_kind: dict[str, list[Subject]] = defaultdict(list)
        self.loose_references: list[Reference] = []
        """Those that may name nothing. A super weapon must also be listed early enough."""
        self._all: list[Subject] = []
        self._by_name: dict[tuple[str, str], Subject] = {}
        for record in rules.records():
            self._add(Subject(rules, record.kind, record.id, record, record.mention))
        for layer in rules.layers:
            for registry, kind in kinds.REGISTRIES.items():
                if kind not in rules.tables:
                    for entry in entries_of(layer.sections, registry).values():
                        self._create(kind, capped(entry.value, 31), entry)

        for subject in self._all:  # grows as references create types
            for reference in subject.references:
                kind, _ = identity = reference.identity
                if identity not in self._by_name and kind in CREATED_BY_MENTION:
                    self._create(kind, reference.name, reference.entry)
                if target := self._by_name.get(identity):
                    target.named_by.append(reference)
                if not (target and target.sections and kind != "superweapon"):
                    self.loose_references.append(reference)

    def find(self, kind: str, name: str) -> Subject | None:
        return self._by_name.get((kind, folded(name)))

    def _add(self, subject: Subject) -> None:
        self._all.append(subject)
        self.of_kind[subject.kind].append(subject)
        self._by_name.setdefault((subject.kind, folded(subject.id)), subject)

    def _create(self, kind: str, name: str, mention: Entry) -> None:
        if not self.find(kind, name) and not is_none(name):
            self._add(Subject(self._rules, kind, name, None, mention))
