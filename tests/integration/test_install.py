"""Installed, outside the checkout, it does its main job."""

import importlib.util
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from support import CXX, ROOT, run, write

CHECK = ("check", "rules/rules.ini", "--art", "rules/art.ini", "--checks", "rules/balance.cpp")
GUARD = """tsrules_add_rules(game RULES rules/rules.ini ART rules/art.ini)
add_library(guard OBJECT rules/balance.cpp)
target_link_libraries(guard PRIVATE game)
"""


@pytest.fixture(autouse=True)
def _copies(_in_scratch_folder):
    """Of what a user downloads, and of the sample as their own rules."""
    for folder in ("bin", "cmake", "codegen", "include"):
        shutil.copytree(
            ROOT / folder, Path("source", folder), ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in ("CMakeLists.txt", "LICENSE"):
        shutil.copy(ROOT / file, "source")
    shutil.copytree(ROOT / "rules", "rules")


def build_user_project(getting_tsrules, *options):
    write(
        "CMakeLists.txt",
        f"cmake_minimum_required(VERSION 3.25)|project(user CXX)|{getting_tsrules}|{GUARD}",
    )
    run("cmake", "-S", ".", "-B", "build", "-G", "Ninja", *options)
    return run("cmake", "--build", "build").out


@pytest.mark.parametrize("packed", [False, True], ids=["cmake --install", "cpack"])
def test_an_installed_prefix_can_be_moved(packed):
    run("cmake", "-S", "source", "-B", "source/build", "-G", "Ninja")
    if packed:
        run("cpack", "-G", "TGZ", cwd="source/build")
        shutil.unpack_archive(next(Path("source/build").glob("*.tar.gz")), "unpacked")
        next(Path("unpacked").iterdir()).rename("prefix")
    else:
        run("cmake", "--install", "source/build", "--prefix", Path("prefix").resolve())
    shutil.rmtree("source")
    moved = Path("prefix").rename("moved prefix").resolve()

    without_boost = (f"-DCMAKE_PREFIX_PATH={moved}", "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON")
    assert "balance.cpp" in build_user_project("find_package(tsrules 0.1 REQUIRED)", *without_boost)
    if packed:
        assert run(sys.executable, moved / "bin" / "tsrules", *CHECK).out.endswith(
            "13 of 13 checks hold\n"
        )
    else:
        run(
            "cmake",
            "-S",
            ROOT / "examples" / "engine",
            "-B",
            "engine",
            f"-DCMAKE_PREFIX_PATH={moved}",
        )
        run("cmake", "--build", "engine")
        assert "to the bit" in run("engine/engine").out


def test_fetch_content_builds_nothing_of_ours():
    git = ("git", "-C", "source", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init", "-b", "main"), ("add", "."), ("commit", "-m", "Copy")):
        run(*git, *step)
    fetch = f"""include(FetchContent)
FetchContent_Declare(tsrules GIT_REPOSITORY "{Path("source").resolve().as_uri()}" GIT_TAG main)
FetchContent_MakeAvailable(tsrules)"""
    unneeded = [
        f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Boost", "doctest", "benchmark")
    ]
    assert build_user_project(fetch, *unneeded).count("Building") == 1


def test_a_build_survives_an_update_that_removes_a_file_of_the_generator():
    write("source/codegen/tsrules/retired.py", "")
    build_user_project("add_subdirectory(source)")
    Path("source/codegen/tsrules/retired.py").unlink()
    run("cmake", "--build", "build")
    assert "no work to do" in run("cmake", "--build", "build").out


def test_a_wheel_gives_the_whole_command_even_from_the_sdist(need):
    for module in ("wheel", "pip", "ensurepip"):
        need(module, importlib.util.find_spec)
    offline = ("--no-deps", "--no-index")
    build = (sys.executable, "-m", "pip", "wheel", *offline, "--no-build-isolation")
    run(*build, "source/codegen", "--wheel-dir", "direct")
    run(
        sys.executable,
        "-c",
        "from setuptools.build_meta import *; build_sdist('../..')",
        cwd="source/codegen",
    )
    shutil.rmtree("source")
    run(*build, *Path().glob("tsrules-*.tar.gz"))
    direct, from_sdist = (
        zipfile.ZipFile(next(Path(f).glob("*.whl"))).namelist() for f in ("direct", ".")
    )
    assert sorted(direct) == sorted(from_sdist)
    run(sys.executable, "-m", "venv", "clean")
    run("clean/bin/python", "-m", "pip", "install", *offline, *Path().glob("tsrules-*.whl"))
    assert "Jinja2 is missing" in run("clean/bin/tsrules", *CHECK, check=False).err

    for dependency in ("jinja2", "markupsafe"):  # as pip would fetch them
        folder = Path(importlib.util.find_spec(dependency).origin).parent
        shutil.copytree(folder, next(Path("clean").glob("lib/*/site-packages")) / dependency)
    assert run("clean/bin/tsrules", *CHECK, "--report", "r.html").out.endswith(
        "13 of 13 checks hold\nreport: r.html\n"
    )
    assert "FORTRESS" in Path("r.html").read_text()


def test_with_no_cmake_a_makefile_needs_one_include_path():
    write("all.ini", "[$Include]|0=rules/rules.ini")
    makefile = f"""ART = --art rules/art.ini
guard.o: game/rules.hpp
\t{CXX} -std=c++20 -I. -Isource/include -c rules/balance.cpp -o guard.o
game/rules.hpp:
\t"{sys.executable}" source/bin/tsrules generate all.ini -o $@ --depfile rules.d $(ART)
-include rules.d
"""
    write("Makefile", makefile)
    run("make")
    assert run("make", "--question", check=False).status == 0
    assert (
        "generate" in run("make", "--dry-run", "--what-if", Path("rules/rules.ini").resolve()).out
    )

    Path("rules/rules.ini").replace("all.ini")  # the depfile now names a file that is gone
    assert "generate" in run("make").out
