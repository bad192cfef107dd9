"""The games that tsrules can follow. Code asks a profile for a trait, never for its name."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple


class Override(NamedTuple):
    """Values that the game forces on a type each time that it reads the type's section."""

    kind: str
    id: str
    values: dict[str, Any]
    any_case: bool = False
    skirmish_only: bool = False


class Profile(NamedTuple):
    name: str
    game: str
    """In plain words, for every summary that gives figures."""

    toward_zero: bool
    late_burst_delays: bool
    ballistic_speeds: bool
    bias_before_country: bool
    armor_crate_adds: bool
    lost_target_resets_burst: bool
    limpet_in_binary32: bool
    named_armors: bool
    warhead_falloff: bool
    railgun_takes_firepower: bool
    aircraft_own_timing: bool

    numbers: str
    """Which set of value readers it has."""
    overlays: list[str]
    """The files of `keys/` that go over the common schema."""
    overrides: list[Override]
    raw_bytes: bool
    """Lengths count the file's own bytes, and a byte order mark is text like any other."""
    longest_line: int
    """In bytes; 0 for no limit."""
    needs_final_newline: bool
    repeats_by_checksum: bool
    """Repeated headers are not merged, and a sort by checksum picks among repeats."""
    trims_headers: bool
    """A header loses its comment first, and its name is trimmed."""
    needs_difficulties: bool
    """A difficulty that no file has leaves the game unplayable."""
    has_loader: bool
    engine: str
    """Whose crashes apply."""


PLAY_TRAITS = {
    "toward_zero": "Every operation on reals rounds toward zero, with a 14-bit square root.",
    "late_burst_delays": "`BurstDelay0` follows the second shot of a burst, and not the first.",
    "ballistic_speeds": "An unguided shot flies at `engine_speed`, and not at the written speed.",
    "bias_before_country": "`GameSpeedBias` is multiplied in before the country's value.",
    "armor_crate_adds": "An armor crate adds its amount to 1.",
    "lost_target_resets_burst": "A burst that loses its target starts over after a delay.",
    "limpet_in_binary32": "A limpet's share is a quotient, and its product a binary32.",
    "named_armors": "The rules can add armors, and `Organic` confines infantry to infantry.",
    "warhead_falloff": "Warheads have kind modifiers, `CellSpread` and their own `MinDamage`.",
    "railgun_takes_firepower": "A railgun's `AmbientDamage` is scaled by house and crate.",
    "aircraft_own_timing": "Each aircraft has its own `ReloadRate` and `CurleyShuffle`.",
}
"""The traits that bear on play, which the C++ library has too."""


def _read() -> dict[str, Profile]:
    profiles: dict[str, Profile] = {}
    for name, row in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items():
        if "overrides" in row:
            row["overrides"] = [Override(**override) for override in row["overrides"]]
        inherited = profiles[row.pop("like")]._asdict() if "like" in row else {}
        profiles[name] = Profile(**(inherited | row | {"name": name}))
    return profiles


PROFILES = _read()
DEFAULT = next(iter(PROFILES.values()))


def names_with(trait: str) -> str:
    """The profiles that have a trait, for a message that points to them."""
    return " or ".join(name for name, profile in PROFILES.items() if getattr(profile, trait))
