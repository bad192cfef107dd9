import json

import pytest

from support import BASE, SAMPLE, layers, tsrules, write
from tsrules.lint.findings import CHECKS

# A later layer over BASE; then the check, the line and words of the one message that it draws.
CASES = [
    ("[T]|Armour=wood", "unknown-key", 2, "so Armor stays light; did you mean Armor?"),
    ("[T]|Sparkle=1", "unknown-key", 2, "not a key that the game reads"),
    ("[T]|weight=3.5", "key-case", 2, "Weight stays 1; write Weight"),
    ("[T]|Weight\xa0=3.5", "key-case", 2, "Weight\\xa0 is not a key"),
    ("[Easy]|Firepower=2", "key-case", 2, "write FirePower"),
    ("[General]|BallisticScatter=1", "misplaced-key", 2, "reads it in [CombatDamage]"),
    ("[T]|Voxel=yes", "misplaced-key", 2, "Voxel comes from the art file"),
    ("[T]|BurstDelay0=4", "misplaced-key", 2, "weapon sections"),
    ("[T]|Weight=3,5", "misread-value", 2, "is read as 3: a comma ends a number"),
    ("[T]|Speed=4.5", "misread-value", 2, "is read as 4%"),
    ('[T]|Speed="5"', "misread-value", 2, "is read as 0%: quotes"),
    ("[T]|Speed=120", "misread-value", 2, "is read as 100%"),
    ("[T]|Cost=12 each", "misread-value", 2, "is read as 18: a final h makes it hexadecimal"),
    ("[T]|Cost=1 500", "misread-value", 2, "is read as 1:"),
    ("[T]|Cost=\u22125", "misread-value", 2, "only plain ASCII"),
    ("[T]|Armor=wood // soft", "misread-value", 2, "is read as none: only ; starts a comment"),
    ("[T]|Armor=hevy", "misread-value", 2, "did you mean heavy?"),
    ('[T]|Name="Tank"', "misread-value", 2, "quotes are part of the value"),
    ("[T]|EliteAbilities=FASTER, ROF", "misread-value", 2, "is read as FASTER: a space"),
    ("[T]|Locomotor=Drive", "misread-value", 2, "is ignored, leaving teleport"),
    ("[P]|AA=on", "misread-value", 2, "is ignored, leaving no"),
    ("[H]|Verses=1,1,1,1,1|Rocker=on", "misread-value", 3, "is ignored, leaving no"),
    ("[H]|Verses=100%,25,50%", "misread-value", 2, "2500% against wood; the list is short"),
    ("[H]|Verses=1,1,1,1,1|LimpetFactor=35%", "misread-value", 3, "is read as 0"),
    ("[T]|Owner=GDI", "unknown-country", 2, "not in [Houses]"),
    ("[T]|Cost=1|Sight=5|Cost=2", "duplicate-key", 4, "has the same key as line 2"),
    ("[T]|Cost=1|[W]|ROF=5|[T]|Sight=2", "duplicate-section", 5, "lines 1 and 5"),
    ("[T]|Explosion=KABOM", "unknown-name", 2, "KABOM"),
    ("[T]|Prerequisite=RADAR,DPEOT", "unknown-name", 2, "dropped"),
    ("[T]|Image=RANGRE", "missing-art", 2, "no Voxel"),
    ("[W]|Burst=0", "misread-value", 2, "is read as 1"),
    ("[T]|Category=Tank", "misread-value", 2, "is read as no category"),
    ("[T]|PipScale=Amo", "misread-value", 2, "did you mean Ammo?"),
    ("[T]|DamageSmokeOffset=70,80", "misread-value", 2, "is ignored"),
    ("[TerrainTypes]|0=T", "listed-twice", 2, "T"),
    (f"[W]|AttachedParticleSystem={'S' * 23}|[{'S' * 19}]|Lifetime=1", "cut-text", 2, "19"),
    ("[W]|IsRailgun=yes", "crash", 2, "no AttachedParticleSystem"),
    ("[T]|Harvester=yes", "never-works", 2, "never harvests"),
    ("[Weapons]|0=Lost|0=W", "duplicate-key", 3, "drops that type"),
    ("[T]|Cost=1|Primary=", "empty-value", 3, "clears nothing, so 1.ini:4 still holds"),
    ("[T]|Primary=", "empty-value", 2, "write none"),
    ("[T]|Cost: 5", "skipped-line", 2, "has no ="),
    ("[T] Cost=5", "skipped-line", 1, "a line of its own"),
    ("[T|;", "skipped-line", 1, "lacks a bracket"),
    ("Cost=5|[T]|Sight=1", "skipped-line", 1, "before the first section"),
    ("[T]|Sight=1|\ufeff[T]", "skipped-line", 3, "stands before the ["),
    ("[T]|Sight=1 ; note\rCost=5|", "skipped-line", 2, "a CR with no LF"),
    (
        "[VehicleTypes]|1=harv|[HARV]|Cost=1",
        "section-case",
        3,
        "vehicle harv (2.ini:2) in letter case",
    ),
    ("[general]|VeteranROF=1", "section-case", 1, "differs from [General]"),
    ("[ T ]|Cost=1", "section-case", 1, "the vehicle T"),
    ("[vehicletypes]|0=U", "section-case", 1, "differs from [VehicleTypes]"),
    ("[W]|Warhead=Nope", "missing-section", 2, "the warhead Nope has no section"),
    ("[W]|Warhead=Bare|[Bare]", "missing-section", 2, "a header with no key"),
    ("[Lone]|Damage=9", "unused-section", 1, "list it in [Weapons]"),
    ("[VehicleType]|0=U", "unused-section", 1, "did you mean [VehicleTypes]?"),
    ("[Genral]|VeteranROF=1", "unused-section", 1, "did you mean General?"),
    ("[P]|AirburstWeapon=Late|[Late]|Damage=9", "late-type", 3, "only afterwards, at 2.ini:2"),
    (f"[Weapons]|0={'N' * 25}", "long-id", 2, "24 bytes"),
    ("[H]|Spread=4", "lost-value", 1, "from 100%,50%,50%,50%,50% (1.ini:13) to 100%,100%"),
    (
        "[T]|Elite=E|[E]|Damage=5|Warhead=H|Projectile=P",
        "zero-rof",
        3,
        "has no ROF, so it is 0, and OpenTS divides by it",
    ),
    ("[Weapons]|0=155mm|[155mm]|ROF=80", "overridden-value", 4, "overridden to 150"),
    ("[T]|BaseSection=Nobody", "unknown-parent", 2, "Nobody"),
    ("[ArmorTypes]|0=plate", "vinifera-armor", 1, "--profile vinifera"),
    ("[H]|Verses=1,1,1,1,1|Modifier.heavy=1", "vinifera-armor", 3, "--profile vinifera"),
    ("[H]|Verses=1,1,1,1,1|CellSpread=1", "vinifera-key", 3, "--profile vinifera"),
    ("[#include]|1=more.ini", "foreign-syntax", 1, "[$Include]"),
    ("[Weapons]|+=W", "foreign-syntax", 2, "number the entries"),
    ("[T]:[U]|Cost=1", "foreign-syntax", 1, "BaseSection"),
]


