"""Reading inputs, and which files a rules file may pull in."""

import codecs
import os
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from .errors import MAX_FILE_BYTES, InputError, Place

_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _WINDOWS_1252[error.object[error.start]], error.start + 1


codecs.register_error("tsrules-windows-1252", _as_windows_1252)


def decoded(data: bytes) -> str:
    """As OpenTS decodes text: UTF-8, else Windows-1252."""
    return data.decode("utf-8", "tsrules-windows-1252")


def within_size(path: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(Place(path), f"larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


class Disk:
    """The files as they are now. `Revision` has the same for an earlier commit."""

    def read(self, path: str) -> bytes:
        try:
            with open(path, "rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise InputError(Place(path), f"cannot read it: {error.strerror}") from None
        within_size(path, len(data))
        return data

    def is_file(self, path: str) -> bool:
        return os.path.isfile(path)

    def names_in(self, folder: Path) -> list[str]:
        try:
            return os.listdir(folder)
        except (OSError, ValueError):
            return []

    def beside(self, file: str, written: str) -> str:
        """The path that one file names. Authors write for Windows: any case, either slash."""
        path = Path(file).parent
        for part in PureWindowsPath(written).parts:
            alike = sorted(name for name in self.names_in(path) if name.lower() == part.lower())
            path /= alike[0] if alike and part not in alike else part.replace("\\", "/")
        return str(path)


DISK = Disk()


def read_text(path: str) -> str:
    return decoded(DISK.read(path)).removeprefix("\ufeff")


def why_outside(path: str, folders: Iterable[str]) -> str:
    """Why a file may not be pulled in, or nothing. A stranger's change could otherwise show any
    file of the machine in a log or a report."""
    real = Path(os.path.realpath(path))
    roots = [root for folder in folders if real.is_relative_to(root := os.path.realpath(folder))]
    if not roots:
        return "it is outside the working folder and the inputs' folders"
    if all(any(part.startswith(".") for part in real.relative_to(root).parts) for root in roots):
        return "it is hidden, or in a hidden folder"
    return ""
