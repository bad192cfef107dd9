"""Checks on the values of keys."""

from collections.abc import Iterator

from ..ini.grammar import Entry
from ..loading.display import in_ini_units
from ..loading.model import Cause, Record
from ..schema import kinds
from ..schema.keys import Key
from ..schema.numerals import UnspecifiedError
from ..schema.readers import KEEP, is_none
from ..spelling import did_you_mean
from ..text import items
from .doubts import doubt
from .findings import Finding, excerpt
from .survey import Survey


def check_values(survey: Survey) -> Iterator[Finding]:
    for reading in survey.readings():
        keys = survey.keys(reading)
        loaded = survey.loaded_keys(reading) if survey.tabled_only else keys
        for name, entry in reading.section.entries.items():
            if name in loaded and (entry.replaces or doubt(keys[name].reader, entry.value)):
                yield from _entry(keys[name], entry, survey.holder(reading, name))
    for section, record in survey.art_sections:
        keys = survey.rules.schema.art[record.kind]
        for name in keys.keys() & section.entries.keys():
            holder = record if name in record.values else None
            if holder or not survey.tabled_only:
                yield from _entry(keys[name], section.entries[name], holder)
    yield from _empty_values(survey)
    yield from _registries(survey)
    yield from _owners(survey)


def _entry(key: Key, entry: Entry, holder: Record | None) -> Iterator[Finding]:
    if key.reader != "unread":
        yield from _duplicate(key.name, entry, "so the earlier value is lost", tabled=bool(holder))
    if cause := doubt(key.reader, entry.value):
        subject = f"[{entry.section}] {key.name}={excerpt(entry.value)}"
        text = f"{subject} {_effect(key, entry, holder)}: {cause}"
        yield Finding("misread-value", entry.place, text, bool(holder), f"{key.name}: {cause}")


def _effect(key: Key, entry: Entry, holder: Record | None) -> str:
    steps = [step for step in holder.steps(key.name) if step.source is entry] if holder else []
    if steps:
        value, kept = steps[0].value, steps[0].cause is Cause.IGNORED
        return (
            f"{'is ignored, leaving' if kept else 'is read as'} {excerpt(in_ini_units(key, value))}"
        )
    try:
        value = key.read(entry.value, key.stored_default())
    except UnspecifiedError as error:
        return str(error)
    return "is ignored" if value is KEEP else f"is read as {excerpt(in_ini_units(key, value))}"


def _duplicate(name: str, entry: Entry, effect: str, *, tabled: bool) -> Iterator[Finding]:
    """A value that another file's replaces is what BasedOn, includes and art layers are for."""
    earlier = entry.replaces
    if earlier and earlier.file == entry.file and earlier.value:
        text = (
            f"[{entry.section}] {excerpt(name)}={excerpt(entry.value)} repeats the key of line "
            f"{earlier.line} ({excerpt(earlier.value)}), {effect}; keep one"
        )
        yield Finding("duplicate-key", entry.place, text, tabled, name)


def _empty_values(survey: Survey) -> Iterator[Finding]:
    """Silent where a dialect lets the empty value cancel one, or there is nothing to clear."""
    readings = {reading.section: reading for reading in survey.read}
    layers = survey.rules.layers
    for number, layer in enumerate(layers):
        for section, name, blank in layer.blanks:
            before = (other.sections.get(section) for other in reversed(layers[:number]))
            earlier = next((s for s in before if s in readings and s and name in s.entries), None)
            key = survey.keys(readings[earlier]).get(name) if earlier else None
            if earlier and key and not blank.replaces:
                mend = (
                    "write none" if key.target or key.reader == "abilities" else "give it a value"
                )
                kept = earlier.entries[name].place
                text = f"[{section}] {name}= clears nothing, so {kept} still holds; {mend}"
                tabled = bool(survey.holder(readings[earlier], name))
                yield Finding("empty-value", blank.place, text, tabled, name)


def _registries(survey: Survey) -> Iterator[Finding]:
    for layer in survey.rules.layers:
        for name, kind in kinds.REGISTRIES.items():
            entries = layer.sections[name].entries if name in layer.sections else {}
            listed = {entry.value for entry in entries.values()}
            for key, entry in entries.items():
                if entry.replaces and entry.replaces.value not in listed:
                    effect = "which drops that type from the list"
                    yield from _duplicate(key, entry, effect, tabled=kind in kinds.TABLES)


def _owners(survey: Survey) -> Iterator[Finding]:
    countries = survey.rules.tables["country"]
    known = [country.id for country in countries.records[:100]]
    reported: dict[str, str] = {}
    for reading in survey.readings():
        entry = reading.section.entries.get("Owner")
        if entry and survey.holder(reading, "Owner") and not doubt("owners", entry.value):
            for name in items(entry.value):
                if not countries.find(name) and not is_none(name):
                    if name not in reported:
                        reported[name] = did_you_mean(name, known) or "; add it there, or remove it"
                    text = (
                        f"[{entry.section}] Owner names {excerpt(name)}, which is not in [Houses]"
                    )
                    yield Finding("unknown-country", entry.place, text + reported[name], group=name)