def lint(*texts, options=(), art="[T]|Voxel=yes"):
    return tsrules("lint", *layers(BASE, *texts), "--art", write("art.ini", art), *options)


@pytest.mark.parametrize(("text", "check", "line", "words"), CASES, ids=[case[0] for case in CASES])
def test_a_mistake_draws_one_message_that_names_it(text, check, line, words):
    also_true = ("--ignore", "crash") if check == "late-type" else ()  # the weapon has no warhead
    (message,) = lint(text, options=also_true).out.splitlines()
    assert message.startswith(f"2.ini:{line}: ")
    assert message.endswith(f" [{check}]")
    assert words in message
    ignoring = lint(text, options=("--ignore", check, *also_true))
    assert ignoring[:2] == (2 if check == "vinifera-armor" else 0, "")  # which cannot be ignored


def test_every_check_has_a_case():
    tested_below = {"unread-key", "no-art", "missing-difficulty", "several-maps", "not-modelled"}
    assert {case[1] for case in CASES} | tested_below == CHECKS.keys()


@pytest.mark.parametrize(
    "text",
    [
        "[Weapons]|0=Lone|[Lone]|Damage=9",
        "[T]|Cost=1|Cost=1|Weight=.5f|Crusher=True|Speed=5%|Armor=HEAVY",
        "My patch|[T]|//Cost=1|#Cost=2|a note with no semicolon|Secondary=<none>",
        "[Template]|Cost=5|[T]|BaseSection=Template",
        "[Basic]|Name=Map|[Preview]|Size=0,0,9,9|[0100]|Name=Team|Max=5|TechLevel=0|[Units]|0=A,B",
        "[Basic]|Name=Map|[Houses]|0=GDI|[GDI]|Edge=North|Credits=5",
        "[T]|AlternateSpeed=3",
        "[T]|Crusher=true|Crusher=yes",
        "[Houses]|0=GDI|[GDI]|Side=|Credits=5",
        "[SpecialFlags]|FogOfWar=no",
    ],
)
def test_what_is_no_mistake_draws_nothing(text):
    assert lint(text) == (0, "", "")


