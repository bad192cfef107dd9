import pytest

from support import BASE, ids, layers, loaded, tsrules, value


def test_a_type_keeps_its_first_spelling_and_reads_only_that_section():
    rules = loaded("[VehicleTypes]|1=harv|2=HARV|3=none|[HARV]|Cost=5")
    assert ids(rules, "vehicle") == ["harv"]
    assert value(rules, "vehicle", "harv", "Cost") == 0


def test_a_registry_goes_by_line_order_and_a_later_file_only_appends():
    rules = loaded("[VehicleTypes]|9=A|1=B|2=C|1=D", "[VehicleTypes]|9=E|1=a")
    assert ids(rules, "vehicle") == ["A", "C", "D", "E"]


def test_each_mention_of_a_long_name_makes_another_type():
    name = "N" * 25
    assert ids(loaded(f"[Weapons]|0={name}|1={name}"), "weapon") == [name[:24]] * 2


def test_references_create_types_in_the_engines_order():
    rules = loaded(
        "[V]|Elite=V3|Secondary=V2|Primary=V1|DeploysInto=Late|[B]|Primary=B1|[I]|Primary=I1"
        "|[A]|Primary=A1|[S]|WeaponType=S1"
        "|[General]|DropPodWeapon=G1|BaseUnit=X, Y|SmallVisceroid=Z"
        "|[InfantryTypes]|0=I|[VehicleTypes]|0=V|[AircraftTypes]|0=A|[BuildingTypes]|0=B"
        "|[SuperWeaponTypes]|0=S|[Late]|Cost=5"
    )
    assert ids(rules, "weapon") == ["G1", "S1", "B1", "A1", "V1", "V2", "V3", "I1"]
    assert ids(rules, "vehicle") == ["V", "Z", "X", " Y"]
    assert value(rules, "building", "Late", "Cost") == 0


def test_only_special_weapons_rescues_a_late_warhead():
    late = BASE + "[CombatDamage]|C4Warhead=C4|[C4]|Spread=7|"
    assert value(loaded(late), "warhead", "C4", "Spread") == 1
    assert value(loaded(late + "[SpecialWeapons]|Any=1"), "warhead", "C4", "Spread") == 7


def test_a_type_never_sees_its_section_in_an_earlier_file():
    assert value(loaded(BASE + "[U]|Cost=5", "[VehicleTypes]|0=U"), "vehicle", "U", "Cost") == 0


def test_an_animation_names_its_warhead_in_the_art():
    rules = loaded(BASE + "[Animations]|0=BOOM", art=["[BOOM]|Next=ASH|[ASH]|Warhead=Fire"])
    assert ids(rules, "warhead") == ["Fire", "H"]


def test_a_later_section_resets_verses_difficulties_and_crate_shares():
    first = BASE + "[Easy]|ROF=.5|Armor=2|[Powerups]|Speed=9,A,1.7|[Clear]|Foot=.5"
    rules = loaded(first, "[H]|Spread=4|[Easy]|Cost=2|Armor=x|[Powerups]|Armor=1|[Clear]|Track=1")
    assert value(rules, "warhead", "H", "Verses") == (1, 1, 1, 1, 1)
    assert [value(rules, "difficulty", "Easy", key) for key in ("ROF", "Armor", "Cost")] == [
        1,
        1,
        2,
    ]
    assert value(rules, "Powerups", "Powerups", "Speed") == (0, "", 1.7)
    assert value(rules, "land", "Clear", "Foot") == 0.5


def test_a_vehicle_chooses_its_speed_type_once_and_a_building_each_time():
    types = "[VehicleTypes]|0=A|1=B|2=C|[BuildingTypes]|0=D|1=E|2=F|"
    first = (
        "[A]|Crusher=yes|[B]|Cost=1|[C]|SpeedType=Hover|Crusher=yes|[D]|WaterBound=yes|[E]|Cost=1"
    )
    rules = loaded(types + first, "[B]|Crusher=yes|[D]|Cost=1")
    assert [value(rules, "vehicle", name, "SpeedType") for name in "ABC"] == [
        "Track",
        "Wheel",
        "Hover",
    ]
    assert [value(rules, "building", name, "SpeedType") for name in "DEF"] == [
        "Float",
        None,
        "Foot",
    ]


def test_art_is_merged_and_found_by_image_alone():
    art = ["[T]|Voxel=yes|[Other]|Voxel=no|Image=T", "[T]|Cameo=X"]
    assert value(loaded(BASE, art=art), "vehicle", "T", "Voxel") is True
    assert value(loaded(BASE + "[T]|Image=Other", art=art), "vehicle", "T", "Voxel") is False
    assert value(loaded(BASE, "[T]|Image=Nowhere", art=art), "vehicle", "T", "Voxel") is True
    assert value(loaded("[VehicleTypes]|0=T", art=art), "vehicle", "T", "Voxel") is False


@pytest.mark.parametrize(("profile", "speed"), [("manual", 0), ("opents", 12)])
def test_object_speed_minus_one_follows_the_profile(profile, speed):
    rules = loaded(BASE + "[T]|Speed=5", "[T]|Speed=-1", profile=profile)
    assert value(rules, "vehicle", "T", "Speed") == speed


def test_the_ballistic_pass_sees_the_gravity_from_before_its_layer():
    def speed(*later):
        first = BASE + "[W]|Range=2|Speed=10|[AudioVisual]|Gravity=6"
        return value(loaded(first, *later), "weapon", "W", "EngineSpeed")

    assert speed() == speed("[AudioVisual]|Gravity=9") == 60  # the root of 512 * 6 * 1.2
    assert (
        speed("[AudioVisual]|Gravity=9", "[P]|Floater=yes") == 52
    )  # a floater has half the gravity
    assert speed("[P]|ROT=1|[W]|Range=9") == 60
    assert speed("[P]|ROT=1|[W]|Speed=50") == 128


def test_splits_follows_airburst_unless_it_is_written():
    assert value(loaded(BASE + "[P]|Airburst=yes"), "projectile", "P", "Splits") is True
    assert value(loaded(BASE + "[P]|Airburst=yes|Splits=no"), "projectile", "P", "Splits") is False
    assert (
        value(loaded(BASE + "[P]|Splits=yes", "[P]|AA=yes"), "projectile", "P", "Splits") is False
    )


@pytest.mark.parametrize(
    "line",
    [
        *("[T]|Weight=inf", "[T]|Weight=nan", "[T]|Weight=1e39", "[W]|Range=1e9", "[T]|Cost=$0x"),
        *("[H]|LimpetFactor=-3", "[T]|Cost=$12345678901234567", "[Powerups]|Speed=1,A,1e300"),
    ],
)
def test_a_value_that_is_undefined_in_the_game_is_an_error_on_its_line(line):
    ran = tsrules("lint", *layers(BASE, line))
    assert ran.status == 2
    assert ran.err.startswith("2.ini:2: error: ")
