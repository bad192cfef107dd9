"""The checks by name, and what a check reports."""

from typing import NamedTuple

from ..errors import Place
from ..schema.profiles import names_with
from ..spelling import did_you_mean

USE_VINIFERA = f"if the mod runs on Vinifera, use --profile {names_with('named_armors')}"
READ_WITHOUT_IT = f"is Vinifera's, and the warhead is read without it; {USE_VINIFERA}"


class Check(NamedTuple):
    summary: str
    severity: str = "warning"
    """An error cannot be switched off, as the figures would then be wrong."""
    on_by_default: bool = True


CHECKS = {
    "crash": Check("Values that crash the game; see [below](#crashes-and-silent-losses)."),
    "never-works": Check("Values with which a type cannot do its job; see the same table."),
    "unknown-name": Check(
        "A reference to an animation, a particle, a prerequisite and so on, that names none."
    ),
    "missing-art": Check("An `Image` or a `Sequence` that names no art section."),
    "unknown-key": Check("A key that the game does not read in this section, often misspelt."),
    "key-case": Check("A key that differs from a real one only in letter case or hidden marks."),
    "misplaced-key": Check("A real key in the wrong section, or in the rules instead of the art."),
    "unread-key": Check("A key that the retail files carry but never use.", on_by_default=False),
    "duplicate-key": Check("A key given two different values in one file; only one counts."),
    "duplicate-section": Check("A header twice in one file. The 1999 game reads only one copy."),
    "empty-value": Check("`Key=` over an earlier value, which it does not clear."),
    "misread-value": Check("A value that the game reads differently from how it looks."),
    "cut-text": Check("A value or a line of which the game reads only the start, or nothing."),
    "unknown-country": Check("An `Owner` that is not in `[Houses]`."),
    "skipped-line": Check("A line that looks like a key or a header and is neither."),
    "section-case": Check("A section that differs from its type's ID in letter case or spaces."),
    "missing-section": Check("A type with no section, which keeps every default."),
    "unused-section": Check("A section of rules that no type bears the name of."),
    "listed-twice": Check("One ID in two lists, so that two types read one section."),
    "late-type": Check("A section that is never read, as its type is created afterwards."),
    "long-id": Check("A name of more than 24 bytes, which the game cuts."),
    "lost-value": Check("A later layer's section that resets a key it leaves out."),
    "overridden-value": Check("A value that the game replaces with one of its own."),
    "zero-rof": Check("A `Primary` or `Elite` weapon with `ROF` 0, which OpenTS divides by."),
    "missing-difficulty": Check("In any profile but `manual`, a difficulty section in no file."),
    "no-art": Check("No art file, so `Voxel`, `Crawls` and firing animations are not known."),
    "several-maps": Check("More than one map as layers, which the game never loads together."),
    "unknown-parent": Check("`BaseSection` or `$Inherits` that inherits nothing."),
    "vinifera-armor": Check("Vinifera's armor types, in another profile.", severity="error"),
    "vinifera-key": Check("A key or a section that only Vinifera reads, in another profile."),
    "not-modelled": Check("A setting that changes the game, and that no figure follows."),
    "foreign-syntax": Check("Red Alert 2 extension syntax: `[#include]`, `+=`, `[A]:[B]`."),
}


class Finding(NamedTuple):
    check: str
    place: Place
    text: str
    in_tables: bool = True
    """Whether it bears on a value in the generated header."""
    group: str = ""
    """Findings of one check with the same group are one mistake repeated. For a key that the game
    does not read, it is the key."""

    @property
    def severity(self) -> str:
        return CHECKS[self.check].severity


def excerpt(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def why_not_a_check(name: str) -> str:
    """Why a name cannot be switched on or off, or nothing."""
    if name not in CHECKS:
        return f"no check is named {name}{did_you_mean(name, CHECKS)}"
    if CHECKS[name].severity == "error":
        return f"{name} cannot be switched off, as every figure would be wrong; {USE_VINIFERA}"
    return ""