def test_the_sample_is_clean():
    assert tsrules("lint", *SAMPLE, "--strict") == (0, "", "")


def test_a_difficulty_reset_is_reported_only_where_a_value_is_lost():
    assert "leaves out ROF, which resets it from 0.8" in lint("[Easy]|ROF=.8", "[Easy]|Cost=.9").out
    assert lint("[Easy]|ROF=1", "[Easy]|Cost=.9").out == ""


def test_the_art_is_checked_where_objects_read_it():
    assert "art.ini:2: warning: [T] voxel is not an art key" in lint(art="[T]|voxel=yes").out
    assert 'Voxel="yes" is ignored' in lint(art='[T]|Voxel="yes"').out
    assert "finds no art under T" in lint(art="[t]|Voxel=yes").out
    assert "[no-art]" in tsrules("lint", *layers(BASE)).out


def test_some_checks_depend_on_the_options():
    assert "[unread-key]" in lint("[T]|AlternateSpeed=3", options=("--enable", "unread-key")).out
    assert lint(options=("--profile", "opents")).out.count("[missing-difficulty]") == 3
    assert lint("[Weapons]|0=155mm|[155mm]|ROF=80", options=("--campaign",)).out == ""


def test_a_comment_switches_checks_off_on_its_line():
    assert (
        lint("[T]|Armour=wood ; tsrules: ignore unknown-key|Speed=4.5 ; tsrules: ignore").out == ""
    )
    assert lint("[T]|Armour=wood ; tsrules: ignore key-case").out != ""


def test_repeats_are_folded_in_text_and_listed_in_json():
    text = "[VehicleTypes]|0=U|[T]|Armour=wood|[U]|Armour=wood|Image=T"
    assert "(1 more like it: line 6) [unknown-key]" in lint(text).out
    listing = json.loads(lint(text, options=("--json",)).out)
    assert listing["format"] == 1
    found = [(f["file"], f["line"], f["severity"], f["check"]) for f in listing["findings"]]
    assert found == [("2.ini", line, "warning", "unknown-key") for line in (4, 6)]


def test_only_errors_fail_unless_strict():
    assert lint("[T]|Armour=wood").status == 0
    assert lint("[T]|Armour=wood", options=("--strict",)).status == 1
    assert lint("[ArmorTypes]|0=plate").status == 1


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in lint("[T]|Cost=5\x1b[2J5").out


MAP = "[Basic]|Name=M|[Map]|Size=0,0,9,9|"


def test_a_mission_that_sets_an_overridden_value_is_told_of_campaigns():
    assert "--campaign" in lint("[Weapons]|0=155mm|[155mm]|ROF=80", MAP + "[155mm]|ROF=70").out


