"""Tells a build system which files a header was made from."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

_AWKWARD = re.compile(r"[&'?*]|..:")
"""What Ninja or Make misreads in a depfile that CMake has rewritten."""


def _escaped(path: str) -> str:
    drive, rest = os.path.splitdrive(Path(path).as_posix())
    return drive + re.sub(r"[# :]", r"\\\g<0>", rest.replace("$", "$$"))


def texts(
    depfile: str, target: str, inputs: Iterable[str], list_file: str | None
) -> dict[str, str]:
    """The files to write, with their texts. The depfile is a Make rule, and gives each input an
    empty rule so that it can be deleted. A `list_file` takes the awkward paths, and is written only
    when they change, as CMake then configures again."""
    paths = [Path(os.path.abspath(path)).as_posix() for path in inputs]
    awkward = [path for path in paths if list_file and _AWKWARD.search(path)]
    names = [_escaped(path) for path in paths if path not in awkward]
    if list_file and not names:  # Ninja takes an empty rule for a missing one
        names = [_escaped(list_file)]
    rule = " \\\n  ".join((f"{_escaped(target)}:", *names))
    found = {depfile: rule + "\n" + "".join(f"{name}:\n" for name in names)}
    listed = "".join(f"{path}\n" for path in awkward)
    if list_file and not (
        os.path.isfile(list_file) and Path(list_file).read_bytes() == os.fsencode(listed)
    ):
        found[list_file] = listed
    return found
