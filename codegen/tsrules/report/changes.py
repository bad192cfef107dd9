"""What differs from the baseline: written values, and the figures that moved."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

from ..loading.display import in_ini_units, shown
from ..loading.model import Record, RuleSet
from ..schema import kinds
from .figures import Figure, Figures, number_of, objects, text_of

_BIGGEST_HIT_CHANGES = 20

Identity = tuple[str, str]


class Change(NamedTuple):
    label: str
    before: str
    after: str
    percent: int | None = None


class ChangedType(NamedTuple):
    record: Record
    status: str
    """"new", "removed" or nothing."""
    changes: list[Change]


class Changes(NamedTuple):
    written: list[ChangedType]
    moved: list[ChangedType]
    hits: list[Change]
    """The largest among the `changed_hits`."""
    changed_hits: int


def identity(record: Record) -> Identity:
    return record.kind, record.id.lower()


def _records(rules: RuleSet) -> dict[Identity, Record]:
    listed = (*kinds.FIXED, *kinds.TABLES, *(kind for kind in kinds.HELPERS if kind != "anim"))
    return {identity(record): record for kind in listed for record in rules.tables[kind].records}


def _values(rules: RuleSet, record: Record) -> dict[str, tuple[str, str]]:
    """Each key as people read it, and exactly. A key that is not loaded is as last written."""
    keys, known = rules.tables[record.kind].keys, rules.schema.rules[record.kind]
    values = {
        name: (entry.value, entry.value.lower())
        for section in record.sections
        for name, entry in section.entries.items()
        if name in known and known[name].reader != "unread"
    }
    for name, value in record.values.items():
        if not keys[name].computed:
            values[name] = in_ini_units(keys[name], value), shown(keys[name], value)
    return values


def _written(rules: RuleSet, baseline: RuleSet) -> Iterator[ChangedType]:
    now, then = _records(rules), _records(baseline)
    unset = ("default", "")
    for key, record in now.items():
        if key not in then:
            yield ChangedType(record, "new", [])
            continue
        old, new = _values(baseline, then[key]), _values(rules, record)
        changes = []
        for name in old | new:
            before, after = old.get(name, unset), new.get(name, unset)
            if before[1] != after[1]:
                exact = before[0] == after[0]
                changes.append(Change(name, before[exact], after[exact]))
        if changes:
            yield ChangedType(record, "", changes)
    yield from (
        ChangedType(record, "removed", []) for key, record in then.items() if key not in now
    )


def _change(label: str, before: Figure | None, after: Figure | None) -> Change:
    old, new = number_of(before), number_of(after)
    percent = round(100 * (new - old) / abs(old)) if old and new is not None else None
    return Change(label, text_of(before) or "none", text_of(after) or "none", percent)


def _figured(rules: RuleSet, figures: Figures) -> dict[Identity, tuple[Record, dict[str, Figure]]]:
    rows = [a | b for a, b in zip(figures.movement, figures.firepower, strict=True)]
    records = objects(rules) + rules.tables["weapon"].records
    return {identity(r): (r, row) for r, row in zip(records, rows + figures.weapons, strict=True)}


def _by_group(old: dict[str, Figure], new: dict[str, Figure]) -> list[Change]:
    """Figures of one group mostly move together, so the one that moves most speaks for them."""
    groups: dict[str, list[Change]] = {}
    for column in old | new:
        group, _, label = column.partition("|")
        if text_of(old.get(column)) != text_of(new.get(column)):
            groups.setdefault(group, []).append(_change(label, old.get(column), new.get(column)))
    changes = []
    for group, moved in groups.items():
        most = max(moved, key=lambda change: abs(change.percent or 0))
        others = f" and {len(moved) - 1} more" if len(moved) > 1 else ""
        changes.append(most._replace(label=f"{group} ({most.label}{others})"))
    return changes


def _moved(sets: list[tuple[RuleSet, Figures]]) -> list[ChangedType]:
    now, then = (_figured(rules, figures) for rules, figures in sets)
    moved = [
        ChangedType(record, "", changes)
        for key, (record, row) in now.items()
        if key in then and (changes := _by_group(then[key][1], row))
    ]
    return sorted(moved, key=lambda type_: -max(abs(c.percent or 0) for c in type_.changes))


def earlier_hits(sets: list[tuple[RuleSet, Figures]]) -> dict[int, dict[int, int]]:
    """The baseline's hits to kill wherever they differ, by today's weapon and target."""
    (rules, figures), (baseline, old_figures) = sets
    old_rows = dict(
        zip(map(identity, baseline.tables["weapon"].records), old_figures.hits, strict=True)
    )
    old_columns = {identity(record): column for column, record in enumerate(objects(baseline))}
    shared = [
        (i, old_columns[key])
        for i, key in enumerate(map(identity, objects(rules)))
        if key in old_columns
    ]
    earlier = {}
    for weapon, row in zip(rules.tables["weapon"].records, figures.hits, strict=True):
        old_row = old_rows.get(identity(weapon))
        if isinstance(row, list) and isinstance(old_row, list):
            earlier[weapon.index] = {i: old_row[j] for i, j in shared if row[i] != old_row[j]}
    return earlier


def changes(sets: list[tuple[RuleSet, Figures]], earlier: dict[int, dict[int, int]]) -> Changes:
    (rules, figures), (baseline, _) = sets
    weapons, targets = rules.tables["weapon"].records, objects(rules)
    pairs = [
        (weapon, target, before, int(figures.hits[weapon][target]))
        for weapon, row in earlier.items()
        for target, before in row.items()
    ]
    biggest = heapq.nlargest(
        _BIGGEST_HIT_CHANGES, pairs, key=lambda pair: max(pair[2:]) / (min(pair[2:]) or 0.5)
    )
    hits = [
        _change(f"{weapons[weapon].id} against {targets[target].id}", before or None, after or None)
        for weapon, target, before, after in biggest
    ]
    return Changes(list(_written(rules, baseline)), _moved(sets), hits, len(pairs))
