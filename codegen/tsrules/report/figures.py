"""Everything that the report asks the program about one rule set."""

from typing import NamedTuple

from ..header.layout import Layout
from ..program import client
from ..program.client import Answer, Circumstances, Entry, Program, Side
from ..schema.kinds import ALTITUDES, RANKS, SLOTS

ROCKING_DISTANCES = range(0, 1665, 128)

_AIR, _SECONDARY = ALTITUDES.index("air"), SLOTS.index("secondary")
_AGAINST_ARMORS = (
    "damage_per_second",
    "damage_per_cost",
    "damage_per_hit",
    "sustained_damage_per_second",
    "slot",
)


class Series(NamedTuple):
    """One figure of every type, in one set of circumstances."""

    entry: Entry
    rank: int
    detail: str
    """What sets it apart from the figure's other series, such as "against heavy armor"."""
    answers: list[Answer]


class Figures:
    def __init__(self, program: Program, layout: Layout) -> None:
        self.rules = layout.rules
        self.types = layout.rules.objects()
        everyone, no_target = range(len(self.types)), [len(self.types)]
        asked = [
            (entry, rank, detail, client.figures(entry, everyone, [target], given))
            for entry in program.registry.values()
            for rank in range(len(RANKS))
            for detail, target, given in self._variants(entry, Circumstances(Side(rank)))
        ]
        rocking = [
            client.figures(
                program.registry["rock_size"], everyone, no_target, Circumstances(distance=leptons)
            )
            for leptons in ROCKING_DISTANCES
        ]
        requests = [
            client.BUILDABLE,
            client.DUELS,
            client.FACTS,
            *rocking,
            *(request for *_, request in asked),
        ]
        self.by_country, self.duels, self.facts, *answers = program.ask(layout, requests)
        columns = [[answer for (answer,) in column] for column in answers]
        self.rocking = list(zip(*columns[: len(rocking)], strict=True))
        self.series = [
            Series(*heading[:3], column)
            for heading, column in zip(asked, columns[len(rocking) :], strict=True)
        ]
        self.buildable = {
            position for lists in self.by_country for listed in lists for position in listed
        }

    def _variants(self, entry: Entry, given: Circumstances) -> list[tuple[str, int, Circumstances]]:
        past_the_types = len(self.types)
        if entry.name in ("range", "reload"):
            return [
                ("of its Primary", past_the_types, given),
                ("of its Secondary", past_the_types, given._replace(slot=_SECONDARY)),
            ]
        if entry.target == client.NO_TARGET and entry.name != "rock_size":
            return [("", past_the_types, given)]
        if entry.name not in _AGAINST_ARMORS:
            return []
        places = [("", given), (", in the air", given._replace(altitude=_AIR))]
        return [
            (
                f"against {'no' if armor == 'none' else armor} armor{place}",
                past_the_types + number,
                there,
            )
            for place, there in places[: 2 if entry.name in ("damage_per_second", "slot") else 1]
            for number, armor in enumerate(self.rules.armors())
        ]
