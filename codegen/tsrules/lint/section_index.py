"""Works out which kinds read each section, which the other checks build on."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import NamedTuple

from ..ini.layers import Layer
from ..ini.sections import Section, entries_of
from ..loading.model import Record, RuleSet
from ..schema import kinds
from ..schema.keys import Key
from ..schema.map_sections import HOUSE_KEYS, MAP_SECTIONS, TEAM_LISTS
from ..schema.schema import Schema
from ..text import items
from .subjects import Subjects

_NAMED_BY_KEYS = (*kinds.EFFECTS, *kinds.SCENERY)


class Reading(NamedTuple):
    """A section of a layer, and who reads it."""

    layer: Layer
    section: Section
    kinds: tuple[str, ...]
    records: list[Record]
    """Only kinds that are loaded have records."""


class SectionIndex:
    def __init__(self, rules: RuleSet, *, tables_only: bool, last_layer_only: bool) -> None:
        self.rules = rules
        self.tables_only = tables_only
        self.layers = rules.layers[-1:] if last_layer_only else rules.layers
        """Those whose lines are checked."""
        self.checks_art = not last_layer_only
        self.records = [
            r for kind in (*kinds.MAIN, *kinds.FIXED) for r in rules.tables[kind].records
        ]
        self._merged_keys: dict[tuple[str, ...], dict[str, Key]] = {}
        self._loaded_keys: dict[tuple[str, ...], dict[str, Key]] = {}

        self._readers: dict[Section, list[Record]] = defaultdict(list)
        for record in rules.records():
            for section in dict.fromkeys(record.sections):
                self._readers[section].append(record)
        self._others = self._kinds_not_loaded()
        self.read: list[Reading] = []
        self.unread: list[tuple[Layer, Section]] = []
        for layer in self.layers:
            not_rules = self._not_rules(layer)
            for name, section in layer.sections.items():
                if reading := self.reading(layer, section):
                    self.read.append(reading)
                elif name not in kinds.LISTS and not (name in not_rules and self.is_later(section)):
                    self.unread.append((layer, section))

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.rules)

    @cached_property
    def art_sections(self) -> list[tuple[Section, Record]]:
        """Each with an object that reads it. A building reads that of its ID too."""
        art = self.rules.art.sections if self.checks_art else {}
        return [
            (art[name], record)
            for record in self.rules.objects()
            for name in {record.values["Image"], *[record.id] * (record.kind == "building")}
            if record.sections and name in art
        ]

    def reading(self, layer: Layer, section: Section) -> Reading | None:
        records = self._readers.get(section, [])
        found = [record.kind for record in records] + sorted(self._others.get(section.name, ()))
        return Reading(layer, section, tuple(dict.fromkeys(found)), records) if found else None

    def keys(self, reading: Reading) -> dict[str, Key]:
        """The keys that the game looks for in the section, and the known ones that it does not."""
        found = reading.kinds
        if found not in self._merged_keys:
            keys = [
                key for kind in reversed(found) for key in self.rules.schema.rules[kind].values()
            ]
            keys.sort(key=lambda key: key.reader != "unread")
            self._merged_keys[found] = {key.written: key for key in keys if not key.computed}
        return self._merged_keys[found]

    def loaded_keys(self, reading: Reading) -> dict[str, Key]:
        """Those of `keys` that bear on the header."""
        found = reading.kinds
        if found not in self._loaded_keys:
            keys = self.keys(reading).items()
            self._loaded_keys[found] = {n: key for n, key in keys if self.holder(reading, n)}
        return self._loaded_keys[found]

    def readings(self) -> Iterator[Reading]:
        """The sections whose keys are to be checked."""
        for reading in self.read:
            if not self.tables_only or any(r.kind not in kinds.HELPERS for r in reading.records):
                yield reading

    @staticmethod
    def holder(reading: Reading, key: str) -> Record | None:
        """The record in which the key has a bearing on the header, if there is one."""
        return next((record for record in reading.records if key in record.values), None)

    def is_later(self, section: Section) -> bool:
        """Whether it may come from a map or a game option, which any file but the first may be."""
        first = self.rules.layers[0]
        is_option = section.place.file in self.rules.inputs.merged
        return is_option or first.is_map or first.sections.get(section.name) is not section

    def is_house(self, reading: Reading) -> bool:
        """A map's house shares its country's section."""
        section = reading.section
        has_key = not HOUSE_KEYS.isdisjoint((*section.entries, *section.blanks))
        return "country" in reading.kinds and has_key and self.is_later(section)

    @staticmethod
    def _not_rules(layer: Layer) -> set[str]:
        teams = (e.value for name in TEAM_LISTS for e in entries_of(layer.sections, name).values())
        return {*MAP_SECTIONS, *teams}

    def _kinds_not_loaded(self) -> dict[str, set[str]]:
        """By section name. These kinds are listed in a registry or named by some key."""
        found: dict[str, set[str]] = defaultdict(set)
        for name in kinds.MISSIONS:
            found[name].add("mission")
        for name in ("TEMPERATE", "SNOW"):
            found[name].add("theater")
        for name in kinds.VINIFERA_DIFFICULTIES if self.rules.inputs.profile.named_armors else ():
            found[name].add("difficulty")
        targets = _kinds_named_by_keys(self.rules.schema)
        for layer in self.rules.layers:
            for name, section in layer.sections.items():
                entries = section.entries
                kind = kinds.LISTS.get(name)
                if name == "Sides":
                    for side in entries:
                        found[side].add("side")
                elif kind and kind not in self.rules.tables:
                    for entry in entries.values():
                        found[entry.value].add(kind)
                for key in targets.keys() & entries.keys():
                    for item in items(entries[key].value):
                        found[item].add(targets[key])
        return found


@cache
def _kinds_named_by_keys(schema: Schema) -> dict[str, str]:
    keys = (key for of_kind in schema.rules.values() for key in of_kind.values())
    return {key.name: key.target for key in keys if key.target in _NAMED_BY_KEYS}
