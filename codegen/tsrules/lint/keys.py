"""Checks on the names of keys."""

from collections.abc import Iterable, Iterator
from functools import cache

from ..ini.grammar import Entry, Section
from ..ini.parents import BASE_SECTION, INHERITS
from ..loading.display import in_ini_units
from ..schema import kinds
from ..spelling import bare, nearest
from .findings import Finding, excerpt
from .survey import Reading, Survey, is_map

_COMMENT_MARKS = ("//", "#", "'", "--", "/*", "\uff1b")
_VINIFERA_DAMAGE_KEYS = (
    *("CellSpread", "PercentAtMax", "InfantryModifier", "VehicleModifier", "AircraftModifier"),
    *("BuildingModifier", "DefenseModifier"),
)
_MAX_SUGGESTIONS = 500
"""A suggestion costs a pass over the schema, and nobody reads more than this many."""


def check_keys(survey: Survey) -> Iterator[Finding]:
    guesses = _Guesses(survey)
    inherited: dict[tuple[Entry, str], Finding] = {}
    for reading in survey.readings():
        keys = survey.keys(reading)
        for name, entry in reading.section.entries.items():
            if name not in keys:
                if finding := _unknown(survey, guesses, reading, name, entry):
                    inherited.setdefault((entry, name), finding)
            elif keys[name].reader == "unread" and not survey.tabled_only:
                text = (
                    f"[{entry.section}] {name} is in the retail files, but the game never reads it"
                )
                yield Finding("unread-key", entry.place, text, tabled=False, group=name)
    yield from inherited.values()
    yield from _art_keys(survey)


class _Guesses:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._known: dict[tuple[str, tuple[str, ...]], str | None] = {}

    def meant(self, reading: Reading, name: str) -> str | None:
        question = name, reading.kinds
        if question not in self._known:
            if len(self._known) == _MAX_SUGGESTIONS:
                return None
            keys = self._survey.keys(reading)
            real = [key.name for key in keys.values() if key.reader != "unread"]
            self._known[question] = nearest(name, real)
        return self._known[question]


def _unknown(
    survey: Survey, guesses: _Guesses, reading: Reading, name: str, entry: Entry
) -> Finding | None:
    if name in (BASE_SECTION, INHERITS, "+") or name.startswith(_COMMENT_MARKS):
        return None
    if "country" in reading.kinds and is_map(reading.layer):
        return None  # a map keeps its houses' own settings there
    subject = f"[{entry.section}] {excerpt(name)}"
    if "warhead" in reading.kinds and name.startswith("Modifier."):
        text = f"{subject} is Vinifera's, and the warhead is read without it; write Verses"
        return Finding("vinifera-armor", entry.place, text, group="Modifier")
    if "warhead" in reading.kinds and name in _VINIFERA_DAMAGE_KEYS:
        text = f"{subject} alters damage in Vinifera, and no figure here includes it"
        return Finding("vinifera-key", entry.place, text, group=name)

    meant = guesses.meant(reading, name)
    same_letters = meant is not None and bare(meant) == bare(name)
    if not same_letters and (home := _home(survey, reading, name)):
        text = f"{subject} has no effect here; {home[0]}"
        return Finding("misplaced-key", entry.place, text, home[1], name)
    if not meant:
        text = f"{subject} is not a key that the game reads, so it has no effect"
        return Finding("unknown-key", entry.place, text, tabled=False, group=name)

    holder = survey.holder(reading, meant)
    effect = "it has no effect"
    if holder and meant not in reading.section.entries and reading.section is holder.sections[-1]:
        key = survey.rules.tables[holder.kind].keys[meant]
        effect = f"{meant} stays {in_ini_units(key, holder.values[meant])}"
    if same_letters:
        text = f"{subject} is not a key, as letter case and every mark count, so {effect}"
        return Finding("key-case", entry.place, f"{text}; write {meant}", bool(holder), name)
    text = f"{subject} is not a key, so {effect}; did you mean {meant}?"
    return Finding("unknown-key", entry.place, text, bool(holder), name)


def _home(survey: Survey, reading: Reading, name: str) -> tuple[str, bool] | None:
    """Where the game does read a key of this name, and whether it would be tabled there."""
    rules = survey.rules

    def tabled(found: Iterable[str]) -> bool:
        return any(kind in rules.tables and name in rules.tables[kind].keys for kind in found)

    if any(name in rules.schema.art[kind] for kind in reading.kinds):
        where = f"{name} comes from the art file, in the section that Image names"
        return where, tabled(reading.kinds)
    homes = [
        kind
        for kind, keys in rules.schema.rules.items()
        if name in keys and keys[name].reader != "unread" and not keys[name].computed
    ]
    alike = [kind for kind in homes if (kind in kinds.FIXED) == (reading.kinds[0] in kinds.FIXED)]
    if not homes:
        return None
    return f"the game reads it in {_places(tuple(alike or homes))}", tabled(alike or homes)


@cache
def _places(homes: tuple[str, ...]) -> str:
    names = [kinds.label(kind) for kind in homes[:4]]
    listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    return listed if homes[0] in kinds.FIXED else f"{listed} sections"


def _art_keys(survey: Survey) -> Iterator[Finding]:
    """Art sections also serve kinds that the schema lacks, so only a near miss is certain."""
    art = survey.rules.schema.art
    known = {name for keys in art.values() for name in keys}
    by_bare = {kind: {bare(name): name for name in art[kind]} for kind in kinds.OBJECTS}
    loaded = {k: tuple(art[k].keys() & survey.rules.tables[k].keys) for k in kinds.OBJECTS}
    for section, record in survey.art_sections:
        for name in section.entries.keys() - known:
            same_letters = by_bare[record.kind].get(bare(name))
            meant = same_letters or _tabled_near(name, loaded[record.kind])
            if meant and not name.startswith(_COMMENT_MARKS):
                check = "key-case" if same_letters else "unknown-key"
                yield _art_finding(check, section, name, meant, tabled=meant in loaded[record.kind])


_tabled_near = cache(nearest)


def _art_finding(check: str, section: Section, name: str, meant: str, *, tabled: bool) -> Finding:
    text = f"[{section.name}] {excerpt(name)} is not an art key, so it has no effect; write {meant}"
    if check == "key-case":
        text += ", as letter case and every mark count"
    return Finding(check, section.entries[name].place, text, tabled, name)
