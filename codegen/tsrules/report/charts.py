"""The geometry of the report's pictures."""

from collections import defaultdict
from typing import Any, NamedTuple

from ..loading.model import Record, RuleSet
from .figures import Figure, Figures, objects, text_of
from .tables import name_of

_MOST_CURVES = 6
_CURVE_WIDTH, _CURVE_HEIGHT = 500, 200


class Bar(NamedTuple):
    label: str
    title: str
    text: str
    percent: float
    style: str = ""


class Curve(NamedTuple):
    weight: str
    types: str
    points: str


def bars(rules: RuleSet, rows: list[dict[str, Figure]], column: str) -> list[Bar]:
    """Longest first. One huge value would flatten the rest, so the scale ignores the top few."""
    values = [
        (value, record)
        for record, row in zip(objects(rules), rows, strict=True)
        if isinstance(value := row.get(column), int | float) and value > 0
    ]
    values.sort(key=lambda pair: -pair[0])
    full = values[len(values) // 25][0] if values else 1
    return [
        Bar(record.id, name_of(record), text_of(value), min(100, round(100 * value / full, 1)))
        for value, record in values
    ]


def _listed(records: list[Record], most: int) -> str:
    more = f" and {len(records) - most} more" if len(records) > most else ""
    return ", ".join(record.id for record in records[:most]) + more


def _by_weight(records: list[Record]) -> list[tuple[float, list[Record]]]:
    groups: dict[float, list[Record]] = defaultdict(list)
    for record in records:
        groups[record.values["Weight"]].append(record)
    return sorted(groups.items())


def weights(rules: RuleSet, figures: Figures) -> tuple[list[Bar], list[Bar]]:
    """A bar for each weight that a vehicle has, and the two ice thresholds on the same scale."""
    general = rules.section("General").values
    thresholds = {"cracks": general["IceCrackingWeight"], "breaks": general["IceBreakingWeight"]}
    full = 1.5 * max(*thresholds.values(), 1)

    def bar(label: str, title: str, weight: float, style: str) -> Bar:
        return Bar(
            label, title, f"{weight:g}", max(0, min(100, round(100 * weight / full, 1))), style
        )

    found = [
        bar(
            _listed(group, 2),
            ", ".join(f"{record.id} {name_of(record)}".strip() for record in group),
            weight,
            str(figures.movement[group[0].index]["Ice|class"]),
        )
        for weight, group in _by_weight(rules.tables["vehicle"].records)
    ]
    return found[::-1], [bar(name, "", weight, name) for name, weight in thresholds.items()]


def rocking(rules: RuleSet, figures: Figures) -> tuple[str, list[Curve]]:
    """The weapon with the strongest blast, and what it does to the commonest weights."""
    chart = figures.rocking
    if chart["weapon"] < 0:
        return "", []
    voxels = [record for record in rules.tables["vehicle"].records if chart["curves"][record.index]]
    commonest = sorted(_by_weight(voxels), key=lambda pair: -len(pair[1]))[:_MOST_CURVES]
    curves = []
    for weight, group in sorted(commonest, key=lambda pair: pair[0]):
        sizes = chart["curves"][group[0].index]
        step = _CURVE_WIDTH / (len(sizes) - 1)
        heights = (_CURVE_HEIGHT * (1 - size / chart["cap"]) for size in sizes)
        points = (f"{step * i:g},{height:.1f}" for i, height in enumerate(heights))
        curves.append(Curve(f"{weight:g}", _listed(group, 3), " ".join(points)))
    return rules.tables["weapon"].records[chart["weapon"]].id, curves


def heat_map(
    rules: RuleSet, figures: Figures, earlier: dict[int, dict[int, int]]
) -> dict[str, Any]:
    """What the page's script draws from. A weapon can also be found by the types that fire it."""
    users: dict[Record, list[str]] = defaultdict(list)
    for record in objects(rules):
        for slot in ("Primary", "Secondary", "Elite"):
            users[record.values[slot]].append(record.id)
    weapons = [
        {"id": w.id, "about": " ".join(users[w]), "hits": hits, "earlier": earlier.get(w.index, {})}
        for w, hits in zip(rules.tables["weapon"].records, figures.hits, strict=True)
    ]
    targets = [
        {"id": record.id, "about": f"{record.kind} {name_of(record)}"} for record in objects(rules)
    ]
    return {"weapons": weapons, "targets": targets}
