"""Checks on what the layers add up to."""

from collections.abc import Iterator
from itertools import pairwise

from ..errors import Place
from ..ini.sections import Entry, Section
from ..loading.display import in_ini_units
from ..loading.model import Cause, Record, Step
from ..schema import kinds
from ..schema.keys import Key
from .findings import Finding
from .section_index import SectionIndex


def check_layering(index: SectionIndex) -> Iterator[Finding]:
    rules = index.rules
    overridden = {override.id.upper() for override in rules.inputs.profile.overrides}
    for record in index.records:
        if len(record.sections) > 1 or record.id.upper() in overridden:
            yield from _replaced_values(index, record)
    if rules.inputs.profile.engine == "opents":  # the 1999 game divides reals there, and survives
        yield from _zero_rof(index)
    if len(maps := [layer.files[0].path for layer in rules.layers if layer.is_map]) > 1:
        text = (
            f"this map is applied on top of {maps[-2]}; to take each alone, give them after --each"
        )
        yield Finding("several-maps", Place(maps[-1], 1), text)

    start = Place(rules.inputs.rules[0], 1)
    if not rules.inputs.art:
        text = "no art file was given, so Voxel and Crawls are unknown and hold their defaults"
        yield Finding("no-art", start, f"{text}; add one with --art")
    for level in rules.tables["difficulty"].records:
        if rules.inputs.profile.needs_difficulties and not level.sections:
            text = f"no file has [{level.id}]: its multipliers are 1 here, but 0 in the engine"
            yield Finding("missing-difficulty", start, f"{text}; add the section")


def _replaced_values(index: SectionIndex, record: Record) -> Iterator[Finding]:
    """Written values that the game replaces by itself."""
    for name in {s.key for s in record.history if s.cause in (Cause.RESET, Cause.OVERRIDDEN)}:
        key = index.rules.tables[record.kind].keys[name]
        for before, step in pairwise(record.steps(name)):
            if before.cause is not Cause.WRITTEN or before.value == step.value:
                continue
            old, new = in_ini_units(key, before.value), in_ini_units(key, step.value)
            if step.cause is Cause.OVERRIDDEN:
                text = (
                    f"[{record.id}] {name}={old} is overridden to {new} "
                    f"{_why_overridden(index, before)}"
                )
                yield Finding("overridden-value", before.source.place, text)
            elif step.cause is Cause.RESET and _omits(step, key):
                text = (
                    f"[{record.id}] leaves out {name}, which resets it from {old} "
                    f"({before.source.place}) to {new}; repeat the key here"
                )
                yield Finding("lost-value", step.source.place, text)


def _why_overridden(index: SectionIndex, written: Step) -> str:
    profile = index.rules.inputs.profile
    if not any(override.skirmish_only for override in profile.overrides):
        return f"in the {profile.name} profile, for any type of this ID; rename the type"
    file = written.source.place.file
    in_map = any(layer.is_map and layer.files[0].path == file for layer in index.rules.layers)
    fix = (
        "for a mission, add --campaign"
        if in_map
        else "rename the weapon, or use the profile of the game that you play"
    )
    return f"outside campaigns in the {profile.name} profile; {fix}"


def _omits(step: Step, key: Key) -> bool:
    """An art key is read again from the art, so no rules section can leave it out."""
    section = step.source
    return not key.art and isinstance(section, Section) and key.written not in section.entries


def _zero_rof(index: SectionIndex) -> Iterator[Finding]:
    users: dict[Record, str] = {}
    for record in index.records:
        for slot in ("Primary", "Elite") if record.kind in kinds.OBJECTS else ():
            weapon = record.values[slot]
            shot = weapon.values["Projectile"] if weapon and weapon.values["ROF"] == 0 else None
            if shot and (shot.values["AA"] or shot.values["AG"]):
                users.setdefault(weapon, f"{record.id}'s {slot}")
    for weapon, user in users.items():
        written = any(isinstance(step.source, Entry) for step in weapon.steps("ROF"))
        text = (
            f"[{weapon.id}] {'has ROF 0' if written else 'has no ROF, so it is 0'}, and OpenTS "
            f"divides by it and crashes, as it is {user}; give it an ROF"
        )
        yield Finding("zero-rof", weapon.place("ROF") or weapon.sections[-1].place, text)
