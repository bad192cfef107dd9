"""Finds every difference between two rule sets: in their text, their values and their lists."""

from collections.abc import Iterator
from typing import NamedTuple

from ..ini.layers import DIALECT_SECTIONS, Layer
from ..ini.sections import Entry, entries_of
from ..loading.display import in_ini_units, shown
from ..loading.model import Cause, Record, RuleSet
from ..schema import kinds
from ..schema.keys import Key
from ..schema.map_sections import MAP_SECTIONS
from ..schema.numerals import UnspecifiedError
from ..schema.readers import KEEP, is_none
from ..text import counted, folded

UNSET = "not set"
_MOVES_LISTED = 12

Written = dict[str, dict[str, Entry]]
"""The last word on each key, by section."""


class Change(NamedTuple):
    section: str
    key: str
    """Empty for a change to the section as a whole."""
    before: str
    after: str
    remark: str = ""
    in_art: bool = False


def changes(rules: RuleSet, baseline: RuleSet) -> list[Change]:
    now, then = _written(rules.layers), _written(baseline.layers)
    found = list(_lists(rules, baseline))
    found += _written_changes(rules, baseline, now, then, in_art=False)
    found += _written_changes(
        rules, baseline, _written([rules.art]), _written([baseline.art]), in_art=True
    )
    listed = {(change.section, change.key) for change in found}
    return found + [c for c in _stored_changes(rules, baseline) if (c.section, c.key) not in listed]


def _written(layers: list[Layer]) -> Written:
    merged: Written = {}
    for layer in layers:
        for name, section in layer.sections.items():
            if name not in kinds.LISTS and name not in DIALECT_SECTIONS:
                merged[name] = merged.get(name, {}) | section.entries
    return merged


def _readers(rules: RuleSet, section: str) -> list[Record]:
    return [r for table in rules.tables.values() if (r := table.find(section)) and r.id == section]


def _means_the_same(keys: list[Key], old: str, new: str) -> bool:
    """As `true` and `yes` do."""
    try:
        values = [[key.read(text, key.stored_default()) for key in keys] for text in (old, new)]
    except UnspecifiedError:
        return False
    return bool(keys) and KEEP not in values[0] and repr(values[0]) == repr(values[1])


def _written_changes(
    rules: RuleSet, baseline: RuleSet, now: Written, then: Written, *, in_art: bool
) -> Iterator[Change]:
    for name in now | then:
        entries = now.get(name, {})
        new = {key: entry.value for key, entry in entries.items()}
        old = {key: entry.value for key, entry in then.get(name, {}).items()}
        keys = [key for key in new | old if old.get(key) != new.get(key)]
        if len(keys) > 3 and name in MAP_SECTIONS:
            yield Change(name, "", "", f"{counted(len(keys), 'line')} changed")
            continue
        records = _readers(rules, name) if keys and not in_art else []
        earlier = _readers(baseline, name) if keys and not in_art else []
        for key in keys:
            known = [k for record in records if (k := rules.schema.rules[record.kind].get(key))]
            if key in old and key in new and _means_the_same(known, old[key], new[key]):
                continue
            before = old.get(key) or _unset(baseline, earlier, key)
            after = new.get(key) or _unset(rules, records, key)
            remark = _remark(rules, records, key, entries.get(key))
            yield Change(name, key, before, after, remark, in_art)


def _unset(rules: RuleSet, records: list[Record], key: str) -> str:
    """With the value that the game then has, if it is loaded."""
    record = next((record for record in records if key in record.values and record.sections), None)
    return f"{UNSET} ({_stored(rules, record, key)})" if record else UNSET


def _stored(rules: RuleSet, record: Record, key: str) -> str:
    return in_ini_units(rules.tables[record.kind].keys[key], record.values[key])


def _remark(rules: RuleSet, records: list[Record], key: str, entry: Entry | None) -> str:
    """How the game's value differs from the written one, if it does."""
    for record in records if entry else ():
        if key in record.values:
            steps = record.steps(key)
            stored = _stored(rules, record, key)
            if steps and steps[-1].cause in (Cause.OVERRIDDEN, Cause.RESET):
                is_reset = steps[-1].cause is Cause.RESET
                return f"{'reset by a later section' if is_reset else 'overridden'} to {stored}"
            if not record.sections:
                return "never read"
    return ""


def _stored_changes(rules: RuleSet, baseline: RuleSet) -> Iterator[Change]:
    """Those that follow from another change, as when a section without `Verses` resets them."""
    for record in rules.records():
        if not (old := baseline.tables[record.kind].find(record.id)):
            continue
        keys = rules.tables[record.kind].keys
        for name, value in record.values.items():
            if old.values[name] is not value and name != "EngineSpeed":
                exact = [shown(keys[name], each) for each in (old.values[name], value)]
                if folded(exact[0]) != folded(exact[1]):
                    plain = [in_ini_units(keys[name], each) for each in (old.values[name], value)]
                    before, after = exact if plain[0] == plain[1] else plain
                    yield Change(record.id, name, before, after, "follows from another change")


def _ids(rules: RuleSet, kind: str, registry: str) -> list[str]:
    if kind in rules.tables and (kind != "armor" or rules.inputs.profile.named_armors):
        return [record.id for record in rules.tables[kind].records]
    names = (
        e.value for layer in rules.layers for e in entries_of(layer.sections, registry).values()
    )
    return list({folded(name): name for name in names if not is_none(name)}.values())


def _lists(rules: RuleSet, baseline: RuleSet) -> Iterator[Change]:
    """New and removed types, and moved indices, which missions and saved games go by."""
    for registry, kind in (kinds.LISTS | {"Projectiles": "projectile"}).items():
        now, then = (
            {folded(name): (at, name) for at, name in enumerate(_ids(side, kind, registry))}
            for side in (rules, baseline)
        )
        for what, side, other in (("new", now, then), ("removed", then, now)):
            names = (name for key, (_, name) in side.items() if key not in other)
            yield from (Change(name, "", "", f"{what} {kind}") for name in names)
        moved = [
            f"{name} {then[key][0]} to {at}"
            for key, (at, name) in now.items()
            if key in then and then[key][0] != at
        ]
        if moved:
            more = f" and {len(moved) - _MOVES_LISTED} more" if moved[_MOVES_LISTED:] else ""
            listed = ", ".join(moved[:_MOVES_LISTED]) + more
            text = f"index moved for {counted(len(moved), kind + ' type')}: {listed}"
            yield Change(registry, "", "", text)
