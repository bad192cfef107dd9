"""Checks on what the layers add up to."""

from collections.abc import Iterator
from itertools import pairwise

from ..errors import Place
from ..ini.grammar import Entry, Section
from ..loading.display import in_ini_units
from ..loading.model import Cause, Record, Step
from ..schema import kinds
from .findings import Finding
from .survey import Survey


def check_layering(survey: Survey) -> Iterator[Finding]:
    rules = survey.rules
    for record in survey.records:
        if len(record.sections) > 1 or record.id == "155mm":
            yield from _replaced_values(survey, record)
    yield from _zero_rof(survey)

    start = Place(rules.inputs.rules[0], 1)
    if not rules.inputs.art:
        text = "no art file was given, so Voxel and Crawls are unknown and hold their defaults"
        yield Finding("no-art", start, f"{text}; add one with --art")
    for level in rules.tables["difficulty"].records:
        if rules.inputs.profile == "opents" and not level.sections:
            text = f"no file has [{level.id}]: its multipliers are 1 here, but 0 in the engine"
            yield Finding("missing-difficulty", start, f"{text}; add the section")


def _replaced_values(survey: Survey, record: Record) -> Iterator[Finding]:
    """Written values that the game replaces by itself."""
    for name in {s.key for s in record.history if s.cause in (Cause.RESET, Cause.OVERRIDDEN)}:
        key = survey.rules.tables[record.kind].keys[name]
        for before, step in pairwise(record.steps(name)):
            if before.cause is not Cause.WRITTEN or before.value == step.value:
                continue
            old, new = in_ini_units(key, before.value), in_ini_units(key, step.value)
            if step.cause is Cause.OVERRIDDEN:
                text = (
                    f"[{record.id}] {name}={old} is overridden to {new} outside campaigns in the "
                    "manual profile; rename the weapon, or use the opents profile"
                )
                yield Finding("overridden-value", before.source.place, text)
            elif step.cause is Cause.RESET and _omits(step, name):
                text = (
                    f"[{record.id}] leaves out {name}, which resets it from {old} "
                    f"({before.source.place}) to {new}; repeat the key here"
                )
                yield Finding("lost-value", step.source.place, text)


def _omits(step: Step, name: str) -> bool:
    return isinstance(step.source, Section) and name not in step.source.entries


def _zero_rof(survey: Survey) -> Iterator[Finding]:
    users: dict[Record, str] = {}
    for record in survey.records:
        for slot in ("Primary", "Elite") if record.kind in kinds.OBJECTS else ():
            weapon = record.values[slot]
            if weapon and weapon.sections and weapon.values["ROF"] == 0:
                users.setdefault(weapon, f"{record.id}'s {slot}")
    for weapon, user in users.items():
        written = any(isinstance(step.source, Entry) for step in weapon.steps("ROF"))
        text = (
            f"[{weapon.id}] {'has ROF 0' if written else 'has no ROF, so it is 0'}, and the game "
            f"divides by it, as it is {user}; give it an ROF"
        )
        yield Finding("zero-rof", weapon.place("ROF") or weapon.sections[-1].place, text)
