"""Which keys are fields of the C++ records. Any other key becomes a column on request."""

from typing import NamedTuple

from . import kinds


class RecordType(NamedTuple):
    name: str
    summary: str
    kinds: tuple[str, ...]
    fields: tuple[str, ...]


def _record(name: str, summary: str, kind: str, fields: str) -> RecordType:
    return RecordType(name, summary, kinds.GROUPS.get(kind, (kind,)), tuple(fields.split()))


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
    ),
    _record(
        "Weapon",
        "What an object fires. `engine_speed` is ballistic if the projectile is unguided.",
        "weapon",
        """Damage AmbientDamage ROF Burst BurstDelay0 BurstDelay1 BurstDelay2 BurstDelay3 Speed
        EngineSpeed Range MinimumRange Projectile Warhead IsSonic IsRailgun UseFireParticles
        UseSparkParticles Charges""",
    ),
    _record(
        "Projectile",
        "How a shot travels.",
        "projectile",
        """ROT Acceleration Cluster AirburstWeapon Floater AA AG Airburst Splits Degenerates
        Inaccurate""",
    ),
    _record(
        "Warhead",
        "What a shot does when it lands.",
        "warhead",
        "Verses ProneDamage Spread LimpetFactor Rocker EMEffect Webby",
    ),
    _record("Country", "A country's multipliers.", "country", f"Name Firepower {_MULTIPLIERS}"),
    _record("DifficultyLevel", "A slot's multipliers.", "difficulty", f"FirePower {_MULTIPLIERS}"),
    _record("LandType", "The throttle of each speed type.", "land", " ".join(kinds.SPEED_TYPES)),
    _record(
        "General",
        "[General]",
        "General",
        """VeteranRatio VeteranCombat VeteranSpeed VeteranSight VeteranArmor VeteranROF VeteranCap
        IceCrackingWeight IceBreakingWeight GameSpeedBias TrackedUphill TrackedDownhill
        WheeledUphill WheeledDownhill""",
    ),
    _record(
        "JumpjetControls", "[JumpjetControls]", "JumpjetControls", "Speed TurnRate Acceleration"
    ),
    _record("CombatDamage", "[CombatDamage]", "CombatDamage", "MinDamage MaxDamage"),
    _record(
        "AudioVisual",
        "[AudioVisual]",
        "AudioVisual",
        "Gravity IceSolidifyFrameTime IceGrowthRate ConditionYellow",
    ),
    _record("Powerups", "[Powerups]", "Powerups", "Speed Firepower Armor"),
    _record("AI", "[AI]", "AI", "CompEasyBonus"),
)

RECORD_OF = {kind: record for record in RECORD_TYPES for kind in record.kinds}
FIELDS = {kind: record.fields for kind, record in RECORD_OF.items()}
SECTION_RECORDS = tuple(kind for kind in RECORD_OF if kind in kinds.FIXED)
