"""The options of a query that bear on its figures, for the program and in words."""

from argparse import Namespace
from collections.abc import Sequence

from ..loading.model import Record, RuleSet
from ..program.client import Circumstances, Side
from ..schema import kinds


def _position(choices: Sequence[str], chosen: str | None, otherwise: int = -1) -> int:
    return [choice.lower() for choice in choices].index(chosen) if chosen else otherwise


def circumstances(options: Namespace, country: Record | None) -> Circumstances:
    difficulty = _position(kinds.DIFFICULTIES, options.difficulty, Side().difficulty)
    return Circumstances(
        Side(_position(kinds.RANKS, options.rank, 0), difficulty, country.index if country else -1),
        Side(_position(kinds.RANKS, options.target_rank, 0)),
        _position(kinds.SLOTS, options.slot),
        options.prone,
        _position(kinds.ALTITUDES, options.altitude),
        _position(kinds.LANDS, options.terrain),
    )


def described(options: Namespace, rules: RuleSet, country: Record | None) -> str:
    rank = "an elite" if options.rank == "elite" else f"a {options.rank or 'rookie'}"
    posture = "prone" if options.prone else "standing"
    parts: list[str | None] = [
        f"Figures are {rules.inputs.summary()}. The subject is {rank}",
        f"of {country.id}" if country else None,
        f"playing with [{(options.difficulty or 'normal').title()}]",
        options.terrain and f"on {options.terrain} ground",
        options.slot and f"firing its {options.slot} weapon",
        f"against a still, {posture} {options.target_rank or 'rookie'}",
        options.altitude and ("in the air" if options.altitude == "air" else "on the ground"),
    ]
    return " ".join(filter(None, parts)) + "."
