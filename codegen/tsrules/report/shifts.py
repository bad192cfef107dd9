"""Which units got stronger or weaker, and the written changes that caused it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..changes.compare import Change
from ..loading.model import Record
from ..program.answers import shown, typical
from ..program.client import Answer
from ..schema import kinds
from .figures import Figures, Series

_ASPECTS = {
    "attack": ("damage_per_second", "damage_per_hit", "sustained_damage_per_second", "range"),
    "toughness": ("toughness", "self_healing_per_second"),
    "healing": ("healing_per_second",),
    "speed": ("top_speed",),
    "cost": ("price", "build_time"),
}
_ASPECT_OF = {name: aspect for aspect, names in _ASPECTS.items() for name in names}
_OWN_KEYS = {
    "toughness": ("Strength", "Armor", "Immune", "SelfHealing"),
    "speed": ("Speed", "Locomotor", "SpeedType"),
    "cost": ("Cost", "FreeUnit", "Wall"),
}
"""The keys of a type that bear on one aspect. Its abilities bear on any."""
_NO_BEARING_ON_ATTACK = {
    "Name",
    "Owner",
    "TechLevel",
    "Prerequisite",
    "Weight",
    *sum(_OWN_KEYS.values(), ()),
}


class Move(NamedTuple):
    text: str
    gain: float
    """From -1 to 1; above 0 if the unit is better off."""
    figure: str = ""
    rank: int = 0


class Shift(NamedTuple):
    position: int
    aspect: str
    moves: list[Move]
    """The one to show first leads."""
    causes: list[str]

    @property
    def direction(self) -> str:
        signs = {move.gain > 0 for move in self.moves if move.gain}
        return "mixed" if len(signs) != 1 else "stronger" if True in signs else "weaker"


def _gain(old: float | None, new: float | None, better: int) -> float:
    if old is None or new is None:  # to have a figure at all counts as a small gain
        return 0.1 * ((new is not None) - (old is not None))
    return better * (new - old) / (max(abs(old), abs(new)) or 1)


def _move(series: Series, old: Answer, new: Answer) -> Move:
    entry = series.entry
    before, after = (shown(entry, answer) for answer in (old, new))
    unit = "" if isinstance(new, str) or entry.unit.startswith("points") else entry.shown_unit[0]
    rank = f"when {kinds.RANKS[series.rank]}" if series.rank else ""
    share = ""
    if isinstance(old, int | float) and isinstance(new, int | float) and old:
        share = f"({new / old - 1:+.0%})"
    what = " ".join(filter(None, (entry.label, series.detail, rank)))
    is_unknown = any(str(answer).startswith("not modelled") for answer in (old, new))
    gain = 0 if is_unknown else _gain(typical(old), typical(new), entry.better)
    text = " ".join(filter(None, (f"{what}: {before} → {after}", unit, share)))
    return Move(text, gain, entry.name, series.rank)


def _armor_move(now: Figures, then: Figures, old: Record, new: Record) -> Iterator[Move]:
    before, after = (
        side.rules.tables["armor"].find(record.values["Armor"])
        for side, record in ((then, old), (now, new))
    )
    if before and after and before.id != after.id:
        let_through = [
            side.facts["exposure"][armor.index] for side, armor in ((then, before), (now, after))
        ]
        text = (
            f"armor: {before.id} → {after.id}, which lets through {let_through[1]:.0%} "
            f"of the average weapon, from {let_through[0]:.0%}"
        )
        yield Move(text, _gain(let_through[0], let_through[1], -1))


def _moves(
    now: Figures, then: Figures, earlier: list[int | None]
) -> dict[tuple[int, str], list[Move]]:
    """By a type's position, and the aspect."""
    positions = [(position, was) for position, was in enumerate(earlier) if was is not None]
    old_series = {(s.entry.name, s.rank, s.detail): s for s in then.series}
    moves = defaultdict(list)
    for series in now.series:
        old = old_series.get((series.entry.name, series.rank, series.detail))
        if not (old and (aspect := _ASPECT_OF.get(series.entry.name))):
            continue
        for position, was in positions:
            before, after = old.answers[was], series.answers[position]
            if before != after and not (isinstance(before, str) and isinstance(after, str)):
                moves[position, aspect].append(_move(series, before, after))
    for position, was in positions:
        for move in _armor_move(now, then, then.types[was], now.types[position]):
            moves[position, "toughness"].append(move)
    return moves


def _causes(
    record: Record, aspect: str, by_section: dict[str, list[Change]], shared: list[Change]
) -> list[str]:
    def bears(key: str) -> bool:
        is_own = (
            key in _OWN_KEYS[aspect] if aspect in _OWN_KEYS else key not in _NO_BEARING_ON_ATTACK
        )
        return key in record.values and (is_own or (key.endswith("Abilities") and aspect != "cost"))

    found = [
        c
        for name in dict.fromkeys((record.id, record.values.get("Image")))
        for c in by_section.get(name or "", ())
        if bears(c.key)
    ]
    if aspect not in _OWN_KEYS:
        found += (
            c
            for part in record.weaponry()
            for c in by_section.get(part.id, ())
            if c.key.partition(".")[0] in (*part.values, "Modifier")
        )
    return [f"[{c.section}] {c.key}: {c.before} → {c.after}" for c in found or shared]


def shifts(
    now: Figures, then: Figures, earlier: list[int | None], changes: list[Change]
) -> list[Shift]:
    """`earlier` has each type's position in `then`. What players can build comes first, and then
    what moved most."""
    moves = _moves(now, then, earlier)
    by_section = defaultdict(list)
    new = {change.section for change in changes if not change.key}
    for change in changes:
        if change.section not in new:  # the key that names a new weapon is cause enough
            by_section[change.section].append(change)
    fixed = (record for kind in kinds.FIXED for record in now.rules.tables[kind].records)
    shared = [c for record in fixed for c in by_section[record.id] if c.key in record.values]
    found = []
    for (position, aspect), listed in moves.items():
        causes = _causes(now.types[position], aspect, by_section, shared)
        found.append(Shift(position, aspect, _in_order(listed), causes))
    order = list(_ASPECTS)
    return sorted(
        found,
        key=lambda s: (
            s.position not in now.buildable,
            order.index(s.aspect) > 1,
            -abs(s.moves[0].gain),
            s.position,
        ),
    )


def _in_order(moves: list[Move]) -> list[Move]:
    """A rookie's come first, and of those the largest. A rate hides what a shot deals, which can
    rise as the rate falls."""
    if any(move.figure == "damage_per_second" for move in moves):
        moves = [move for move in moves if move.figure != "damage_per_hit"]
    return sorted(moves, key=lambda move: (move.rank, -abs(move.gain)))
