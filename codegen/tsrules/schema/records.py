"""Which keys are fields of the C++ records. Any other key becomes a column on request."""

from typing import NamedTuple

from . import kinds


class RecordType(NamedTuple):
    name: str
    summary: str
    kinds: tuple[str, ...]
    fields: tuple[str, ...]
    reserved: tuple[str, ...]
    """The fields that a user's schema may not redefine. Its key of another field's name becomes a
    column beside that field."""


def _record(name: str, summary: str, kind: str, reserved: str = "", others: str = "") -> RecordType:
    fields = tuple(f"{reserved} {others}".split())
    return RecordType(name, summary, kinds.GROUPS.get(kind, (kind,)), fields, (*reserved.split(),))


def _section(kind: str, reserved: str = "", others: str = "") -> RecordType:
    return _record(
        kind.title() if kind == "LEVITATION" else kind, f"[{kind}]", kind, reserved, others
    )


_MULTIPLIERS = "Groundspeed Airspeed Armor ROF Cost BuildTime"

RECORD_TYPES = (
    _record(
        "ObjectType",
        "A vehicle, infantry, aircraft or building type. A key that its kind lacks is zero.",
        "object",
        """Name Image Strength Cost TechLevel Owner Sight ROT Passengers Power Ammo Primary
        Secondary Elite VeteranAbilities EliteAbilities Speed SlowdownDistance Weight
        AccelerationFactor DeaccelerationFactor Locomotor PowersUpBuilding FireUp FireProne Armor
        SpeedType MovementZone Accelerates Crusher Explodes Immune TypeImmune Harvester Passive
        Cyborg SAM Voxel Crawls""",
        """LegalTarget InvisibleInGame EMPulseCannon DeployToFire Jellyfish IsWebImmune JumpJet
        SelfHealing Mechanic OmniHealer DoubleOwned Wall WaterBound CanPassiveAcquire CanRetaliate
        CurleyShuffle BuildLimit PowersUpToLevel Upgrades TurretChargeAnimRate TurretAnimStart
        TurretAnimLoopEnd FiringFrames FiringSyncFrame1 FiringSyncFrame2 FireUpFrames
        SelfHealingStep JumpjetSpeed JumpjetCruiseHeight JumpjetAcceleration ReloadRate
        SelfHealingRate SelfHealingCap TurretAnim Sequence Factory FreeUnit Prerequisite Dock
        DeploysInto UndeploysInto""",
    ),
    _record(
        "Weapon",
        "What an object fires. `engine_speed` is ballistic if the projectile is unguided.",
        "weapon",
        """Damage AmbientDamage ROF Burst BurstDelay0 BurstDelay1 BurstDelay2 BurstDelay3 Speed
        EngineSpeed Range MinimumRange Projectile Warhead IsSonic IsRailgun UseFireParticles
        UseSparkParticles Charges""",
        "IsLaser Spawner Suicide AttachedParticleSystem",
    ),
    _record(
        "Projectile",
        "How a shot travels.",
        "projectile",
        """ROT Acceleration Cluster AirburstWeapon Floater AA AG Airburst Splits Degenerates
        Inaccurate""",
        "AV Arcing Inviso",
    ),
    _record(
        "Warhead",
        "What a shot does when it lands. The fields from `organic` on are Vinifera's.",
        "warhead",
        "Verses ProneDamage Spread LimpetFactor Rocker EMEffect Webby",
        """Organic AffectsAllies Volumetric SnapToCellCenter MinDamage CellSpread PercentAtMax
        InfantryModifier VehicleModifier AircraftModifier BuildingModifier ForceFire PassiveAcquire
        Retaliate""",
    ),
    _record("Country", "A country's multipliers.", "country", f"Name Firepower {_MULTIPLIERS}"),
    _record("DifficultyLevel", "A slot's multipliers.", "difficulty", f"FirePower {_MULTIPLIERS}"),
    _record("LandType", "The throttle of each speed type.", "land", " ".join(kinds.SPEED_TYPES)),
    _record(
        "ParticleSystem",
        "What a railgun or a spray of sparks leaves behind.",
        "particlesystem",
        others="BehavesLike HoldsWhat ParticlesPerCoord SparkSpawnFrames",
    ),
    _record(
        "Particle",
        "What a particle system is made of.",
        "particle",
        others="BehavesLike MaxEC Damage XVelocity YVelocity ZVelocityRange MinZVelocity",
    ),
    _section(
        "General",
        """VeteranRatio VeteranCombat VeteranSpeed VeteranSight VeteranArmor VeteranROF VeteranCap
        IceCrackingWeight IceBreakingWeight GameSpeedBias TrackedUphill TrackedDownhill
        WheeledUphill WheeledDownhill""",
        """ReloadRate RepairRate SelfHealRate SelfHealCap BuildSpeed MultipleFactory
        MinProductionSpeed WallBuildSpeedCoefficient SelfHealStep MultipleFactoryCap CurleyShuffle
        SeparateAircraft MultiMCV WallTower PadAircraft PrerequisitePower PrerequisiteFactory
        PrerequisiteBarracks PrerequisiteRadar PrerequisiteTech PrerequisiteGDIFactory
        PrerequisiteNodFactory""",
    ),
    _section("JumpjetControls", "Speed TurnRate Acceleration"),
    _section("CombatDamage", "MinDamage MaxDamage", "BallisticScatter"),
    _section("AudioVisual", "Gravity IceSolidifyFrameTime IceGrowthRate ConditionYellow"),
    _section("Powerups", "Speed Firepower Armor"),
    _section("AI", "CompEasyBonus", "BuildConst"),
    _section("MultiplayerDefaults", others="TechLevel"),
    _record("AttackMission", "[Attack]", "Attack", others="Rate"),
    *map(_section, ("LEVITATION", "CrateRules", "SpecialWeapons", "IQ", "Maximums")),
)

RECORD_OF = {kind: record for record in RECORD_TYPES for kind in record.kinds}
FIELDS = {kind: record.fields for kind, record in RECORD_OF.items()}
SECTION_RECORDS = tuple(kind for kind in RECORD_OF if kind in kinds.FIXED)
