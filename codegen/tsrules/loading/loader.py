"""Applies rules files as layers, in the engine's order."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ..errors import MAX_TEXT_READ, InputError, Place
from ..ini.layers import Layer, Source, read_art, read_layer
from ..ini.sections import Entry, Section
from ..reading import DISK, Disk
from ..schema import kinds, order
from ..schema.keys import Key
from ..schema.readers import VALUE_BYTES
from ..schema.schema import Schema, built_in_keys
from ..text import capped
from . import selection
from .armors import NamedArmors
from .ballistics import ballistic_speed
from .model import Cause, Inputs, RuleSet, Table
from .sections import SectionReader

_LOADED = (*kinds.TABLES, *kinds.HELPERS, *kinds.FIXED, "armor")
_REGISTRY_VALUE_BYTES = 31


def load(inputs: Inputs, also: Callable[[Key], bool] | None = None) -> RuleSet:
    """`also` picks further keys to load, which do not become columns."""
    return Loader(inputs, also).require_types().rules


class Loader:
    def __init__(
        self, inputs: Inputs, also: Callable[[Key], bool] | None = None, files: Disk = DISK
    ) -> None:
        schema = Schema(inputs.profile, inputs.schemas)
        named = (*inputs.rules, *inputs.art, *inputs.merged)
        folders = (os.curdir, *(os.path.dirname(path) or os.curdir for path in named))
        self._source = Source(files, (*folders, *inputs.folders), inputs.profile)
        columns = selection.columns(schema, inputs.keys)
        layers = [
            read_layer(path, self._source, inputs.merged if number == len(inputs.rules) else ())
            for number, path in enumerate(inputs.rules, 1)
        ]
        self.rules = RuleSet(inputs, schema, [], read_art(inputs.art, self._source), {}, columns)
        for section, key, value in inputs.edits:
            _edit(layers, section, key, value)
        for kind in _LOADED:
            asked = [key for owner, key in columns if owner == kind]
            if also:
                asked += filter(also, (*schema.rules[kind].values(), *schema.art[kind].values()))
            table = Table(kind, selection.loaded_keys(schema, kind, asked))
            self.rules.tables[kind] = table
            for name in kinds.BUILT_IN.get(kind, ()):
                table.find_or_create(name, None)
        self._readers = {
            kind: SectionReader(self.rules, table, table.keys.values())
            for kind, table in self.rules.tables.items()
        }
        self._armors = NamedArmors(self.rules) if inputs.profile.named_armors else None
        self._text_read = 0
        if layers:
            self._read_gravity_at_start_up(layers[0])
        for layer in layers:
            self._apply(layer)
        self._finish()

    def require_types(self) -> "Loader":
        tables = self.rules.tables
        if not any(tables[kind].records for kind in kinds.MAIN if kind not in kinds.BUILT_IN):
            raise InputError(Place(self.rules.inputs.rules[0]), _no_types(self.rules.layers))
        return self

    @contextmanager
    def with_map(self, path: str, options: Sequence[str] = ()) -> Iterator[RuleSet]:
        """The rules with one more layer, which is taken back afterwards."""
        rules = self.rules
        folders = (*self._source.folders, os.path.dirname(path) or os.curdir)
        layer = read_layer(path, self._source._replace(folders=folders), options)
        sizes = [(table, len(table.records)) for table in rules.tables.values()]
        states = [(r, r.values, len(r.history), len(r.sections)) for r in rules.records()]
        for record, *_ in states:
            record.values = record.values.copy()
        try:
            self._apply(layer)
            self._finish()
            yield rules._replace(inputs=rules.inputs._replace(rules=[*rules.inputs.rules, path]))
        finally:
            rules.layers.pop()
            for table, size in sizes:
                table.keep_first(size)
            for record, values, steps, sections in states:
                record.values = values
                del record.history[steps:], record.sections[sections:]

    def _read_gravity_at_start_up(self, first: Layer) -> None:
        """A ballistic pass sees the Gravity from before its layer, but the first sees its own."""
        table = self.rules.tables["AudioVisual"]
        section = first.sections.get("AudioVisual")
        if section and (entry := section.entries.get("Gravity")):
            record = table.records[0]
            self._readers["AudioVisual"].read_entry(record, table.keys["Gravity"], entry)
            record.history.clear()

    def _apply(self, layer: Layer) -> None:
        self.rules.layers.append(layer)
        self._text_read = 0
        self._register(layer)
        for kind, only_beside in order.SWEEPS:
            if kind == order.BALLISTICS:
                self._ballistic_pass()
            elif not only_beside or only_beside in layer.sections:
                self._sweep(kind, layer, self._readers[kind])
        if self._armors:
            self._sweep("warhead", layer, self._reader_of_added_warhead_keys())

    def _reader_of_added_warhead_keys(self) -> SectionReader:
        """Vinifera has every warhead read its section once more, for Vinifera's keys alone."""
        if "added" not in self._readers:
            profile, table = self.rules.inputs.profile, self.rules.tables["warhead"]
            added = built_in_keys(profile.overlays[-1], profile.numbers)
            keys = [key for kind, key in added if kind == "warhead" and key.name in table.keys]
            self._readers["added"] = SectionReader(self.rules, table, keys)
        return self._readers["added"]

    def _register(self, layer: Layer) -> None:
        for name, kind in (kinds.LISTS if self._armors else kinds.REGISTRIES).items():
            if name in layer.sections and (table := self.rules.tables.get(kind)):
                longest = VALUE_BYTES if table.exact_names else _REGISTRY_VALUE_BYTES
                for entry in layer.sections[name].entries.values():
                    table.find_or_create(capped(entry.value, longest), entry)

    def _sweep(self, kind: str, layer: Layer, reader: SectionReader) -> None:
        if kind == "armor" and not self._armors:
            return
        sections = (self.rules.art if kind in order.FROM_ART else layer).sections
        for record in self.rules.tables[kind].records:  # grows as the sweep creates types
            if section := sections.get(record.id):
                self._count_text_of(section)
                reader.read(record, section, layer)
                if self._armors and kind == "warhead":
                    self._armors.read_warhead(record, section)

    def _count_text_of(self, section: Section) -> None:
        self._text_read += sum([len(entry.value) for entry in section.entries.values()])
        if self._text_read > MAX_TEXT_READ:
            text = f"types read more than the limit of {MAX_TEXT_READ >> 20} MiB of values in all"
            raise InputError(section.place, text)

    def _ballistic_pass(self) -> None:
        gravity = self.rules.section("AudioVisual").values["Gravity"]
        for weapon in self.rules.tables["weapon"].records:
            projectile = weapon.values["Projectile"]
            if projectile and projectile.values["ROT"] == 0:
                inputs = weapon.values["Range"], gravity, projectile.values["Floater"]
                speed = ballistic_speed(*inputs, self.rules.inputs.profile)
                if speed != weapon.values["EngineSpeed"]:
                    weapon.set("EngineSpeed", speed, Cause.DERIVED, weapon.sections[-1])

    def _finish(self) -> None:
        """What can be known only after the last layer."""
        if self._armors:
            self._armors.resolve()
        for table in self.rules.tables.values():
            for key in (key for key in table.keys.values() if key.else_final):
                section, _, name = key.else_final.partition(".")
                final = self.rules.section(section).values[name]
                for record in table.records:
                    if not any(step.cause is Cause.WRITTEN for step in record.steps(key.name)):
                        record.values[key.name] = final


def _edit(layers: list[Layer], name: str, key: str, value: str) -> None:
    """A layer of its own would reset what the section leaves out, such as `Verses`."""
    layer = next((layer for layer in reversed(layers) if name in layer.sections), layers[-1])
    section = layer.sections.setdefault(name, Section(name, Place("--set")))
    section.entries[key] = Entry(value, "--set", 0, name)


def _no_types(layers: list[Layer]) -> str:
    text = "no type in any of the files"
    registries = {name.lower(): name for name in kinds.REGISTRIES}
    for name in (name for layer in layers for name in layer.sections):
        if (proper := registries.get(name.strip().lower(), name)) != name:
            return f"{text}: [{name}] differs in letter case or spaces from [{proper}]"
    if any(line.text.startswith("\ufeff[") for layer in layers for line in layer.files[0].skipped):
        return f"{text}: a byte order mark hides the first header from this game; save it as ANSI"
    return f"{text}; give the full rules first, with their lists such as [VehicleTypes]"
