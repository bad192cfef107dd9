"""`tsrules diff`, `--since` and `tsrules.toml`, none of which needs a compiler."""

import sys

import pytest

from support import BASE, commit_all, layers, tsrules, write

MORE = (
    "[Tiberiums]|0=R|[R]|Value=25|Image=1|[Weapons]|0=155mm|[155mm]|Range=9|[VehicleTypes]|1=U|2=V"
)
SETTINGS = 'profile = "manual"|rules = ["1.ini", "new.ini"]|ignore = ["no-art"]'


@pytest.fixture(autouse=True)
def _no_compiler(monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")


def diff(after, *options):
    base = write("base.ini", BASE)
    return tsrules(
        "diff",
        base,
        write("new.ini", after),
        "--baseline",
        base,
        "--baseline",
        write("old.ini", MORE),
        *options,
    ).out


@pytest.mark.parametrize(
    ("after", "row"),
    [
        (MORE.replace("25", "40"), "[R] Value: 25 -> 40"),
        (MORE + "|[Sleep]|Rate=2", "[Sleep] Rate: not set -> 2"),
        (MORE + "|[T]|Sparkle=1", "[T] Sparkle: not set -> 1"),
        (MORE + "|[T]|Armour=wood", "1 change and 1 new warning"),
        (MORE.replace("1=U|2=V", "2=V|1=U"), "V 2 to 1, U 1 to 2"),
        (MORE.replace("Range", "Damage=300|Range"), "-> 300 (overridden to 115)"),
        (MORE + "|[H]|Spread=4", "[H] Verses: 100%,50%,50%,50%,50% -> 100%,100%"),
        (MORE + "|[T]|Cost=5|[U]|Cost=5|[V]|Cost=5", "sections (U, V) Cost"),
        ("; a comment|" + MORE + "|[P]|AG=true", "nothing changed"),
    ],
)
def test_every_change_is_listed(after, row):
    assert row in diff(after)


def test_one_new_value_for_many_types_is_one_row():
    types = "[VehicleTypes]|0=A|1=B|2=C|3=D|"
    old = write("old.ini", types + "[A]|Cost=1|[B]|Cost=2|[C]|Cost=3|[D]|Cost=4")
    new = write("new.ini", types + "[A]|Cost=9|[B]|Cost=9|[C]|Cost=9|[D]|Cost=9")
    first_row = tsrules("diff", new, "--baseline", old).out.split("\n")[0]
    assert first_row == "4 sections (A, B, C, D) Cost: 4 different values -> 9"


def test_a_change_to_a_maps_terrain_is_one_row():
    terrain = MORE + "|[IsoMapPack5]|1=AAAA|2=BBBB|3=CCCC|"
    base = write("base.ini", BASE), write("old.map", terrain)
    changed = write("new.map", terrain.replace("BBBB|3=C", "XBBB|3=X"))
    out = tsrules("diff", base[0], changed, "--baseline", base[0], "--baseline", base[1]).out
    assert out.startswith("[IsoMapPack5] Data: ")
    assert "1 change" in out


def test_since_a_revision_a_map_shows_only_its_new_findings():
    inputs = (*layers(BASE), "--ignore", "no-art", "--each", write("a.map", "[T]|Sparkle=1"))
    commit_all()
    write("a.map", "[T]|Sparkle=1|Armour=wood")
    (message,) = tsrules("lint", *inputs, "--since", "main").out.splitlines()
    assert "Armour" in message


def test_a_change_to_the_art_is_listed():
    art = (
        "--art",
        write("a.ini", "[T]|Foundation=2x2"),
        "--baseline-art",
        write("b.ini", "[T]|Foundation=1x1"),
    )
    assert "[T] Foundation in the art: 1x1 -> 2x2" in diff(MORE, *art)


def test_settings_and_a_revision_make_whole_commands():
    layers(BASE + "Sparkle=1")
    commit_all()
    write("tsrules.toml", SETTINGS)
    write("new.ini", "[T]|Cost=5")
    assert tsrules("lint", "--since", "main", "--strict") == (0, "", "")
    assert "Sparkle" in tsrules("lint").out
    assert "[T] Cost: not set (0) -> 5" in tsrules("diff", "--since", "main").out
    assert "[missing-difficulty]" in tsrules("lint", "--profile", "opents").out
    assert "git cannot give that revision" in tsrules("lint", "--since", "nowhere").err


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        (
            SETTINGS + '|chekcs = "b.cpp"',
            "tsrules.toml:4: error: chekcs is not a setting; did you mean checks?",
        ),
        ('rules = ["1.ini"]', "must name the game"),
        (SETTINGS + "|strict = 1", "tsrules.toml:4: error: strict takes"),
        ("format = 2|" + SETTINGS, "format"),
        (SETTINGS + '|art = "../art.ini"', "--allow-folder"),
    ],
)
def test_a_mistake_in_the_settings_is_an_error(settings, error):
    write("tsrules.toml", settings)
    ran = tsrules("lint")
    assert ran.status == 2
    assert error in ran.err


def test_the_error_for_a_missing_compiler_says_how_to_get_one(monkeypatch):
    monkeypatch.delenv("CXX")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "ziglang", None)
    assert 'pip install "./codegen[compiler]"' in tsrules("check", *layers(BASE)).err
