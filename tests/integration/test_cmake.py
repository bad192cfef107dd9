"""tsrules_add_rules() in a build that goes on changing."""

import os
from pathlib import Path

import pytest

from support import BASE, ROOT, run, write

PROJECT = f"""cmake_minimum_required(VERSION 3.25)
project(user CXX)
add_subdirectory("{ROOT.as_posix()}" tsrules)
tsrules_add_rules(game RULES "my rules.ini" ART art.ini CAMPAIGN PROFILE opents KEYS Points
  SCHEMA fork.toml STRICT IGNORE missing-difficulty)
add_executable(user user.cpp)
target_link_libraries(user PRIVATE game)
"""
PROGRAM = """#include <game/rules.hpp>
static_assert(game::rules.campaign && game::rules.profile == tsrules::Profile::opents);
constexpr auto& t = game::vehicle<"T">;
int main() { return t.cost + t.voxel + game::key<"Points">(t) + game::key<"Shield">(t); }
"""


def edit(name, text):
    """Dated after the last build, however coarse the clock."""
    path = Path(write(f"my project/{name}", text))
    newest = max((f.stat().st_mtime_ns for f in Path("my build").rglob("*")), default=0)
    while path.stat().st_mtime_ns <= newest:
        path.touch()


def write_project():
    edit("CMakeLists.txt", PROJECT)
    edit("user.cpp", PROGRAM)
    edit("base file.ini", BASE)
    edit("my rules.ini", "[INISystem]|BasedOn=base file.ini")
    edit("art.ini", "[T]|Voxel=no")
    edit("fork.toml", "[vehicle.int]|Shield = 0")


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_every_input_regenerates_and_only_a_new_value_recompiles(generator):
    def build():
        ran = run("cmake", "--build", "my build", check=False)
        log = ran.out + ran.err
        return ("Generating" in log, "Building" in log) if ran.status == 0 else log

    def result():
        return run("my build/user", check=False).status

    write_project()
    unneeded = [
        f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Boost", "doctest", "benchmark")
    ]
    run("cmake", "-S", "my project", "-B", "my build", "-G", generator, *unneeded)
    assert build() == (True, True)
    assert build() == (False, False)

    edit("base file.ini", "; a comment|" + BASE)
    assert build() == (True, False)
    assert build() == (False, False)

    edits = {
        "base file.ini": BASE + "[T]|Cost=1",
        "art.ini": "[T]|Voxel=yes",
        "fork.toml": "[vehicle.int]|Shield = 1",
    }
    for total, (name, text) in enumerate(edits.items(), 1):
        edit(name, text)
        assert build() == (True, True)
        assert result() == total

    (header,) = Path("my build").rglob("game/include/game/rules.hpp")
    whole = header.read_text()
    edit("base file.ini", BASE + "[T]|Armour=wood")
    assert "did you mean Armor?" in build()
    assert "did you mean Armor?" in build()
    assert header.read_text() == whole

    edit("base file.ini", BASE.replace("=T", "=U").replace("[T]", "[U]"))
    assert '"T"' in build()

    edit("base file.ini", BASE)
    header.unlink()
    assert build() == (True, True)
    assert build() == (False, False)


def test_with_no_jinja2_the_configuration_says_how_to_get_it():
    write_project()
    write("hidden/jinja2.py", "raise ImportError")
    environment = os.environ | {"PYTHONPATH": str(Path("hidden").resolve())}
    ran = run("cmake", "-S", "my project", "-B", "my build", check=False, env=environment)
    assert "pip install jinja2" in " ".join(ran.err.split())


HEADING = (
    "cmake_minimum_required(VERSION 3.25)|project(user CXX)|"
    f'add_subdirectory("{ROOT.as_posix()}" tsrules)|'
)


def test_two_rule_sets_cannot_share_a_namespace():
    write(
        "CMakeLists.txt",
        HEADING + "tsrules_add_rules(my-mod RULES a.ini)|tsrules_add_rules(my_mod RULES b.ini)",
    )
    assert "already has the C++ namespace" in " ".join(
        run("cmake", "-B", "build", check=False).err.split()
    )


@pytest.mark.parametrize(
    ("generator", "folder"), [("Ninja", "Command & Conquer"), ("Unix Makefiles", "C&C: TS")]
)
def test_an_awkward_folder_name_does_not_keep_the_build_busy(generator, folder):
    def generates():
        return "Generating game" in run("cmake", "--build", "my build").out

    edit(
        "CMakeLists.txt",
        HEADING
        + (
            f'tsrules_add_rules(game RULES "{folder}/rules.ini")|add_custom_target(user '
            "ALL)|add_dependencies(user game_rules)"
        ),
    )
    edit(f"{folder}/base.ini", BASE)
    edit(f"{folder}/rules.ini", "[INISystem]|BasedOn=base.ini")
    run("cmake", "-S", "my project", "-B", "my build", "-G", generator)
    assert [generates(), generates()] == [True, False]
    edit(f"{folder}/base.ini", BASE + "[T]|Cost=1")
    assert [generates(), generates()] == [True, False]
