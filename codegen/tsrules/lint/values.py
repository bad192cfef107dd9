"""Checks on the values of keys."""

from collections.abc import Iterator

from ..ini.sections import Entry, entries_of
from ..loading.display import in_ini_units
from ..loading.model import Cause, Record
from ..schema import kinds
from ..schema.keys import Key
from ..schema.numerals import UnspecifiedError
from ..schema.profiles import Profile
from ..schema.readers import KEEP, is_none
from ..spelling import did_you_mean
from ..text import folded, items
from .findings import Finding, excerpt
from .section_index import SectionIndex
from .text_keys import cut_text, unknown_name
from .value_checks import why_misread


def check_values(index: SectionIndex) -> Iterator[Finding]:
    profile = index.rules.inputs.profile
    armors = tuple(index.rules.armors()) if profile.named_armors else ()
    checked: set[tuple[Entry, str]] = set()  # an inherited entry stands in many sections

    def check(key: Key, entry: Entry, holder: Record | None) -> Iterator[Finding]:
        if (entry, key.reader) not in checked:
            checked.add((entry, key.reader))
            yield from _entry(key, entry, holder, profile, armors)

    def is_suspect(key: Key, entry: Entry) -> bool:
        is_text = (
            key.reader in ("text", "armor")
            or len(entry.value) > 15
            or key.name == "HasPlayerNormal"
        )
        return bool(is_text or entry.replaces or why_misread(key.reader, entry.value, armors))

    for reading in index.readings():
        keys = index.keys(reading)
        loaded = index.loaded_keys(reading) if index.tables_only else keys
        for name, entry in reading.section.entries.items():
            if name in loaded and is_suspect(keys[name], entry):
                yield from check(keys[name], entry, index.holder(reading, name))
    for section, record in index.art_sections:
        keys = index.rules.schema.art[record.kind]
        for name in keys.keys() & section.entries.keys():
            holder = record if name in record.values else None
            if holder or not index.tables_only:
                yield from check(keys[name], section.entries[name], holder)
    yield from _empty_values(index)
    yield from _registries(index)
    yield from _owners(index)


def _entry(
    key: Key, entry: Entry, holder: Record | None, profile: Profile, armors: tuple[str, ...]
) -> Iterator[Finding]:
    if key.reader != "unread" and entry.replaces and not _read_alike(key, entry, entry.replaces):
        yield from _duplicate(key.written, entry, "so that value is lost", in_tables=bool(holder))
    subject = f"[{entry.section}] {key.written}={excerpt(entry.value)}"
    reader = "armor" if key.name == "BaseArmor" else key.reader
    cause = why_misread(reader, entry.value, armors)
    if armors and reader == "armor" and holder and not cause and entry.value != kinds.ARMORS[0]:
        is_early = any(s.source is entry and s.value != entry.value for s in holder.steps(key.name))
        cause = "only a later file lists that armor" if is_early else ""
    if cause:
        text = f"{subject} {_effect(key, entry, holder, cause)}"
        yield Finding("misread-value", entry.place, text, bool(holder), f"{key.name}: {cause}")
    elif effect := unknown_name(key, entry.value):
        group = f"{key.name}={entry.value}"
        yield Finding("misread-value", entry.place, f"{subject} {effect}", bool(holder), group)
    elif effect := cut_text(key, entry.value, profile):
        yield Finding("cut-text", entry.place, f"{subject} {effect}", bool(holder), key.name)
    if key.name == "HasPlayerNormal" and key.read(entry.value, False) is True:
        text = f"{subject} gives a human [PlayerNormal], and every figure here takes [Normal]"
        yield Finding("not-modelled", entry.place, text, in_tables=False)


def _read_alike(key: Key, entry: Entry, other: Entry) -> bool:
    try:
        values = [
            key.read(each.value, key.stored_default()) for each in (entry, other) if each.value
        ]
    except UnspecifiedError:
        return False
    if key.target:
        return len({folded(repr(value)) for value in values}) == 1
    return values.count(values[0]) == len(values)