def test_a_key_of_another_game_is_fine_in_its_profile():
    text, only = "[General]|BeaconsEnabled=yes|", ("--ignore", "missing-difficulty")
    assert "[vinifera-key]" in lint(text).out
    assert lint(text, options=("--profile", "vinifera", *only), art="[T]|Voxel=yes|").out == ""


def test_the_profile_that_is_suggested_for_a_key_reads_it():
    ran = lint("[T]|UnloadingClass=T|", options=("--profile", "original"), art="[T]|Voxel=yes|")
    assert "use --profile manual or opents or vinifera [vinifera-key]" in ran.out


def test_a_setting_that_no_figure_follows_is_named():
    assert (
        "[not-modelled]"
        in lint("[General]|HasPlayerNormal=yes|", options=("--profile", "vinifera")).out
    )


def test_a_mods_own_keys_are_left_alone():
    assert lint("[T]|MyNote=1|MyTag=2", options=("--own-keys", "My*")).out == ""


def test_a_later_section_loses_nothing_that_comes_from_the_art():
    soldier = "[InfantryTypes]|0=S|[S]|Cost=1"
    art = "[T]|Voxel=yes|[S]|Sequence=Moves|[Moves]|FireUp=164,6,6"
    assert lint(soldier, "[S]|Cost=2", art=art).out == lint(soldier, art=art).out


def test_an_unknown_foundation_is_read_as_the_smallest():
    structure = "[BuildingTypes]|0=B|[B]|Cost=1"
    (message,) = lint(structure, art="[T]|Voxel=yes|[B]|Foundation=5x5").out.splitlines()
    assert message.startswith("art.ini:4: warning: [B] Foundation=5x5 is read as 1x1")
    assert lint(structure, art="[T]|Voxel=yes|[B]|Foundation=3x3").out == ""


def test_a_building_may_be_an_overlay_too_but_not_terrain():
    structure, art = "[BuildingTypes]|0=B|[B]|Cost=1|", "[T]|Voxel=yes|[B]|Foundation=1x1"
    assert "[listed-twice]" in lint(structure + "[TerrainTypes]|0=B", art=art).out
    assert lint(structure + "[OverlayTypes]|0=B", art=art).out == ""


def test_each_map_shows_only_what_it_adds():
    maps = write("a.map", MAP + "[T]|Sparkle=1"), write("b.map", MAP + "[T]|Cost=5")
    (message,) = lint("[T]|Armour=wood", options=("--each", *maps)).out.splitlines()
    assert message.startswith("a.map:6: ")
    assert "--each" in lint(MAP, MAP).out


def test_a_map_leaves_nothing_behind_for_the_next():
    railgun = MAP + "[W]|IsRailgun=yes|[T]|Explosion=KABOM"
    maps = write("a.map", railgun), write("b.map", MAP), write("c.map", railgun)
    lines = lint(art="[T]|Voxel=yes|", options=("--each", *maps)).out.splitlines()
    assert [line[:8] for line in lines] == ["a.map:6:", "a.map:8:", "c.map:6:", "c.map:8:"]


def test_a_line_after_a_maps_terrain_keeps_its_number():
    terrain = "[IsoMapPack5]|1=AAAA|2=BBBB|3=CC==|"
    assert lint(MAP + terrain + "[T]|Sparkle=1").out.startswith("2.ini:10: ")


def test_against_a_baseline_only_new_findings_show_and_fail():
    baseline = ("--strict", "--baseline", write("old.ini", BASE + "[W2]|Damage=1"))
    assert lint("; moved|[W2]|Damage=1", options=baseline)[:2] == (0, "")
    assert lint("[W2]|Damage=1|[T]|Armour=wood", options=baseline).status == 1


def test_on_github_a_finding_is_an_annotation_and_text_is_no_command(monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    lines = lint("[T]|Cost=5 %0A::error::x").out.splitlines()
    assert lines[1].startswith("::warning file=2.ini,line=2,title=misread-value::")
    assert "%250A" in lines[1]
    assert "::warning file=a%2Cb.ini," in lint(options=(write("a,b.ini", "[T]|Sparkle=1"),)).out
