"""Writes a made-up rule set shaped like the retail one: as many types, keys, comments and bytes.

python3 synthetic.py SCALE FOLDER
"""

import random
import string
import sys
from pathlib import Path

OBJECTS = {"VehicleTypes": 46, "InfantryTypes": 29, "AircraftTypes": 8, "BuildingTypes": 182}
_DRIVE, _WALK, _FLY = (f"{{4A58274{n}-9839-11D1-B709-00A024DDAFD1}}" for n in (1, 4, 6))
_LOCOMOTORS = {"VehicleTypes": _DRIVE, "InfantryTypes": _WALK, "AircraftTypes": _FLY}
_FILLER = (
    *("Points", "ThreatPosed", "MaxDebris", "BuildLimit", "Storage", "ZFudgeCliff"),
    *("ZFudgeColumn", "ZFudgeTunnel", "CloakingSpeed", "GuardRange", "WalkRate", "Soylent"),
    *("ZFudgeBridge", "CameoSortOrder", "Size", "SizeLimit", "DeployTime", "PhysicalSize", "ROT"),
)
_ABILITIES = ("FASTER", "STRONGER", "FIREPOWER", "ROF", "SIGHT", "SELF_HEAL")
_COMMENT = "; a note on why the value is what it is"
_FIXED = """
[General]
VeteranCombat=.5
VeteranSpeed=.3
VeteranArmor=.5
VeteranROF=.3
[AudioVisual]
Gravity=6
[Powerups]
Speed=30,<none>,1.7
Firepower=30,<none>,2
Armor=30,<none>,2
[Houses]
0=GDI
1=Nod
[GDI]
Cost=1
[Nod]
Cost=1
[Easy]
Armor=1.2
ROF=.8
Groundspeed=1.1
FirePower=1.1
[Normal]
ROF=1
[Difficult]
Armor=.8
ROF=1.2
Groundspeed=.9
FirePower=.9
"""


