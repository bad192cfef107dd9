import os
import shutil
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    monkeypatch.setenv(
        "TSRULES_CACHE", str(Path(__file__).resolve().parents[1] / "build" / "cache")
    )


@pytest.fixture
def need():
    """Skips the test if a program or a module is missing, unless TSRULES_SKIP_NOTHING is set, as in
    CI."""

    def find(program, look_for=shutil.which):
        found = look_for(program)
        if not found:
            (pytest.fail if os.environ.get("TSRULES_SKIP_NOTHING") else pytest.skip)(
                f"{program} is not installed"
            )
        return found

    return find


@pytest.fixture(params=["g++", "clang++-19"])
def compiler(request, need):
    return need(request.param)


@pytest.fixture
def corpus():
    """Other people's rules files, which are no part of this project. So even with
    TSRULES_SKIP_NOTHING, a test of them is skipped unless TSRULES_CORPUS names their folder."""
    beside_the_checkout = Path(__file__).resolve().parents[2] / "shared" / "corpus"
    folder = Path(os.environ.get("TSRULES_CORPUS", beside_the_checkout))
    if not folder.is_dir():
        assert "TSRULES_CORPUS" not in os.environ, f"{folder} is no folder"
        pytest.skip("no corpus of real rules files; TSRULES_CORPUS names its folder")
    return folder


def _with_art(folder, rules, art):
    return (*(folder / name for name in rules), *(f"--art={folder / name}" for name in art))


@pytest.fixture
def cncnet(corpus):
    return _with_art(corpus / "cncnet", ("Rules.ini", "Firestrm.ini"), ("Art.ini", "ArtFS.ini"))


@pytest.fixture
def retail(corpus):
    return _with_art(corpus / "retail", ("RULES.INI", "FIRESTRM.INI"), ("ART.INI", "ARTFS.INI"))
