"""One plain line for each common slip in a file of checks, which a compiler buries in errors."""

import re
from collections.abc import Iterator

from ..header.cpp import identifier
from ..loading.model import RuleSet
from ..schema import kinds
from ..schema.records import RECORD_TYPES
from ..spelling import did_you_mean

_REFERENCES = (
    "primary|secondary|elite|warhead|projectile|airburst_weapon|deploys_into|undeploys_into"
)
_OPTIONS = (
    ("attacker", "target", "slot", "prone", "luck", "altitude"),
    ("rank", "difficulty", "country", "crate"),
)
_SLIPS = (
    (rf"\.({_REFERENCES})\.(\w+)", r"\1 refers to another record; write \1->\2"),
    (
        r"verses\s*\[\s*\d+\s*\]",
        "verses goes by armor; write verses[Armor::heavy], or another armor's name",
    ),
    (
        r"\b(\d+(?:\.\d+)?)\s*%\s*(?=[,);&|<>=])",
        r"C++ has no percentages; write \1 / 100.0 for \1%",
    ),
    (r"(\.\w+) = (?=[^{}]*$)", r"= sets a value; write \1 == to compare one"),
    (r'\.armor\s*[!=]=\s*"(\w+)"', r'an armor is no text; write Armor::\1, or game::armor<"\1">'),
    (
        r"\.(crate|limpet)\s*=\s*(true|false)",
        r".\1 takes a number, and not \2; leave it out for none",
    ),
    (
        r"(?<![<>=!])[<>]=?[^<>&|,;()\"]*\([^;]*\)\s*[<>]",
        "for a value between two limits, write between(value, least, greatest)",
    ),
    (r"\.(\w+)\s*[!=]=\s*(yes|no)\b", r"a flag is a test by itself; write unit.\1 or !unit.\1"),
)


def hints(rules: RuleSet, source: str, errors: str) -> Iterator[str]:
    """`source` is the text of the checks, and `errors` the compiler's output."""
    source = re.sub(r"//.*|/\*(?s:.*?)\*/", "", source)
    if missing := re.search(r"fatal error: '?(\w+)/(rules|loader)\.hpp", errors):
        option = (
            "--baseline FILE or --since REV" if missing[1] == "baseline" else f"--name {missing[1]}"
        )
        yield f"<{missing[1]}/{missing[2]}.hpp> exists only with {option}"
        return
    yield from _unknown_names(rules, source, errors)
    code = re.sub(r'(TSRULES_CHECK\w*\(\s*)"(\\.|[^"])*"', r"\1", source)
    for pattern, advice in _SLIPS:
        for line in code.split("\n"):
            yield from (
                slip.expand(advice)
                for slip in re.finditer(pattern, line)
                if "{" not in line or "= sets" not in advice
            )
    yield from _options_out_of_order(code)


def _unknown_names(rules: RuleSet, source: str, errors: str) -> Iterator[str]:
    columns = {key.written for _, key in rules.columns}
    for name in re.findall(r'\bkey<\s*"(?:\w+\.)?([^"]+)"', source):
        if name not in columns:
            yield f'key<"{name}"> exists only with --keys {name}'
    for kind, name in re.findall(r'(?<!baseline::)\b(\w+)<\s*"([^"]*)"', source):
        if kind in (*kinds.MAIN, "armor") and not (table := rules.tables[kind]).find(name):
            other = next((k for k in kinds.MAIN if rules.tables[k].find(name)), None)
            fix = (
                f'; write {other}<"{name}">'
                if other
                else did_you_mean(name, (r.id for r in table.records))
            )
            yield f"no {kind} is named {name}{fix}"
    fields = {identifier(key) for record in RECORD_TYPES for key in record.fields}
    for name in re.findall(r"no member named .(\w+)", errors):
        if name not in fields and (fix := did_you_mean(name, fields)):
            yield f"no field is named {name}{fix}"


def _options_out_of_order(code: str) -> Iterator[str]:
    for _ in range(3):  # innermost braces first
        for braces in re.findall(r"\{[^{}]*\}", code):
            named = re.findall(r"[{,]\s*\.(\w+)\s*[={]", braces)
            for order in _OPTIONS:
                known = [name for name in named if name in order]
                if known != (wanted := sorted(known, key=order.index)):
                    yield f"options go in a fixed order; write .{' before .'.join(wanted)}"
        code = re.sub(r"\{[^{}]*\}", "=", code)
