"""The one error that users see, and the limits past which input is refused."""

from typing import NamedTuple

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_TYPES = 30_000
MAX_ARMORS = 1_000
MAX_DEPTH = 100
MAX_INHERITED_KEYS = 5_000_000
MAX_TEXT_READ = MAX_FILE_BYTES
"""In one layer. Many types can read one long value, by inheriting it or by sharing an ID."""


class Place(NamedTuple):
    """A line of a file; line 0 is the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


PROGRAM = Place("tsrules")


class InputError(Exception):
    """Something that the user can fix. Printed in compiler format, with no traceback."""

    def __init__(self, place: Place, text: str) -> None:
        super().__init__(f"{place}: error: {text}")
