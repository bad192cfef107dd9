"""Works out which kinds read each section, which the other checks build on."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..ini.grammar import Section
from ..ini.layers import Layer
from ..loading.model import Record, RuleSet
from ..schema import kinds
from ..schema.keys import Key
from ..text import items


class Reading(NamedTuple):
    """A section of a layer, and who reads it."""

    layer: Layer
    section: Section
    kinds: tuple[str, ...]
    records: list[Record]
    """Only kinds that are loaded have records."""


class Survey:
    def __init__(self, rules: RuleSet, *, tabled_only: bool) -> None:
        self.rules = rules
        self.tabled_only = tabled_only
        self.records = [
            record
            for kind in (*kinds.TABLES, *kinds.FIXED)
            for record in rules.tables[kind].records
        ]
        self.art_sections = self._art_sections()
        self._merged_keys: dict[tuple[str, ...], dict[str, Key]] = {}
        self._loaded_keys: dict[tuple[str, ...], dict[str, Key]] = {}

        readers: dict[Section, list[Record]] = defaultdict(list)
        for table in rules.tables.values():
            for record in table.records:
                for section in dict.fromkeys(record.sections):
                    readers[section].append(record)
        others = self._kinds_not_loaded()
        self.read: list[Reading] = []
        self.unread: list[tuple[Layer, Section]] = []
        for layer in rules.layers:
            for name, section in layer.sections.items():
                records = readers.get(section, [])
                found = [record.kind for record in records] + sorted(others.get(name, ()))
                if found:
                    self.read.append(Reading(layer, section, tuple(dict.fromkeys(found)), records))
                elif name not in kinds.REGISTRIES:
                    self.unread.append((layer, section))

    def keys(self, reading: Reading) -> dict[str, Key]:
        """The keys that the game looks for in the section, and the known ones that it does not."""
        found = reading.kinds
        if found not in self._merged_keys:
            keys = [
                key for kind in reversed(found) for key in self.rules.schema.rules[kind].values()
            ]
            keys.sort(key=lambda key: key.reader != "unread")
            self._merged_keys[found] = {key.name: key for key in keys if not key.computed}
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
            if not self.tabled_only or any(r.kind not in kinds.HELPERS for r in reading.records):
                yield reading

    @staticmethod
    def holder(reading: Reading, key: str) -> Record | None:
        """The record in which the key has a bearing on the header, if there is one."""
        return next((record for record in reading.records if key in record.values), None)

    def _art_sections(self) -> list[tuple[Section, Record]]:
        sections = self.rules.art.sections
        objects = (r for r in self.records if r.kind in kinds.OBJECTS and r.sections)
        return [(sections[r.values["Image"]], r) for r in objects if r.values["Image"] in sections]

    def _kinds_not_loaded(self) -> dict[str, set[str]]:
        """By section name. These kinds are listed in a registry or named by some key."""
        found: dict[str, set[str]] = defaultdict(set)
        for name in kinds.MISSIONS:
            found[name].add("mission")
        for name in ("TEMPERATE", "SNOW"):
            found[name].add("theater")
        targets = {
            key.name: key.target
            for keys in self.rules.schema.rules.values()
            for key in keys.values()
            if key.target in ("particle", "particlesystem", "voxelanim", "overlay", "terrain")
        }
        for layer in self.rules.layers:
            for name, section in layer.sections.items():
                entries = section.entries
                kind = kinds.REGISTRIES.get(name)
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


def is_map(layer: Layer) -> bool:
    return not layer.sections.keys().isdisjoint(("Map", "IsoMapPack5", "Basic"))
