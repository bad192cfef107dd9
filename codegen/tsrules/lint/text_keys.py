"""What the game makes of keys that the schema holds as text: enumerations, and cut text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..schema import kinds
from ..schema.keys import Key
from ..schema.profiles import Profile
from ..schema.readers import NUMBERS, is_none
from ..spelling import did_you_mean
from ..text import capped, folded, to_bytes


class Enumeration(NamedTuple):
    names: Sequence[str]
    otherwise: str
    """What an unknown name does."""
    has_none: bool = False


def _names(text: str) -> list[str]:
    return [name.replace("_", " ") for name in text.split()]


_ACTION = Enumeration(
    _names("""None Move NoMove Enter Self Attack Harvest Select ToggleSelect Capture Repair
    Sell SellUnit NoSell NoRepair Sabotage Tote DontUse2 DontUse3 Nuke DontUse4 DontUse5
    DontUse6 DontUse7 DontUse8 GuardArea Heal Damage GRepair NoDeploy NoEnter NoGRepair
    TogglePower NoTogglePower EnterTunnel NoEnterTunnel EMPulse IonCannon EMPulseRange
    ChemBomb PlaceWaypoint NoPlaceWaypoint EnterWaypointMode FollowWaypoint SelectWaypoint
    LoopWaypointPath DragWaypoint AttackWaypoint EnterWaypoint PatrolWaypoint DropPod
    Rally_To_Point Attack_Support"""),
    "is read as None, so the weapon cannot be aimed",
    has_none=True,
)
_CRATE = Enumeration(
    _names("""Money Unit HealBase Cloak Explosion Napalm Squad Darkness Reveal Armor Speed
    Firepower ICBM Invulnerability Veteran IonStorm Gas Tiberium Pod"""),
    "is read as Money",
)
_ENUMERATIONS = {
    "Action": _ACTION,
    "BehavesLike": Enumeration(
        _names("Gas Smoke Fire Spark Railgun Web WeakGas"), "is read as no behaviour", True
    ),
    "Category": Enumeration(
        _names("""Soldier Civilian VIP Recon AFV IFV LRFS Support Transport AirPower AirLift
        VIP/Agent Recon_Vehicle Armored_Fighting_Vehicle Infantry_Fighting_Vehicle
        Indirect_Fire_Support Misc._Support_Vehicle Transport_Vehicle Air_Combat_Support
        Air_Transport"""),
        "is read as no category",
        has_none=True,
    ),
    "Factory": Enumeration(
        _names("UnitType InfantryType AircraftType BuildingType Unit Infantry Aircraft Building"),
        "makes it no factory",
        has_none=True,
    ),
    "Foundation": Enumeration(
        _names("""1x1 2x1 1x2 2x2 2x3 3x2 3x3 3x5 4x2 3x3Refinery 1x3 3x1 4x3 1x4 1x5 2x6 2x5
        5x3 4x4 3x4 6x4 0x0"""),
        "is read as 1x1",
    ),
    "Land": Enumeration(kinds.LANDS, "is read as no land type", has_none=True),
    "MovementRestrictedTo": Enumeration(kinds.LANDS, "leaves it unrestricted", has_none=True),
    "Pip": Enumeration(_names("empty green yellow white red blue"), "is read as green"),
    "PipScale": Enumeration(
        _names("Ammo Tiberium Passengers Power Charge"), "is read as no pips", True
    ),
    "SilverCrate": _CRATE,
    "WoodCrate": _CRATE,
    "Type": Enumeration(
        _names("MultiMissile EMPulse Firestorm IonCannon HunterSeeker ChemMissile DropPod"),
        "is ignored, and a super weapon with no type does nothing",
    ),
}

_CUT_IN_1999 = {"PowersUpBuilding": 23, "Type": 39, "Name": 48, "ToTile": 59} | dict.fromkeys(
    _names("""BibShape DeployingAnim DoorAnim UnderDoorAnim SpecialZOverlay AnimIdle
    AnimActive AnimAux1 AnimAux2"""),
    63,
)


def unknown_name(key: Key, text: str) -> str:
    """What the game does with a name that its enumeration lacks, and the fix; or nothing."""
    found = _ENUMERATIONS.get(key.name) if key.reader == "text" else None
    if not found or folded(text) in map(folded, found.names) or (found.has_none and is_none(text)):
        return ""
    choices = f"; write one of {', '.join(found.names[:22])}" if len(found.names) <= 22 else ""
    fix = "" if key.name == "Foundation" else did_you_mean(text, found.names)
    return f"{found.otherwise}: it is not a name that the game knows{fix or choices}"


def cut_text(key: Key, text: str, profile: Profile) -> str:
    """How the game cuts the value, and the fix; or nothing."""
    most = key.cap or (15 if re.fullmatch(r"PowerUp\d(Damaged)?Anim", key.name) else 0)
    longest_list = NUMBERS[profile.numbers].longest_list
    if longest_list and not most:
        is_names = key.reader.startswith(("list:ref", "list:text", "abilities", "owners"))
        of_text = 63 if key.reader == "rgb" else _CUT_IN_1999.get(key.name, 0)
        most = longest_list if is_names else of_text
    if not most or len(text) * 4 <= most or len(to_bytes(text)) <= most:
        return ""
    kept = capped(text, most)
    result = f"ends in {kept[-20:]}" if most > 30 else f"leaves {kept}"
    return f"is cut to {most} bytes, which {result}; shorten it"
