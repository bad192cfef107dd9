"""Runs the product as its users do."""

import contextlib
import io
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tsrules.cli import main
from tsrules.loading.loader import load
from tsrules.loading.model import Inputs
from tsrules.schema.profiles import PROFILES

ROOT = Path(__file__).resolve().parents[1]
SAMPLE = (ROOT / "rules" / "rules.ini", "--art", ROOT / "rules" / "art.ini")
CXX = os.environ.get("CXX", "g++")
WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror")
COMMAND = (sys.executable, ROOT / "bin" / "tsrules")

BASE = """[VehicleTypes]
0=T
[T]
Primary=W
Armor=light
[W]
ROF=10
Warhead=H
Projectile=P
[P]
AG=yes
[H]
Verses=100%,50%,50%,50%,50%
"""
"""A registered vehicle, its weapon, and that weapon's projectile and warhead."""


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def tsrules(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    without_progress = re.sub(r"tsrules: note: .*\.\.\.\n", "", err.getvalue())
    return Ran(status, out.getvalue(), without_progress)


def run(*command, check=True, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert not check or done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return Ran(done.returncode, done.stdout, done.stderr)


def shell(script):
    """Runs commands as the docs give them, with `tsrules` on the path."""
    return run("bash", "-ec", f'tsrules() {{ {shlex.join(map(str, COMMAND))} "$@"; }}\n{script}')


def commit_all():
    run("git", "init", "-q", "-b", "main")
    run("git", "add", ".")
    run(
        "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Start"
    )


def write(name, text):
    """In text, | is a line break."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.replace("|", "\n").encode())
    return name


def layers(*texts):
    return [write(f"{number}.ini", text) for number, text in enumerate(texts, 1)]


def loaded(*texts, art=(), campaign=False, profile="manual", keys=()):
    art_files = [write(f"art{number}.ini", text) for number, text in enumerate(art)]
    return load(Inputs(layers(*texts), art_files, campaign, PROFILES[profile], list(keys), []))


def value(rules, kind, name, key):
    found = rules.tables[kind].find(name).values[key]
    return getattr(found, "id", found)


def ids(rules, kind):
    return [record.id for record in rules.tables[kind].records]


def generate(*arguments, name="game"):
    ran = tsrules("generate", *arguments, "--name", name, "-o", f"{name}/rules.hpp")
    assert ran.status == 0, ran.err
    return Path(name, "rules.hpp").read_text()


def compile_cpp(source, *flags, compiler=CXX, check=True):
    """Against the headers generated into the current folder. With no flags, only checks it."""
    Path("test.cpp").write_text(f"#include <game/rules.hpp>\n{source}\n")
    includes = ("-I", ROOT / "include", "-I.")
    flags = flags or ("-fsyntax-only",)
    return run(compiler, "-std=c++20", *WARNINGS, *includes, "test.cpp", *flags, check=check)


def output_of(source, compiler=CXX):
    compile_cpp(source, "-o", "test.exe", compiler=compiler)
    return run("./test.exe").out


def compiled_json(*arguments, compiler=CXX, asserting=""):
    generate(*arguments)
    source = f"""#include <tsrules/json.hpp>
#include <iostream>
{asserting}
int main() {{ tsrules::write_json(std::cout, game::rules); }}"""
    return json.loads(output_of(source, compiler))


def queried(*arguments):
    ran = tsrules("query", *arguments, "--format", "json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)["rows"]
