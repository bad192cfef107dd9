"""Works out which rows a query asks for."""

from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import PROGRAM, InputError
from ..header.layout import Layout
from ..loading.model import Record, RuleSet
from ..program import client
from ..program.client import Circumstances, Entry, Program
from ..schema import kinds
from . import names
from .circumstances import circumstances

_MOST_ROWS = 2_000_000
_NO_TARGET = (None,)


class Block(NamedTuple):
    """One figure or key, of some subjects against some targets."""

    figure: Entry | str
    subjects: list[Record]
    targets: Sequence[Record | None]
    given: Circumstances


def is_about_one_type(options: Namespace) -> bool:
    return len(options.of) == 1 and not options.figure


def blocks(
    options: Namespace, program: Program, layout: Layout, country: Record | None
) -> list[Block]:
    rules, given = layout.rules, circumstances(options, country)
    for name in options.figure:
        names.require_figure_or_key(rules, name, program.registry)
    subjects = _subjects(options, program, layout, country)
    against = names.find_all(rules, options.against, (*kinds.OBJECTS, "armor"), "type or armor")

    found = []
    for name in options.figure or program.registry:
        if entry := program.registry.get(name):
            able = [subject for subject in subjects if _has(subject, entry)]
            block = Block(entry, able, _targets(options, rules, entry, against), given)
            found += _with_reply(block) if options.of and not options.figure else [block]
        else:
            found.append(Block(name, [s for s in subjects if name in s.values], _NO_TARGET, given))
    if is_about_one_type(options) and len(subjects) == 1 and not against:
        found += _written_keys(subjects[0], given) if options.format == "table" else []
    if sum(len(block.subjects) * len(block.targets) for block in found) > _MOST_ROWS:
        text = f"that is more than the limit of {_MOST_ROWS:,} rows"
        raise InputError(PROGRAM, f"{text}; narrow it with --of, --against or --country")
    return found


def _subjects(
    options: Namespace, program: Program, layout: Layout, country: Record | None
) -> list[Record]:
    rules, objects = layout.rules, layout.rules.objects()
    keys = set(options.figure) - set(program.registry)
    if options.of:
        among = (*kinds.OBJECTS, "weapon", *((*kinds.MAIN, *kinds.FIXED) if keys else ()))
        return names.find_all(rules, options.of, among, "type or weapon")
    if country:
        (by_country,) = program.ask(layout, [client.BUILDABLE])
        return [objects[position] for position in by_country[country.index][0]]
    keys -= {key for kind in kinds.OBJECTS for key in rules.tables[kind].keys}
    records = (record for kind in kinds.MAIN for record in rules.tables[kind].records)
    return objects + [record for record in records if keys & record.values.keys()]


def _has(subject: Record, entry: Entry) -> bool:
    return subject.kind in kinds.OBJECTS or (subject.kind == "weapon" and entry.takes_weapons)


def _types(records: Sequence[Record | None]) -> list[Record]:
    return [record for record in records if record and record.kind in kinds.OBJECTS]


def _targets(
    options: Namespace, rules: RuleSet, entry: Entry, against: list[Record]
) -> Sequence[Record | None]:
    """Empty for a figure that was not asked for by name, and does not suit the question."""
    if entry.target == client.NO_TARGET:
        return () if against and not options.figure else _NO_TARGET
    if entry.target == client.TYPE_OR_ARMOR:
        return against or rules.tables["armor"].records
    if options.figure and against and not _types(against):
        text = f"{entry.name} needs a target's strength; give --against a type, and not an armor"
        raise InputError(PROGRAM, text)
    return _types(against) or (rules.objects() if options.figure else ())


def _with_reply(block: Block) -> list[Block]:
    """A duel is shown both ways."""
    attackers, given = _types(block.subjects), block.given
    replying = [target for target in _types(block.targets) if target not in attackers]
    turned = Circumstances(attacker=given.target, target=given.attacker)
    return [block, Block(block.figure, replying, attackers, turned)]


def _written_keys(subject: Record, given: Circumstances) -> list[Block]:
    written = dict.fromkeys(key for section in subject.sections for key in section.entries)
    return [Block(key, [subject], _NO_TARGET, given) for key in written if key in subject.values]
