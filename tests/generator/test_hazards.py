"""Each hazard fires on its mistake, and not once that is fixed."""

import pytest

from support import BASE, layers, tsrules, write
from tsrules.lint.hazards import hazards

SOLDIER = "[InfantryTypes]|0=I|[I]|Cost=1|"
BUILDING = "[BuildingTypes]|0=B|[B]|Cost=1|"
PARTICLE = "[Particles]|0=Q|[Q]|Damage=1|"
SYSTEM = PARTICLE + "[ParticleSystems]|0=S|[S]|HoldsWhat=Q|"
ANIMATION = "[Animations]|0=A|ART [A]|Rate=1|"
VOXEL = "[VoxelAnims]|0=V|[V]|Duration=1|"
SUPERS = "[SuperWeaponTypes]|0=S0|1=S1|2=S2|3=S3|4=S4|5=S5|"
WHOLE = (
    "[General]|RepairStep=8|[AudioVisual]|Gravity=6|[CombatDamage]|"
    "MinDamage=1|[CrateRules]|CrateRadius=3|"
)
PADS = WHOLE + "[AircraftTypes]|0=F|[F]|Dock=B|[General]|"

# Words of the message; and a layer, with its art after ART, in which <mistake/fixed> is the
# choice.
IN_OPENTS = [
    ("no Warhead", "[W]|Warhead=<none/H>"),
    ("no Projectile", "[W]|Projectile=<none/P>"),
    *(
        (f"has {flag} and no", f"[W]|{flag}=<yes/no>")
        for flag in ("IsRailgun", "UseFireParticles", "UseSparkParticles")
    ),
    ("heals 25", "[H]|AnimList=A|[W]|Damage=<-25/-24>"),
    ("splits", "[P]|Airburst=yes|AirburstWeapon=<none/W>"),
    ("Webby", "[H]|Webby=yes|Particle=<none/S>"),
    ("no art section under", "[T]|Image=<X/T>"),
    ("no Sequence", SOLDIER + "ART [I]|<Crawls/Sequence>=T"),
    ("which is no art section", SOLDIER + "ART [I]|Sequence=<X/T>"),
    ("no DebrisMaximums", "[T]|MaxDebris=<1/0>|DebrisTypes=V"),
    ("-1 among", "[T]|MaxDebris=1|DebrisTypes=V|DebrisMaximums=<-1/0>"),
    ("fewer DebrisMaximums", "[T]|MaxDebris=1|DebrisTypes=V,U|DebrisMaximums=<1/1,1>"),
    ("no ToOverlay", BUILDING + "Wall=yes|ART [B]|<Cameo/ToOverlay>=B"),
    ("Charges", BUILDING + "Primary=W|TurretAnim=<X/A>|[W]|Charges=yes|[Animations]|0=A"),
    ("SiloDamage", BUILDING + "Storage=<1/0>|ART [B]|SiloDamage=yes"),
    ("none of the game's ten", "[T]|Locomotor={4A58274<0/1>-9839-11D1-B709-00A024DDAFD1}"),
    ("WalkRate", "[T]|WalkRate=<0/1>"),
    ("no Dock", "[T]|Harvester=yes|Dock=<none/B>"),
    ("which is no building", BUILDING + "PowersUpBuilding=<X/b>"),
    ("more than 3 Upgrades", BUILDING + "Upgrades=<4/3>"),
    ("ShakeScreen", "[AudioVisual]|ShakeScreen=<0/2>"),
    ("LeptonsPerSightIncrease", "[General]|LeptonsPerSightIncrease=<0/1>"),
    ("RepairRate", "[General]|RepairRate=<.001/.002>"),
    ("RepairStep 0", "[General]|RepairStep=<0/1>"),
    ("less Strength", "[General]|RepairStep=8|[T]|TechLevel=1|Strength=<7/8>"),
    ("MaxEC", PARTICLE + "MaxEC=<0/1>"),
    ("StateAIAdvance", PARTICLE + "BehavesLike=Gas|StateAIAdvance=<0/1>"),
    ("no ColorList", PARTICLE + "BehavesLike=<Spark/Gas>"),
    ("holds <none>", "[ParticleSystems]|0=S|[S]|HoldsWhat=<none>|BehavesLike=<Railgun/Gas>"),
    ("ParticleCap", SYSTEM + "BehavesLike=Spark|ParticleCap=<1/2>"),
    *(
        (f"has {key} 0", SYSTEM + f"BehavesLike=Spark|[Q]|{key}=<0/1>")
        for key in ("XVelocity", "YVelocity", "ZVelocityRange")
    ),
    ("SpawnFrames", SYSTEM + "BehavesLike=Fire|SpawnFrames=<0/1>"),
    ("SpawnRadius", SYSTEM + "BehavesLike=Smoke|SpawnRadius=<-1/0>"),
    ("Radius under 8", SYSTEM + "BehavesLike=Smoke|[Q]|NextParticle=Q|Radius=<7/8>"),
    ("has a Lifetime", "[ParticleSystems]|0=GasCloudSys|[GasCloudSys]|Lifetime=<1/0>"),
    ("TrailerSeperation", ANIMATION + "TrailerAnim=A|TrailerSeperation=<0/1>"),
    *(
        (f"has {key} and a MaxXYVel", ANIMATION + f"{key}=yes|MaxXYVel=<.4/.5>")
        for key in ("Bouncer", "IsMeteor")
    ),
    ("MinZVel between", ANIMATION + "Bouncer=yes|MinZVel=<4/6>"),
    ("RunningFrames", ANIMATION + "IsFlamingGuy=yes|RunningFrames=<0/1>"),
    ("just under", VOXEL + "MinZVel=5|MaxZVel=<4/3>"),
    ("C4Warhead with no", "[CombatDamage]|C4Warhead=H|[H]|AnimList=<none/A>"),
    ("on its IonStormWarhead", "[General]|IonStormWarhead=H|[H]|AnimList=<none/A>"),
    ("on its DropPodWeapon", "[General]|DropPodWeapon=W|[H]|AnimList=<none/A>"),
    ("the first super weapon", SUPERS + "[S<1/0>]|Type=MultiMissile"),
    ("the sixth super weapon", SUPERS + "[S<4/5>]|Type=ChemMissile"),
    ("has no Image", "[Tiberiums]|0=R|[R]|<Value/Image>=1"),
    *(
        (f"has no {key},", WHOLE + f"[{section}]|{key}=<none/X>")
        for section, keys in {
            "AudioVisual": """MoveFlash SmallFire InfantryExplode DeadBodies MetallicDebris Wake
                IonBeam IonBlast Parachute AtmosphereEntry DropZoneAnim VeinAttack
                FirestormActiveAnim FirestormIdleAnim FirestormAirAnim FirestormGroundAnim""",
            "CombatDamage": "SplashList C4Warhead",
            "General": "RepairBay Technician VeinholeTypeClass",
            "CrateRules": "WoodCrateImg",
        }.items()
        for key in keys.split()
    ),
    ("three OnFire", WHOLE + "[AudioVisual]|OnFire=A,B<,/,C>"),
    ("two CreditTicks", WHOLE + "[AudioVisual]|CreditTicks=A<,/,B>"),
]
IN_1999 = [
    ("MaxXYVel under", VOXEL + "MaxXYVel=<.4/.5>"),
    ("Damage and no Warhead", VOXEL + "Damage=<1/0>"),
    ("no PadAircraft", PADS.replace("[General]|RepairStep=8|", "") + "PadAircraft=<none/F,F>"),
    (
        "one PadAircraft",
        PADS.replace("[General]|RepairStep=8|", "") + "PadAircraft=F|SeparateAircraft=<no/yes>",
    ),
    *(
        (f"numbers in {key}", f"{where}{key}=1,2<,/,3>")
        for where, key in (
            ("[T]|", "DamageSmokeOffset"),
            ("[T]|", "NaturalParticleLocation"),
            (PARTICLE, "NextParticleOffset"),
            (SYSTEM, "SpawnDirection"),
        )
    ),
]
CASES = [("opents", *case) for case in IN_OPENTS] + [("original", *case) for case in IN_1999]


def findings(profile, text, choice):
    before, _, rest = text.rpartition("<")
    options, _, after = rest.partition(">")
    rules, _, art = (before + options.split("/")[choice] + after).partition("ART ")
    art_file = write("art.ini", f"[T]|Voxel=yes|{art}|")
    lines = tsrules(
        "lint", *layers(BASE, rules + "|"), "--art", art_file, "--profile", profile
    ).out.splitlines()
    return [line for line in lines if line.endswith(("[crash]", "[never-works]", "[missing-art]"))]


@pytest.mark.parametrize(("profile", "words", "text"), CASES, ids=[case[1] for case in CASES])
def test_a_hazard_is_reported_with_its_game(profile, words, text):
    game = {"opents": "OpenTS", "original": "the 1999 executable"}[profile]
    assert any(words in line and game in line for line in findings(profile, text, 0))
    assert not any(words in line for line in findings(profile, text, 1))


def test_every_hazard_has_a_case():
    assert len(CASES) == len(hazards())
