import re
from pathlib import Path

import pytest

from support import BASE, SAMPLE, generate, layers, tsrules, write


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("gone.ini",), "gone.ini: error: cannot read it"),
        ((".",), ".: error: cannot read it"),
        (("empty.ini",), "no type in any of the files"),
        (("1.ini", "--profile", "other"), "invalid choice"),
        (("1.ini", "--frobnicate"), "unrecognized arguments"),
        (("1.ini", "--ignore", "unknown-kye"), "did you mean unknown-key?"),
        (("1.ini", "--name", "my-mod"), "namespace"),
        (("1.ini", "--name", "class"), "namespace"),
        (("1.ini", "-o", "1.ini"), "is an input"),
    ],
)
def test_a_bad_call_gets_one_line_and_leaves_the_old_header(arguments, words):
    layers(BASE)
    write("empty.ini", "[General]|VeteranROF=1")
    ran = tsrules("generate", "-o", write("old.hpp", "old"), *arguments)
    assert ran.status == 2
    assert words in ran.err
    assert ran.err.count("\n") == 1
    assert Path("old.hpp").read_text() == "old"
    assert Path("1.ini").read_text() == BASE


def test_an_output_that_cannot_be_written_is_named():
    assert (
        "file/x.hpp: error: cannot write it"
        in tsrules("generate", *SAMPLE, "-o", write("file", "") + "/x.hpp").err
    )


def test_the_header_depends_on_values_alone():
    plain = generate(write("a.ini", BASE))
    assert (
        generate(write("deep/er/other name.ini", "; note||" + BASE + "[T]|Sensors=yes|Cost=0"))
        == plain
    )


def test_the_checksum_follows_values_but_not_names():
    def checksum(patch, *options):
        return re.search(r"checksum = (\w+)", generate(*layers(BASE, patch), *options))[1]

    assert checksum("[T]|Name=Char") == checksum("")
    patches = ["", "[T]|Weight=1.0000001", "[T]|Primary=none", "[General]|VeteranROF=2"]
    assert len(set(map(checksum, patches))) == len(patches)
    assert checksum("[T]|Points=1", "--keys", "Points") != checksum("", "--keys", "Points")


def test_generate_warns_only_about_tabled_values_and_strict_refuses():
    files = (
        *layers(BASE, "[T]|Armour=wood|Points=1.5|Sparkle=1"),
        "--ignore",
        "no-art",
        "-o",
        "r.hpp",
    )
    assert tsrules("generate", *files, "--strict").status == 1
    assert not Path("r.hpp").exists()
    assert re.findall(r"\[([\w-]+)\]$", tsrules("generate", *files).err, re.M) == ["unknown-key"]
    assert "Points=1.5" in tsrules("generate", *files, "--keys", "Points").err


def test_the_depfile_escapes_what_make_would_split():
    generate(write("my mod/$1 #2.ini", BASE), "--depfile", "rules.d")
    assert Path("rules.d").read_text().startswith("game/rules.hpp: ")
    assert r"my\ mod/$$1\ \#2.ini" in Path("rules.d").read_text()


def test_explain_shows_every_step_with_its_line():
    files = layers(
        BASE + "[T]|Speed=4|Speed=5",
        "[Fast]|Speed=9|[T]|BaseSection=Fast",
        "[T]|Cost=1|Speed=",
        "[T]|Speed=$",
    )
    assert tsrules("explain", *files, "--show", "t.Speed").out.splitlines() == [
        "T: vehicle 0, first named at 1.ini:2",
        "  Speed = 23 leptons a frame",
        "    default: 0 leptons a frame",
        "    1.ini:15: Speed=4 is replaced before the game reads it",
        "    1.ini:16: Speed=5 -> 12 leptons a frame",
        "    2.ini:2: Speed=9 inherited from [Fast] -> 23 leptons a frame",
        "    3.ini:3: Speed= is empty, as if this layer left the key out",
        "    4.ini:2: Speed=$ leaves the value alone -> 23 leptons a frame",
    ]


def test_explain_shows_resets_overrides_and_untabled_keys():
    files = layers(BASE + "[Weapons]|0=155mm|[155mm]|ROF=80|Lobber=yes", "[H]|Spread=4")
    assert (
        "2.ini:1: reset by reading the section -> 1.0,"
        in tsrules("explain", *files, "--show", "H").out
    )
    shown = tsrules("explain", *files, "--show", "155mm").out
    assert "in the manual profile -> 150" in shown
    assert "Lobber=yes -> yes" in shown


@pytest.mark.parametrize(
    ("query", "words"), [("HARF", "HARV?"), ("HARV.Sped", "Speed?"), ("Harvv.Speed", "HARV?")]
)
def test_explain_suggests_what_was_meant(query, words):
    assert words in tsrules("explain", *SAMPLE, "--show", query).err
