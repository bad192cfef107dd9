"""Files that are plainly no INI, which the game would read as nearly empty without a word."""

import re

from ..errors import InputError, Place
from ..text import BLANKS
from .sections import IniFile

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF_16 = re.compile(r"(?:[ -~]\0){3}[=\]]\0|[=\[]\0(?:[ -~]\0){2}")
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: .*)?\r?$", re.MULTILINE)


def require_ini(file: IniFile) -> None:
    if found := _cause(file):
        at, cause = found
        raise InputError(Place(file.path, file.text.count("\n", 0, at) + 1), cause)


def _cause(file: IniFile) -> tuple[int, str] | None:
    """Where in the text the trouble starts, and what it is."""
    text = file.text
    if text.startswith("version https://git-lfs"):
        return 0, "is a Git LFS pointer, and not the file itself; run `git lfs pull`"
    if "\0" in text:
        if not text.strip("\0"):
            return 0, "holds only NUL bytes, as after a failed save or copy; restore it"
        if wide := _UTF_16.search(text):
            cause = "is saved as UTF-16, which the game cannot read"
            return wide.start(), f"{cause}; save it as UTF-8 or Windows-1252 (ANSI)"
    if len(_CONTROLS.findall(text[:1024].rstrip("\0"))) > 16:
        return 0, "is a binary file, and not INI text"
    if "<<<<<<<" in text and ">>>>>>>" in text and (marker := _CONFLICT.search(text)):
        return marker.start(), "has a merge conflict; resolve it, and remove its markers"
    if any(section.entries for section in file.sections.values()):
        return None
    if "=" in text and "\r" in text.replace("\r\n", "\n").strip():
        return 0, "has CR-only line ends, so the game reads it as empty; save it with CRLF or LF"
    starts = {line.strip(BLANKS + "\0\ufeff")[:1] for line in text.split("\n")} - {"", ";"}
    if starts and "[" not in starts:
        return 0, "is not an INI file: it has text, but no [section]"
    return None