class _Writer:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.random = random.Random(1999)
        self.taken = {"gdi", "nod", "easy", "none", "ai", "iq", "ice", "road", "rock", "wall"}
        self.rules = [_FIXED]
        self.art: list[str] = []

    def names(self, count: int, letters: str, lengths: tuple[int, ...]) -> list[str]:
        found: list[str] = []
        while len(found) < round(count * self.scale):
            name = "".join(self.random.choices(letters, k=self.random.choice(lengths)))
            if name.lower() not in self.taken:
                self.taken.add(name.lower())
                found.append(name)
        return found

    def section(self, into: list[str], name: str, keys: dict[str, object]) -> None:
        into.append(f"\n{_COMMENT}\n[{name}]")
        for key, value in keys.items():
            if value is not None:
                into.append(f"{key}={value}" + f"  {_COMMENT}" * (self.random.random() < 0.16))

    def registry(self, name: str, members: list[str]) -> None:
        self.section(self.rules, name, {str(n): member for n, member in enumerate(members)})

    def sometimes(self, share: float, value: object) -> object:
        return value if self.random.random() < share else None

    def weapons(self) -> list[str]:
        pick, between = self.random.choice, self.random.randint
        lengths = (4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 18)
        weapons, projectiles, warheads = (
            self.names(count, string.ascii_letters, lengths) for count in (54, 27, 35)
        )
        self.registry("Weapons", weapons)
        self.registry("Warheads", warheads)
        for number, name in enumerate(weapons):
            keys = {
                "Damage": between(5, 200),
                "ROF": between(10, 150),
                "Burst": self.sometimes(0.3, between(2, 4)),
                "BurstDelay0": self.sometimes(0.1, between(0, 20)),
                "IsRailgun": self.sometimes(0.06, "yes"),
                "Range": between(8, 60) / 4,
                "Speed": between(10, 100),
                "Projectile": projectiles[number % len(projectiles)],
                "Warhead": pick(warheads),
                "Report": "BOOM",
            }
            self.section(self.rules, name, keys)
        for name in projectiles:
            self.section(self.rules, name, {"ROT": pick((0, 0, 5)), "AA": pick(("yes", "no"))})
        for name in warheads:
            keys = {
                "Verses": ",".join(f"{between(2, 20) * 5}%" for _ in range(5)),
                "Spread": between(1, 8),
                "ProneDamage": f"{between(5, 10) * 10}%",
                "Rocker": self.sometimes(0.2, "yes"),
                "LimpetFactor": 35 if name == warheads[-1] else None,
                "InfDeath": between(0, 5),
            }
            self.section(self.rules, name, keys)
        return weapons

    def objects(self, registry: str, weapons: list[str]) -> None:
        pick, between = self.random.choice, self.random.randint
        moves = registry != "BuildingTypes"
        letters = string.ascii_uppercase * 3 + string.digits
        names = self.names(OBJECTS[registry], letters, (3, 4, 4, 4, 5, 6, 6, 6, 6, 6, 7, 8))
        self.registry(registry, names)
        for name in names:
            keys = {
                "Name": f"The {name.title()} unit",
                "Owner": pick(("GDI", "Nod", "GDI,Nod")),
                "Strength": between(2, 50) * 25,
                "Armor": pick(("none", "wood", "light", "heavy", "concrete")),
                "Cost": between(1, 30) * 100,
                "TechLevel": between(1, 10),
                "Sight": between(2, 9),
                "Primary": self.sometimes(0.6 if moves else 0.08, pick(weapons)),
                "Speed": between(3, 14) if moves else None,
                "Weight": pick((1, 1, 1, 2, 3.5, 3.5, 3.9, 4)) if moves else None,
                "Locomotor": _LOCOMOTORS.get(registry),
                "VeteranAbilities": self.sometimes(0.5 * moves, pick(_ABILITIES)),
                "EliteAbilities": self.sometimes(0.7 * moves, pick(_ABILITIES)),
                "Explosion": "BANG,BRNL,CLSN,TUMU",
                "VoiceSelect": "25-I000,25-I002,25-I004" if moves else None,
            } | {key: between(0, 60) for key in _FILLER}
            self.section(self.rules, name, keys)
            art: dict[str, object] = {
                "Voxel": "yes" if moves else None,
                "Remapable": "yes",
                "Cameo": f"{name}ICON",
            }
            art |= {key: between(0, 9) for key in ("TurretOffset", "ShadowIndex", "PBarrelLength")}
            self.section(self.art, name, art)

    def scenery(self) -> None:
        overlays = self.names(260, string.ascii_uppercase, (6, 7, 8))
        self.registry("OverlayTypes", overlays)
        for name in overlays:
            self.section(self.rules, name, {"Name": name, "Land": "Rock", "LegalTarget": "no"})
        animations = self.names(320, string.ascii_uppercase, (6, 7, 8))
        self.registry("Animations", animations)
        for name in animations:
            keys = ["Rate", "LoopStart", "LoopEnd", "LoopCount", "DetailLevel", "YSortAdjust"]
            keys += ("Start", "End", "Translucency")
            self.section(self.art, name, {key: self.random.randint(0, 400) for key in keys})


def _map(dice: random.Random, weapons: list[str]) -> str:
    """Like a multiplayer map: packed terrain, objects, and a few changes to the rules."""
    lines = ["[Basic]", "Name=Made up", "[Map]", "Size=0,0,100,100"]
    for section, count in (
        ("IsoMapPack5", 1500),
        ("OverlayPack", 100),
        ("PreviewPack", 500),
        ("Terrain", 400),
    ):
        lines += (
            f"[{section}]",
            *(f"{n}={''.join(dice.choices(string.ascii_letters, k=70))}" for n in range(1, count)),
        )
    for weapon in weapons[:5]:
        lines += (f"[{weapon}]", "Damage=33", "ROF=44")
    return "\n".join(lines) + "\n"


def write(scale: float, folder: Path) -> tuple[Path, Path]:
    """Returns the rules file and the art file. A map is written beside them."""
    writer = _Writer(scale)
    weapons = writer.weapons()
    for registry in OBJECTS:
        writer.objects(registry, weapons)
    writer.scenery()
    folder.mkdir(parents=True, exist_ok=True)
    paths = folder / "rules.ini", folder / "art.ini"
    for path, lines in zip(paths, (writer.rules, writer.art), strict=True):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\r\n")
    (folder / "player.map").write_text(_map(writer.random, weapons), newline="\r\n")
    return paths


if __name__ == "__main__":
    write(float(sys.argv[1]), Path(sys.argv[2]))
