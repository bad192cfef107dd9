"""Lays out loader.hpp: the schema, the art, and the kinds that have no table."""

from collections.abc import Iterable

from .. import __version__
from ..errors import PROGRAM, InputError
from ..ini.parents import BASE_SECTION, INHERITS
from ..loading.model import Record
from ..loading.sections import overrides, reading_order
from ..loading.selection import creates
from ..rendering import render
from ..schema import kinds, order
from ..schema.keys import Key
from ..schema.map_sections import HOUSE_KEYS, MAP_SECTIONS
from ..schema.profiles import Profile, names_with
from ..schema.readers import ID_BYTES, Value
from ..schema.records import FIELDS
from ..text import folded, items, to_bytes
from . import cpp
from .layout import KINDS, Layout

_KINDS = (*KINDS, *kinds.HELPERS)
_OWN_READERS = (
    *("speed", "object_speed", "lepton", "angle", "limpet", "burst", "land", "frame_count"),
    *("rgb", "frames"),
)
_VIEW = cpp.CppType("std::string_view", cpp.string, cpp.text_words)


def _spelled_as(name: str) -> cpp.CppType:
    """A type whose values are their own spelling."""
    return cpp.CppType(f"tsrules::{name}", str, cpp.text_words)


def _aggregate(members: dict[str, object]) -> str:
    """Leaves out the members that are None, False or empty."""
    given = {name: value for name, value in members.items() if value not in (None, "", "{}")}
    spelled = (f".{n} = {'true' if v is True else v}" for n, v in given.items() if v is not False)
    return f"{{{', '.join(spelled)}}}"


class _LoaderLayout:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._rules = layout.rules
        self.types = cpp.Types(layout.rules, "loader_list")

    def list_of(self, item: cpp.CppType, values: Iterable[Value]) -> str:
        return self.types.list_of(item).spell(list(values))

    def sorted_names(self, names: Iterable[str]) -> str:
        return self.list_of(_VIEW, sorted(names, key=to_bytes))

    def _cell(self, key: Key, value: Value) -> str:
        return f"{{0U, {self.types.of(key).exact(value)}}}"

    def _slots(self, kind: str) -> dict[str, int]:
        columns = (key.name for _, key, _ in self._layout.columns.get(kind, ()))
        return {name: slot for slot, name in enumerate((*FIELDS.get(kind, ()), *columns))}

    def _key(self, kind: str, key: Key, slots: dict[str, int]) -> str:
        def slots_of(names: Iterable[str]) -> str:
            return self.list_of(cpp.INT, (slots.get(name, -1) for name in names))

        reader = key.reader if key.reader in _OWN_READERS else "name" if key.target else ""
        is_never_read = key.first_file_only or (key.computed and not key.spelled)
        choices = (self._cell(key, choice or None) for choice in reversed(key.chosen_by[1:]))
        return _aggregate(
            {
                "spelled": cpp.string("" if is_never_read else key.written),
                "slot": slots.get(key.name),
                "fallback": self._cell(key, key.stored_default()),
                "reader": reader and f"tsrules::detail::Reader::{reader}",
                "target": _KINDS.index(key.target) if creates(kind, key) else None,
                "art": key.art,
                "own_name": key.own_name,
                "own_section": key.own_section,
                "linked": key.linked,
                "cannot_clear": key.cannot_clear,
                "width": key.width and f"tsrules::detail::Width::{key.width}",
                "cap": key.cap or None,
                "minimum": key.minimum or None,
                "reset": key.reset
                and not key.first_file_only
                and f"tsrules::detail::Reset::{key.reset}",
                "follows": slots.get(key.follows),
                "while_empty": slots.get(key.while_empty),
                "named_by": slots.get(key.named_by or "Image") if key.art else None,
                "chosen_by": slots.get(key.chosen_by[0]) if key.chosen_by else None,
                "choices": self.list_of(_spelled_as("Cell"), choices),
                "implied_by": slots_of(key.implied_by),
                "only_with": slots_of(key.only_with),
                "only_beside": key.only_beside and cpp.string(key.only_beside),
            }
        )

    def _needs_sweep(self, record: Record) -> bool:
        """Reading the same art again creates nothing, unless a name in it is too long to match."""
        if record.kind not in order.FROM_ART:
            return True
        keys = self._rules.tables[record.kind].keys
        entries = (e for s in record.sections[:1] for name, e in s.entries.items() if name in keys)
        return any(
            len(to_bytes(item)) > ID_BYTES for e in entries for item in (e.value, *items(e.value))
        )

    def kind(self, kind: str) -> str:
        table, slots = self._rules.tables[kind], self._slots(kind)
        keys = (key for group in reading_order(kind, table.keys.values()) for key in group)
        forced = (
            f"{{{cpp.string(override.id)}, {slots[name]}, {self._cell(table.keys[name], value)}}}"
            for override in overrides(self._rules, kind)
            for name, value in override.values.items()
        )
        names = table.records if kind in kinds.HELPERS else []
        return _aggregate(
            {
                "keys": self.list_of(
                    _spelled_as("detail::KeyRule"), (self._key(kind, key, slots) for key in keys)
                ),
                "forced": self.list_of(_spelled_as("detail::ForcedValue"), forced),
                "section": cpp.string(kind) if kind in kinds.FIXED else None,
                "reads_art": kind in order.FROM_ART,
                "known": self.sorted_names(folded(record.id) for record in names),
                "swept": self.list_of(_VIEW, (r.id for r in names if self._needs_sweep(r))),
            }
        )

    def art(self) -> list[str]:
        """Only the keys that some kind reads."""
        tables = self._rules.tables.values()
        read = {key.written for table in tables for key in table.keys.values() if key.art}
        sections = []
        for name in sorted(self._rules.art.sections, key=to_bytes):
            entries = self._rules.art.sections[name].entries
            if keys := sorted(read & entries.keys(), key=to_bytes):
                spelled = (
                    f"{{{cpp.string(key)}, {cpp.string(entries[key].value)}}}" for key in keys
                )
                listed = self.list_of(_spelled_as("detail::IniEntry"), spelled)
                sections.append(f"{{{cpp.string(name)}, {{{listed}}}}}")
        return sections


