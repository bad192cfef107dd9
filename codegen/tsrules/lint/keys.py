"""Checks on the names of keys."""

from collections.abc import Iterable, Iterator
from functools import cache

from ..ini.parents import BASE_SECTION, INHERITS
from ..ini.sections import Entry, Section
from ..loading.display import in_ini_units
from ..schema import kinds
from ..schema.map_sections import HOUSE_KEYS
from ..spelling import bare, did_you_mean, nearest
from .findings import READ_WITHOUT_IT, Finding, excerpt
from .section_index import Reading, SectionIndex
from .value_checks import why_misread

_COMMENT_MARKS = ("//", "#", "'", "--", "/*", "\uff1b")
_PER_ARMOR = ("Modifier", "ForceFire", "PassiveAcquire", "Retaliate")
_SIGNS_OF_VINIFERA = (
    *("CellSpread", "PercentAtMax", "InfantryModifier", "VehicleModifier", "AircraftModifier"),
    "BuildingModifier",
)
"""Other keys of Vinifera's stand in rules that run without it, such as CnCNet's."""
_MAX_SUGGESTIONS = 500
"""A suggestion costs a pass over the schema, and nobody reads more than this many."""


def check_keys(index: SectionIndex) -> Iterator[Finding]:
    guesses = _Guesses(index)
    seen: set[Entry] = set()  # an inherited entry stands in many sections
    for reading in index.readings():
        keys, entries = index.keys(reading), reading.section.entries
        for name in sorted(entries.keys() - keys.keys()):
            if entries[name] not in seen:
                seen.add(entries[name])
                yield from filter(None, [_unknown(index, guesses, reading, name, entries[name])])
        for name, entry in () if index.tables_only else entries.items():
            if name in keys and keys[name].reader == "unread":
                text = (
                    f"[{entry.section}] {name} is in the retail files, but the game never reads it"
                )
                yield Finding("unread-key", entry.place, text, in_tables=False, group=name)
    yield from _art_keys(index)


class _Guesses:
    def __init__(self, index: SectionIndex) -> None:
        self._index = index
        self._known: dict[tuple[str, tuple[str, ...]], str | None] = {}

    def meant(self, reading: Reading, name: str) -> str | None:
        question = name, reading.kinds
        if question not in self._known:
            if len(self._known) == _MAX_SUGGESTIONS:
                return None
            keys = self._index.keys(reading)
            real = [name for name, key in keys.items() if key.reader != "unread"]
            self._known[question] = nearest(name, real)
        return self._known[question]


def _unknown(
    index: SectionIndex, guesses: _Guesses, reading: Reading, name: str, entry: Entry
) -> Finding | None:
    if name in (BASE_SECTION, INHERITS, "+") or name.startswith(_COMMENT_MARKS):
        return None
    if (name in HOUSE_KEYS or name == "ID" or name.isdigit()) and index.is_house(reading):
        return None
    subject = f"[{entry.section}] {excerpt(name)}"
    prefix, dot, armor = name.partition(".")
    if dot and "warhead" in reading.kinds and prefix in _PER_ARMOR:
        return _for_armor(index, reading, entry, prefix, armor)
    schema = index.rules.schema
    if kind := next((kind for kind in reading.kinds if name in schema.foreign[kind]), None):
        is_sign = name in _SIGNS_OF_VINIFERA or name.startswith("Jumpjet")
        profiles = " or ".join(schema.profiles_with(kind, name))
        fix = f"if the mod runs on such a game, use --profile {profiles}"
        text = f"{subject} has no effect in this profile; {fix}"
        return Finding("vinifera-key", entry.place, text, is_sign, name)

    meant = guesses.meant(reading, name)
    same_letters = meant is not None and bare(meant) == bare(name)
    if not same_letters and (home := _home(index, reading, name)):
        text = f"{subject} has no effect here; {home[0]}"
        return Finding("misplaced-key", entry.place, text, home[1], name)
    if not meant:
        text = f"{subject} is not a key that the game reads, so it has no effect"
        return Finding("unknown-key", entry.place, text, in_tables=False, group=name)

    holder = index.holder(reading, meant)
    effect = "it has no effect"
    if holder and meant not in reading.section.entries and reading.section is holder.sections[-1]:
        key = index.rules.tables[holder.kind].keys[meant]
        effect = f"{meant} stays {in_ini_units(key, holder.values[meant])}"
    if same_letters:
        text = f"{subject} is not a key, as letter case and every mark count, so {effect}"
        return Finding("key-case", entry.place, f"{text}; write {meant}", bool(holder), name)
    text = f"{subject} is not a key, so {effect}; did you mean {meant}?"
    return Finding("unknown-key", entry.place, text, bool(holder), name)


