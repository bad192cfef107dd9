"""The checks by name, and what a check reports."""

from typing import NamedTuple

from ..errors import Place


class Check(NamedTuple):
    summary: str
    severity: str = "warning"
    on_by_default: bool = True


CHECKS = {
    "unknown-key": Check("A key that the game does not read in this section, often misspelt."),
    "key-case": Check("A key that differs from a real one only in letter case or hidden marks."),
    "misplaced-key": Check("A real key in the wrong section, or in the rules instead of the art."),
    "unread-key": Check("A key that the retail files carry but never use.", on_by_default=False),
    "duplicate-key": Check("A key given two different values in one file; the last wins."),
    "empty-value": Check("`Key=` over an earlier value, which it does not clear."),
    "misread-value": Check("A value that the game reads differently from how it looks."),
    "unknown-country": Check("An `Owner` that is not in `[Houses]`."),
    "skipped-line": Check("A line that looks like a key or a header and is neither."),
    "section-case": Check("A section that differs from its type's ID in letter case or spaces."),
    "missing-section": Check("A type with no section, which keeps every default."),
    "unused-section": Check("A section of rules that no type bears the name of."),
    "late-type": Check("A section that is never read, as its type is created afterwards."),
    "long-id": Check("A name of more than 24 bytes, which the game cuts."),
    "lost-value": Check("A later layer's section that resets a key it leaves out."),
    "overridden-value": Check("A value that the `manual` profile replaces."),
    "zero-rof": Check("A `Primary` or `Elite` weapon with `ROF` 0, which the game divides by."),
    "missing-difficulty": Check("In the `opents` profile, a difficulty section in no file."),
    "no-art": Check("No art file, so `Voxel` and `Crawls` are not known."),
    "unknown-parent": Check("`BaseSection` or `$Inherits` naming no section of its layer."),
    "vinifera-armor": Check("Vinifera's armor types, which no profile models.", severity="error"),
    "vinifera-key": Check("A Vinifera warhead key that alters damage and is not modelled."),
    "foreign-syntax": Check("Red Alert 2 extension syntax: `[#include]`, `+=`, `[A]:[B]`."),
}


class Finding(NamedTuple):
    check: str
    place: Place
    text: str
    tabled: bool = True
    """Whether it bears on a value in the generated header."""
    group: str = ""
    """Findings of one check with the same group are one mistake repeated."""

    @property
    def severity(self) -> str:
        return CHECKS[self.check].severity


def excerpt(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."
