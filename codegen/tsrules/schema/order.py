"""The order in which a layer is read. It decides every type's index, in both loaders."""

from typing import NamedTuple

BALLISTICS = "ballistics"
"""The step that gives each unguided weapon its speed."""


class Sweep(NamedTuple):
    """Each type of a kind reads its section, if the layer has one."""

    kind: str
    only_beside: str = ""
    """A section that the layer must have."""


_ALWAYS = (
    *("JumpjetControls", "land", "AI", "General", "country", "superweapon", "anim"),
    *("building", "aircraft", "vehicle", "infantry", "weapon", "projectile", "warhead"),
    *(BALLISTICS, "particle", "particlesystem", "voxelanim", "armor", "difficulty", "CrateRules"),
    *("CombatDamage", "AudioVisual", "SpecialWeapons", "Powerups", "LEVITATION", "IQ"),
    *("MultiplayerDefaults", "Maximums", "Attack"),
)
SWEEPS = (*map(Sweep, _ALWAYS), Sweep("warhead", only_beside="SpecialWeapons"))

FROM_ART = ("anim",)
"""The kinds that read their sections in the art, and not in the layer."""
