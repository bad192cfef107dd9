"""The kinds of section, and the names that the game has built in."""

OBJECTS = ("vehicle", "infantry", "aircraft", "building")

TABLES = {
    "vehicle": "vehicles",
    "infantry": "infantry",
    "aircraft": "aircraft",
    "building": "buildings",
    "weapon": "weapons",
    "projectile": "projectiles",
    "warhead": "warheads",
    "country": "countries",
    "difficulty": "difficulties",
    "land": "lands",
    "particlesystem": "particle_systems",
    "particle": "particles",
}
"""The kinds that become C++ tables, with each table's name."""

PARTICLES = ("particlesystem", "particle")
"""In the tables only for how long they block a weapon. Other references to them stay text."""

MAIN = tuple(kind for kind in TABLES if kind not in PARTICLES)

HELPERS = ("superweapon", "anim", "voxelanim")
"""Loaded only because their members name types that are in the tables."""

FIXED = (
    *("General", "JumpjetControls", "LEVITATION", "CombatDamage", "AudioVisual", "CrateRules"),
    *("Powerups", "SpecialWeapons", "AI", "IQ", "MultiplayerDefaults", "Maximums", "Attack"),
)
"""Sections that a rule set has one of. Each is a kind of its own."""

REGISTRIES = {
    "VehicleTypes": "vehicle",
    "InfantryTypes": "infantry",
    "AircraftTypes": "aircraft",
    "BuildingTypes": "building",
    "Weapons": "weapon",
    "Warheads": "warhead",
    "Houses": "country",
    "SuperWeaponTypes": "superweapon",
    "Animations": "anim",
    "Particles": "particle",
    "VoxelAnims": "voxelanim",
    "ParticleSystems": "particlesystem",
    "TerrainTypes": "terrain",
    "OverlayTypes": "overlay",
    "SmudgeTypes": "smudge",
    "Tiberiums": "tiberium",
    "Theaters": "theater",
}

VINIFERA_REGISTRIES = {"ArmorTypes": "armor", "RocketTypes": "rocket"}
LISTS = REGISTRIES | VINIFERA_REGISTRIES
"""Every section that some game reads as a list of types."""

KINDS = tuple(dict.fromkeys((*TABLES, *LISTS.values(), "side", "mission", *FIXED)))

_SCENERY = ("terrain", "overlay", "smudge", "voxelanim", "particle", "particlesystem")
GROUPS = {"entity": (*OBJECTS, "projectile", *_SCENERY), "object": OBJECTS}
"""Scopes that stand for several kinds, the widest first."""

ARMORS = ("none", "wood", "light", "heavy", "concrete")
SPEED_TYPES = ("Foot", "Track", "Wheel", "Hover", "Winged", "Float", "Amphibious", "Creep")
MOVEMENT_ZONES = (
    *("Normal", "Crusher", "Destroyer", "AmphibiousDestroyer", "AmphibiousCrusher", "Amphibious"),
    *("Subterannean", "Infantry", "InfantryDestroyer", "Fly"),  # the game's own spelling
)
ABILITIES = (
    *("FASTER", "STRONGER", "FIREPOWER", "SCATTER", "ROF", "SIGHT", "CLOAK", "TIBERIUM_PROOF"),
    *("VEIN_PROOF", "SELF_HEAL", "EXPLODES", "RADAR_INVISIBLE", "SENSORS", "FEARLESS", "C4"),
    *("TIBERIUM_HEAL", "GUARD_AREA", "CRUSHER"),
)
MOBILE = OBJECTS[:3]
EFFECTS = ("particle", "particlesystem", "voxelanim")
SCENERY = ("overlay", "smudge", "terrain")
RANKS = ("rookie", "veteran", "elite")
SLOTS = ("primary", "secondary")
ALTITUDES = ("ground", "air")
DIFFICULTIES = ("Easy", "Normal", "Difficult")
VINIFERA_DIFFICULTIES = (
    "PlayerNormal",
    "VeryEasy",
    "BrutallyEasy",
    "ExtremelyEasy",
    "UltimatelyEasy",
)
LANDS = (
    *("Clear", "Road", "Water", "Rock", "Wall", "Tiberium", "Beach", "Rough", "Ice", "Railroad"),
    *("Tunnel", "Weeds"),
)
MISSIONS = (
    *("Sleep", "Harmless", "Sticky", "Attack", "Move", "Patrol", "QMove", "Retreat", "Guard"),
    *("Enter", "Capture", "Harvest", "Area Guard", "Return", "Stop", "Ambush", "Hunt", "Unload"),
    *("Sabotage", "Construction", "Selling", "Repair", "Rescue", "Missile", "Open"),
)

BUILT_IN = {"difficulty": DIFFICULTIES, "land": LANDS, "armor": ARMORS} | {n: (n,) for n in FIXED}
"""The members that a loaded kind has before any file is read."""

LOCOMOTORS = {
    **{
        f"{{4A58274{digit}-9839-11D1-B709-00A024DDAFD1}}": name
        for digit, name in enumerate(
            ("drive", "hover", "tunnel", "walk", "drop_pod", "fly", "teleport"), 1
        )
    },
    "{55D141B8-DB94-11D1-AC98-006008055BB5}": "mech",
    "{92612C46-F71F-11D1-AC9F-006008055BB5}": "jumpjet",
    "{3DC0B295-6546-11D3-80B0-00902792494C}": "levitate",
}


def label(kind: str) -> str:
    """A kind as a message names it."""
    return f"[{kind}]" if kind in FIXED else kind