def _effect(key: Key, entry: Entry, holder: Record | None, cause: str) -> str:
    steps = [step for step in holder.steps(key.name) if step.source is entry] if holder else []
    try:
        value = steps[0].value if steps else key.read(entry.value, key.stored_default())
    except UnspecifiedError as error:
        return str(error)
    if value is KEEP:
        return f"is ignored: {cause}"
    verb = "is ignored, leaving" if steps and steps[0].cause is Cause.IGNORED else "is read as"
    return f"{verb} {excerpt(in_ini_units(key, value))}: {cause}"


def _duplicate(name: str, entry: Entry, effect: str, *, in_tables: bool) -> Iterator[Finding]:
    """A value that another file's replaces is what BasedOn, includes and art layers are for."""
    earlier = entry.replaces
    if earlier and earlier.file == entry.file and earlier.value:
        text = (
            f"[{entry.section}] {excerpt(name)}={excerpt(entry.value)} has the same key as line "
            f"{earlier.line} ({excerpt(earlier.value)}), {effect}; keep one"
        )
        yield Finding("duplicate-key", entry.place, text, in_tables, name)


def _empty_values(index: SectionIndex) -> Iterator[Finding]:
    """Silent where a dialect lets the empty value cancel one, or there is nothing to clear."""
    layers = index.rules.layers
    for number, layer in enumerate(index.layers, len(layers) - len(index.layers)):
        for section, name, blank in layer.blanks:
            before = (other.sections.get(section) for other in reversed(layers[:number]))
            written = (index.reading(layer, s) for s in before if s and name in s.entries)
            earlier = next(filter(None, written), None)
            key = index.keys(earlier).get(name) if earlier else None
            own = (
                index.reading(layer, layer.sections[section]) if section in layer.sections else None
            )
            is_of_house = name in ("Color", "Side") and own and index.is_house(own)
            if earlier and key and not blank.replaces and not is_of_house:
                fix = "write none" if key.target or key.reader == "abilities" else "give it a value"
                kept = earlier.section.entries[name].place
                text = f"[{section}] {name}= clears nothing, so {kept} still holds; {fix}"
                in_tables = bool(index.holder(earlier, name))
                yield Finding("empty-value", blank.place, text, in_tables, name)


def _registries(index: SectionIndex) -> Iterator[Finding]:
    is_1999 = index.rules.inputs.profile.engine == "original"
    for layer in index.layers:
        for name, kind in kinds.REGISTRIES.items():
            entries = entries_of(layer.sections, name)
            listed = {entry.value for entry in entries.values()}
            for key, entry in entries.items():
                if is_1999 and kind == "tiberium" and len(entry.value) > 23:
                    text = f"[{name}] {excerpt(entry.value)} is cut to 23 bytes; shorten it"
                    yield Finding("cut-text", entry.place, text, in_tables=False)
                if entry.replaces and entry.replaces.value not in listed:
                    effect = "which drops that type from the list"
                    yield from _duplicate(key, entry, effect, in_tables=kind in kinds.TABLES)


def _owners(index: SectionIndex) -> Iterator[Finding]:
    countries = index.rules.tables["country"]
    known = [country.id for country in countries.records[:100]]
    reported: dict[str, str] = {}
    for reading in index.readings():
        entry = reading.section.entries.get("Owner")
        if entry and index.holder(reading, "Owner") and not why_misread("owners", entry.value):
            for name in items(entry.value):
                if not countries.find(name) and not is_none(name):
                    if name not in reported:
                        reported[name] = did_you_mean(name, known) or "; add it there, or remove it"
                    text = (
                        f"[{entry.section}] Owner names {excerpt(name)}, which is not in [Houses]"
                    )
                    yield Finding("unknown-country", entry.place, text + reported[name], group=name)