def _require_loader(profile: Profile) -> None:
    if not profile.has_loader:
        text = f"--loader needs the profile {names_with('has_loader')}, which engines use"
        raise InputError(
            PROGRAM, f"{text}; nothing loads a map at run time as {profile.name} would"
        )


def loader_header(layout: Layout, namespace: str, rules_header: str) -> str:
    """`rules_header` is the path by which it includes the tables."""
    _require_loader(layout.rules.inputs.profile)
    own = _LoaderLayout(layout)
    registries = (
        f"{{{cpp.string(name)}, {_KINDS.index(kind)}}}"
        for name, kind in kinds.REGISTRIES.items()
        if kind in _KINDS
    )
    sweeps = (
        f"{{{_KINDS.index(kind) if kind in _KINDS else -1}, {cpp.string(only_beside)}}}"
        for kind, only_beside in order.SWEEPS
        if kind in (*_KINDS, order.BALLISTICS)
    )
    known = {key.written for keys in layout.rules.schema.rules.values() for key in keys.values()}
    members = {
        "kinds": own.list_of(_spelled_as("detail::KindRules"), map(own.kind, _KINDS)),
        "registries": own.list_of(_spelled_as("detail::Registry"), registries),
        "sweeps": own.list_of(_spelled_as("detail::Sweep"), sweeps),
        "art": own.list_of(_spelled_as("detail::ArtSection"), own.art()),
        "lists": own.sorted_names(kinds.LISTS),
        "known_keys": own.sorted_names({*known, *HOUSE_KEYS, "ID", BASE_SECTION, INHERITS}),
        "other_sections": own.sorted_names({*MAP_SECTIONS, *kinds.MISSIONS}),
    }
    return render(
        "loader.hpp.j2",
        version=__version__,
        namespace=namespace,
        rules_header=rules_header,
        checksum=layout.checksum(),
        arrays=own.types.arrays,
        members=members,
    )
