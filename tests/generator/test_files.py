"""No file of the user's is lost, and none is read from outside the mod."""

import os
import subprocess
from pathlib import Path

import pytest

from support import BASE, COMMAND, ROOT, layers, tsrules, write

LFS = "version https://git-lfs.github.com/spec/v1|oid sha256:00|size 9|"
STORED = ROOT / "tests" / "formats"


@pytest.mark.parametrize(
    ("command", "option", "name"),
    [
        ("check", "--report", "patch.ini"),
        ("check", "--report", "balance.cpp"),
        ("check", "--report", "README.md"),
        ("check", "--report", "index.html"),
        ("generate", "-o", "patch.ini"),
        ("generate", "-o", "mine.hpp"),
    ],
)
def test_an_output_never_replaces_a_users_file(command, option, name):
    ran = tsrules(command, *layers(BASE), option, write(name, "# mine"))
    assert ran.status == 2
    assert Path(name).read_text() == "# mine"


def test_an_output_is_not_written_through_a_link_or_in_an_unknown_format():
    os.symlink("elsewhere.hpp", "link.hpp")
    os.symlink("loop", "loop")
    for output in ("link.hpp", "loop", "loop/rules.hpp"):
        ran = tsrules("generate", *layers(BASE), "-o", output, "--ignore", "no-art")
        assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert not Path("elsewhere.hpp").exists()
    assert ".html or .md" in tsrules("check", "1.ini", "--report", "x.csv").err


@pytest.mark.parametrize(
    ("command", "option", "name"),
    [
        ("generate", "-o", "rules.hpp"),
        ("check", "--report", "report.md"),
        ("check", "--report", "report.html"),
    ],
)
def test_an_output_of_version_0_1_counts_as_ours(command, option, name):
    write(name, (STORED / f"start-of-{name}.txt").read_bytes())
    assert tsrules(command, *layers(BASE), option, name).status == 0
    assert "tsrules 0.2" in Path(name).read_text()


@pytest.mark.parametrize("naming", ["[INISystem]|BasedOn=", "[$Include]|0=", "[$Inherit]|0="])
@pytest.mark.parametrize("path", ["../elsewhere/x.cfg", "link.ini", ".git/config"])
def test_no_file_is_pulled_in_from_outside_the_mod(naming, path, monkeypatch):
    for secret in ("elsewhere/x.cfg", "mod/.git/config"):
        write(secret, "[VehicleTypes]|9=SECRET")
    os.symlink("../elsewhere/x.cfg", "mod/link.ini")
    monkeypatch.chdir("mod")
    ran = tsrules("lint", *layers(BASE + naming + path))
    assert ran.status == 2
    assert "SECRET" not in ran.out + ran.err
    if "git" not in path:
        assert "SECRET" in tsrules("lint", "1.ini", "--allow-folder", "../elsewhere").out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LFS, "LFS"),
        (bytes(100), "NUL"),
        (b"[T]\r\n" + "Cost=5\r\n".encode("utf-16-le"), "UTF-16"),
        ("[T]|<<<<<<< HEAD|Cost=1|=======|Cost=2|>>>>>>> theirs|", "conflict"),
    ],
)
def test_a_file_that_is_no_ini_is_an_error(content, cause):
    for option in ((), ("--art",)):
        ran = tsrules("lint", *layers(BASE), *option, write("other.ini", content))
        assert ran.status == 2
        assert ran.err.startswith("other.ini")
        assert cause in ran.err


def test_an_empty_art_file_is_an_error():
    assert tsrules("lint", *layers(BASE), "--art", write("art.ini", "")).status == 2


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
def test_a_failed_standard_output_is_one_line(redirection):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "lint", *layers(BASE)]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)


def test_generate_always_shows_an_overridden_value():
    noise = "|".join(f"[T]|Armour{'x' * n}=1|Speed{'x' * n}=1" for n in range(2))
    many = "|".join(f"[VehicleTypes]|{n}=U{n}|[U{n}]|Cost={n} each" for n in range(30))
    files = layers(BASE, noise, many, "[Weapons]|0=155mm|[155mm]|Damage=145")
    assert "[overridden-value]" in tsrules("generate", *files, "-o", "rules.hpp").err.split("\n")[0]
