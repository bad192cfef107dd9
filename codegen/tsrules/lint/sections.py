"""Checks that types and sections find each other."""

from collections import defaultdict
from collections.abc import Iterator

from ..ini.layers import DIALECT_SECTIONS, Layer
from ..ini.parents import BASE_SECTION, INHERITS, parent_names
from ..ini.sections import Section
from ..loading.model import Record
from ..schema import kinds
from ..schema.records import FIELDS
from ..spelling import bare, did_you_mean, nearest
from .findings import Finding, excerpt
from .section_index import SectionIndex
from .value_checks import stray_marks

_BUILT_IN_NAMES = (*kinds.REGISTRIES, *kinds.FIXED, *kinds.DIFFICULTIES, *kinds.LANDS)
_NOT_CHECKED = (
    *("Colors", "Sides", "VariableNames", "Digest", "AIGenerals", "PrerequisiteGroups"),
    *("SPHouses", "AINormal"),  # read by CnCNet's patches
    *DIALECT_SECTIONS,
)
_MAX_SUGGESTIONS = 50

_HOW_TO_USE = {
    "weapon": "give it to an object, or list it in [Weapons]",
    "projectile": "give it to a weapon",
    "warhead": "give it to a weapon, or list it in [Warheads]",
    "country": "list it in [Houses]",
    "object": "list it in [VehicleTypes], [InfantryTypes], [AircraftTypes] or [BuildingTypes]",
}


def _loosely(name: str) -> str:
    """Keeps punctuation, which tells real IDs apart, and drops what is only a slip of typing."""
    if name.isalnum():
        return name.casefold()
    return "".join(c for c in name.casefold() if c.isprintable() and c not in " \"'")


def check_sections(index: SectionIndex) -> Iterator[Finding]:
    by_name: dict[str, list[Record]] = defaultdict(list)
    for record in index.records:
        by_name[_loosely(record.id)].append(record)
    parents = {
        name
        for layer in index.layers
        for section in layer.sections.values()
        for key in (BASE_SECTION, INHERITS)
        if key in section.entries
        for name in parent_names(section, key)
    }
    explained: set[Record] = set()
    orphans: list[str] = []
    for layer, section in index.unread:
        if section.name in _NOT_CHECKED:
            continue
        if records := by_name.get(_loosely(section.name)):
            explained.update(records)
            if section.name not in parents:
                yield _missed(records, section)
        elif section.name not in parents:
            orphans.append(section.name)
            yield from _orphan(index, layer, section)
    yield from _without_section(index, explained, orphans)
    yield from _art_case(index)


def _missed(records: list[Record], section: Section) -> Finding:
    """A section that a type of much the same name does not read."""
    exact = next((record for record in records if record.id == section.name), None)
    if exact and exact.mention:
        registry = next((n for n, kind in kinds.REGISTRIES.items() if kind == exact.kind), None)
        fix = f"list it in this file's [{registry}]" if registry else "name it in this file"
        text = (
            f"[{section.name}] is never read, as the game creates the {exact.kind} only "
            f"afterwards, at {exact.mention.place}; {fix}"
        )
        return Finding("late-type", section.place, text)
    record = records[0]
    owner = f"[{record.id}]"
    if record.mention:
        owner = f"the {record.kind} {record.id} ({record.mention.place})"
    return _differs(section, owner, in_tables=True)


def _differs(section: Section, owner: str, *, in_tables: bool) -> Finding:
    text = f"[{section.name}] is never read: it differs from {owner} in letter case or stray marks"
    return Finding("section-case", section.place, f"{text}; spell them alike", in_tables)


def _orphan(index: SectionIndex, layer: Layer, section: Section) -> Iterator[Finding]:
    name = section.name
    listed = all(key.isdigit() for key in section.entries)
    for registry, kind in kinds.REGISTRIES.items():
        if bare(registry) == bare(name):
            yield _differs(section, f"[{registry}]", in_tables=kind in kinds.TABLES)
            return
    if listed and not layer.is_map and (meant := nearest(name, kinds.REGISTRIES)):
        text = f"[{name}] is not a list that the game reads; did you mean [{meant}]?"
        yield Finding("unused-section", section.place, text)
    elif likeliest := _looks_like(index, section):
        family = "object" if likeliest in kinds.OBJECTS else likeliest
        fix = _HOW_TO_USE.get(family)
        text = f"[{excerpt(name)}] is never read, as no {family} has that name; {fix}"
        if not fix:
            text = f"[{excerpt(name)}] is not a section that the game reads"
            text += did_you_mean(name, _BUILT_IN_NAMES)
        yield Finding("unused-section", section.place, text, group=fix or "")


def _looks_like(index: SectionIndex, section: Section) -> str | None:
    """The kind in the tables whose keys make up most of the section, if there is one."""
    written = section.entries.keys() - {"Name", "Image"}
    schema = index.rules.schema.rules
    matches = {kind: len(written & schema[kind].keys()) for kind in schema}
    best = max(matches, key=matches.__getitem__)
    is_in_tables = best in (*kinds.MAIN, *kinds.FIXED) and FIELDS[best]
    return best if is_in_tables and matches[best] * 2 > len(written) else None


def _without_section(
    index: SectionIndex, explained: set[Record], orphans: list[str]
) -> Iterator[Finding]:
    suggestions = 0
    headers = {name for layer in index.rules.layers for f in layer.files for name in f.sections}
    for record in index.records:
        mention = record.mention
        if mention and record.name_as_written != record.id:
            text = (
                f"{excerpt(record.name_as_written)} is cut to the 24 bytes {record.id}, and each "
                f"mention makes another {record.kind}; shorten it"
            )
            yield Finding("long-id", mention.place, text, group=record.id)
        elif mention and not record.sections and record not in explained:
            suggestions += 1
            meant = nearest(record.id, orphans[:500]) if suggestions <= _MAX_SUGGESTIONS else None
            fix = f"did you mean {meant}?" if meant else "add the section, or remove the name"
            if record.id in headers:
                fix = "a header with no key under it does not count"
            if "," in record.id:
                fix = "the key takes one name, not a list"
            text = f"the {record.kind} {record.id} has no section, so it keeps every default"
            text += f"; {stray_marks(record.id) or fix}"
            in_list = mention.section in kinds.REGISTRIES and not meant
            yield Finding("missing-section", mention.place, text, True, in_list * mention.section)


def _art_case(index: SectionIndex) -> Iterator[Finding]:
    art = index.rules.art.sections
    lacking = [r for r in index.rules.objects() if r.sections and r.values["Image"] not in art]
    by_name = {_loosely(name): section for name, section in art.items()} if lacking else {}
    for record in lacking:
        image = record.values["Image"]
        if section := by_name.get(_loosely(image)):
            text = (
                f"[{record.id}] finds no art under {image}, which differs from "
                f"[{section.name}] ({section.place}) in letter case or stray marks"
            )
            place = record.place("Image") or section.place
            yield Finding("section-case", place, f"{text}; spell them alike")
