"""Checks for rules that are meant for Vinifera, and are loaded in another profile."""

from collections.abc import Iterator

from ..ini.layers import Layer
from ..ini.parents import INHERITS
from ..loading.model import RuleSet
from .findings import READ_WITHOUT_IT, USE_VINIFERA, Finding, excerpt


def check_armors(rules: RuleSet) -> Iterator[Finding]:
    """Without its armors, each such warhead would come out at 100%."""
    if rules.inputs.profile.named_armors:
        return
    for layer in rules.layers:
        if section := layer.sections.get("ArmorTypes"):
            text = f"[ArmorTypes] adds armors, which only Vinifera has; {USE_VINIFERA}"
            yield Finding("vinifera-armor", section.place, text)
    sections = (s for warhead in rules.tables["warhead"].records for s in warhead.sections)
    for section in sections:
        for name, entry in section.entries.items():
            if name.startswith("Modifier."):
                text = f"[{entry.section}] {excerpt(name)} {READ_WITHOUT_IT}"
                yield Finding("vinifera-armor", entry.place, text, group="Modifier")


def signs_of_vinifera(layer: Layer) -> Iterator[Finding]:
    effect = f"is Vinifera's, whose damage and rounding differ; {USE_VINIFERA}"
    for section in filter(None, (layer.sections.get("RocketTypes"), *layer.includes)):
        yield Finding("vinifera-key", section.place, f"[{section.name}] {effect}", in_tables=False)
    for section in layer.sections.values():
        if entry := section.entries.get(INHERITS):
            text = f"[{entry.section}] {INHERITS} {effect}"
            yield Finding("vinifera-key", entry.place, text, in_tables=False, group=INHERITS)
