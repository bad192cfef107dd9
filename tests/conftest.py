import os
import shutil
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def need():
    """Skips the test if a program is missing, unless TSRULES_SKIP_NOTHING is set, as in CI."""

    def find(program):
        found = shutil.which(program)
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
    """Other people's rules files, which are no part of this project."""
    beside_the_checkout = Path(__file__).resolve().parents[2] / "shared" / "corpus"
    folder = Path(os.environ.get("TSRULES_CORPUS", beside_the_checkout))
    if not folder.is_dir():
        pytest.skip("no corpus of real rules files; TSRULES_CORPUS names its folder")
    return folder
