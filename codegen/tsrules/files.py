"""Reading inputs and writing outputs, with errors that name the file."""

import codecs
import os
from collections.abc import Iterable
from pathlib import Path

from .errors import MAX_FILE_BYTES, InputError, Place

_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _WINDOWS_1252[error.object[error.start]], error.start + 1


codecs.register_error("tsrules-windows-1252", _as_windows_1252)


def read_text(path: str) -> str:
    """The file as the game decodes it: UTF-8, else Windows-1252."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(Place(path), f"cannot read it: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(Place(path), f"larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return data.decode("utf-8", "tsrules-windows-1252").removeprefix("\ufeff")


def write_text(path: str | Path, text: str) -> None:
    """Replaces the file whole or not at all."""
    target = Path(path)
    data = text.encode("utf-8", "replace")
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device must not be replaced
            return
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(Place(str(path)), f"cannot write it: {error.strerror}") from None


def refuse_overwriting(outputs: Iterable[str], inputs: Iterable[str]) -> None:
    """Guards the user's own files against a slip in an output option."""
    precious = {Path(path).resolve() for path in inputs}
    for output in outputs:
        if Path(output).resolve() in precious:
            raise InputError(Place(output), "is an input; choose another name for the output")


def depfile(target: str, inputs: Iterable[str]) -> str:
    """A Make rule, which Ninja reads too. Each input has an empty rule, so it can be deleted."""

    def escaped(path: str) -> str:
        return Path(path).as_posix().replace("$", "$$").replace("#", "\\#").replace(" ", "\\ ")

    names = [escaped(os.path.abspath(path)) for path in inputs]
    rule = " \\\n  ".join((f"{escaped(target)}:", *names))
    return rule + "\n" + "".join(f"{name}:\n" for name in names)
