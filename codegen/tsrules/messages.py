"""What tsrules tells its user: messages in compiler format, and notes on what it is doing."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TextIO

from .errors import Place
from .text import printable

_SECONDS_BEFORE_A_NOTE = 3


class Message(NamedTuple):
    place: Place
    severity: str
    text: str
    source: str
    """The lint check, or the place of the balance check, that it comes from; or nothing."""

    def __str__(self) -> str:
        source = f" [{self.source}]" if self.source else ""
        return printable(f"{self.place}: {self.severity}: {self.text}{source}")

    def annotation(self) -> str:
        """The workflow command with which GitHub shows it beside its line."""

        def escaped(text: str, marks: str) -> str:
            return "".join(f"%{ord(c):02X}" if c in marks else c for c in printable(text))

        path = os.path.relpath(self.place.file, os.environ.get("GITHUB_WORKSPACE"))
        file, title = (escaped(text, "%:,") for text in (path.replace(os.sep, "/"), self.source))
        where = f"file={file},line={self.place.line or 1},title={title or 'tsrules'}"
        return f"::{self.severity} {where}::{escaped(self.text, '%')}"


def is_on_github() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def inert(line: str) -> str:
    """A line with text from a rules file, in which GitHub's runner finds no command."""
    if not is_on_github():
        return line
    return ("'" if line.lstrip().startswith("::") else "") + line.replace("##[", "## [")


def show(messages: Iterable[Message], file: TextIO | None = None) -> None:
    for message in messages:
        print(inert(str(message)), file=file)
        if is_on_github():
            print(message.annotation(), file=file)


def note(text: str) -> None:
    print(f"tsrules: note: {text}", file=sys.stderr, flush=True)


@contextmanager
def busy(doing: str) -> Iterator[None]:
    """Says what is going on, if it takes more than a few seconds."""
    import threading

    timer = threading.Timer(_SECONDS_BEFORE_A_NOTE, note, [f"{doing}..."])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