def _for_armor(
    index: SectionIndex, reading: Reading, entry: Entry, prefix: str, armor: str
) -> Finding | None:
    """A warhead's `Modifier.heavy` and the like."""
    subject = f"[{entry.section}] {prefix}.{excerpt(armor)}"
    if not index.rules.inputs.profile.named_armors:
        if prefix == "Modifier":  # which is an error, and has a check of its own
            return None
        return Finding("vinifera-key", entry.place, f"{subject} {READ_WITHOUT_IT}", group=prefix)
    if any(step.source is entry for record in reading.records for step in record.history):
        cause = why_misread("float" if prefix == "Modifier" else "bool", entry.value)
        text = f"{subject}={excerpt(entry.value)} is misread: {cause}"
        return Finding("misread-value", entry.place, text, group=cause) if cause else None
    armors = index.rules.tables["armor"]
    if (known := armors.find(armor)) and (not known.mention or known.mention.file == entry.file):
        text = f"{subject}={excerpt(entry.value)} cannot be read, so it is ignored"
        return Finding("misread-value", entry.place, text)
    fix = "; list it in this file" if known else did_you_mean(armor, index.rules.armors())
    text = f"{subject} names no armor that exists by then, so it is lost{fix}"
    return Finding("unknown-key", entry.place, text, group=f"{prefix}.{armor}")


def _home(index: SectionIndex, reading: Reading, name: str) -> tuple[str, bool] | None:
    """Where the game does read a key of this name, and whether it would be in the tables there."""
    rules = index.rules

    def in_tables(found: Iterable[str]) -> bool:
        return any(kind in rules.tables and name in rules.tables[kind].keys for kind in found)

    if any(name in rules.schema.art[kind] for kind in reading.kinds):
        where = f"{name} comes from the art file, in the section that Image names"
        return where, in_tables(reading.kinds)
    homes = [
        kind
        for kind, keys in rules.schema.rules.items()
        if name in keys and keys[name].reader != "unread" and not keys[name].computed
    ]
    alike = [kind for kind in homes if (kind in kinds.FIXED) == (reading.kinds[0] in kinds.FIXED)]
    if not homes:
        return None
    return f"the game reads it in {_places(tuple(alike or homes))}", in_tables(alike or homes)


@cache
def _places(homes: tuple[str, ...]) -> str:
    names = [kinds.label(kind) for kind in homes[:4]]
    listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    return listed if homes[0] in kinds.FIXED else f"{listed} sections"


def _art_keys(index: SectionIndex) -> Iterator[Finding]:
    """Art sections also serve kinds that the schema lacks, so only a near miss is certain."""
    art = index.rules.schema.art
    known = {name for keys in art.values() for name in keys}
    by_bare = {kind: {bare(name): name for name in art[kind]} for kind in kinds.OBJECTS}
    tables = index.rules.tables
    loaded = {
        k: tuple(n for n, key in art[k].items() if n in tables[k].keys and not key.computed)
        for k in kinds.OBJECTS
    }
    for section, record in index.art_sections:
        for name in section.entries.keys() - known:
            same_letters = by_bare[record.kind].get(bare(name))
            meant = same_letters or _nearest_loaded(name, loaded[record.kind])
            if meant and not name.startswith(_COMMENT_MARKS):
                check = "key-case" if same_letters else "unknown-key"
                yield _art_finding(
                    check, section, name, meant, in_tables=meant in loaded[record.kind]
                )


_nearest_loaded = cache(nearest)


def _art_finding(
    check: str, section: Section, name: str, meant: str, *, in_tables: bool
) -> Finding:
    text = f"[{section.name}] {excerpt(name)} is not an art key, so it has no effect; write {meant}"
    if check == "key-case":
        text += ", as letter case and every mark count"
    return Finding(check, section.entries[name].place, text, in_tables, name)
