"""The input files as they were at a git revision, for `--since`."""

import os
import subprocess
from pathlib import Path, PurePosixPath

from .errors import PROGRAM, InputError, Place
from .reading import Disk, within_size


def _git(*arguments: str, given: bytes = b"") -> bytes:
    try:
        ran = subprocess.run(["git", *arguments], input=given, capture_output=True)
    except OSError:
        raise InputError(PROGRAM, "--since needs git, and there is no such program") from None
    if ran.returncode:
        reason = ran.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(PROGRAM, f"--since: git cannot give that revision: {reason}")
    return ran.stdout


class Revision(Disk):
    """A file outside the repository has no history, so it is read as it is now."""

    def __init__(self, name: str) -> None:
        self._root = Path(
            os.path.realpath(os.fsdecode(_git("rev-parse", "--show-toplevel").rstrip(b"\r\n")))
        )
        self._tree = (
            _git("rev-parse", "--verify", "--end-of-options", f"{name}^{{tree}}").decode().strip()
        )
        listing = _git("ls-tree", "-r", "-t", "-z", "--full-tree", "--long", self._tree)
        self._sizes: dict[PurePosixPath, int | None] = {}
        """Of each file; None for a folder."""
        for line in filter(None, listing.split(b"\0")):
            facts, _, path = line.partition(b"\t")
            size = facts.split()[-1]
            self._sizes[PurePosixPath(os.fsdecode(path))] = int(size) if size.isdigit() else None

    def _inside(self, path: str | Path) -> PurePosixPath | None:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self._root):
            return None
        return PurePosixPath(real.relative_to(self._root).as_posix())

    def is_file(self, path: str) -> bool:
        inside = self._inside(path)
        return super().is_file(path) if inside is None else self._sizes.get(inside) is not None

    def names_in(self, folder: Path) -> list[str]:
        inside = self._inside(folder)
        if inside is None:
            return super().names_in(folder)
        return [path.name for path in self._sizes if path.parent == inside]

    def read(self, path: str) -> bytes:
        inside = self._inside(path)
        if inside is None:
            return super().read(path)
        if (size := self._sizes.get(inside)) is None:
            raise InputError(Place(path), "the revision has no such file")
        within_size(path, size)
        return _git("cat-file", "blob", f"{self._tree}:{inside}")
