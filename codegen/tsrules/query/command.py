"""Works out which rows a query asks for, and gets their answers."""

from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import PROGRAM, InputError
from ..header.layout import Layout
from ..lint import output
from ..loading.display import in_ini_units
from ..loading.loader import load
from ..loading.model import Record, RuleSet
from ..messages import busy
from ..program import client
from ..program.client import Answer, Circumstances, Entry, Program, Side
from ..schema import kinds
from ..schema.keys import Key
from ..workspace import Workspace, can_be_loaded
from . import names
from .formats import Row, print_rows

_BRIEF_MESSAGES = 3
_MOST_ROWS = 2_000_000
_RANKS = ("rookie", "veteran", "elite")
_SLOTS, _ALTITUDES = ("primary", "secondary"), ("ground", "air")


class Block(NamedTuple):
    """One figure or key, of some subjects against some targets."""

    figure: Entry | str
    subjects: list[Record]
    targets: Sequence[Record | None]
    given: Circumstances


def _position(choices: Sequence[str], chosen: str | None, otherwise: int = -1) -> int:
    return [choice.lower() for choice in choices].index(chosen) if chosen else otherwise


def _circumstances(options: Namespace, country: Record | None) -> Circumstances:
    difficulty = _position(kinds.DIFFICULTIES, options.difficulty, Side().difficulty)
    return Circumstances(
        Side(_position(_RANKS, options.rank, 0), difficulty, country.index if country else -1),
        Side(_position(_RANKS, options.target_rank, 0)),
        _position(_SLOTS, options.slot),
        options.prone,
        _position(_ALTITUDES, options.altitude),
        _position(kinds.LANDS, options.terrain),
    )


def _described(options: Namespace, rules: RuleSet, country: Record | None) -> str:
    rank = "an elite" if options.rank == "elite" else f"a {options.rank or 'rookie'}"
    posture = "prone" if options.prone else "standing"
    parts: list[str | None] = [
        f"Figures are {rules.inputs.summary()}. The subject is {rank}",
        f"of {country.id}" if country else None,
        f"playing with [{(options.difficulty or 'normal').title()}]",
        options.terrain and f"on {options.terrain} ground",
        options.slot and f"firing its {options.slot} weapon",
        f"against a still, {posture} {options.target_rank or 'rookie'}",
        options.altitude and ("in the air" if options.altitude == "air" else "on the ground"),
    ]
    return " ".join(filter(None, parts)) + "."


def _subjects(
    options: Namespace, program: Program, layout: Layout, country: Record | None
) -> list[Record]:
    rules = layout.rules
    if options.of:
        keyed = [name for name in options.figure if name not in program.registry]
        others = [kind for kind in (*kinds.MAIN, *kinds.FIXED) if keyed]
        return names.find_all(
            rules, options.of, (*kinds.OBJECTS, "weapon", *others), "type or weapon"
        )
    objects = rules.objects()
    if country:
        (by_country,) = program.ask(layout, [client.BUILDABLE])
        return [objects[position] for position in by_country[country.index][0]]
    keys = (
        set(options.figure)
        - set(program.registry)
        - {key for kind in kinds.OBJECTS for key in rules.tables[kind].keys}
    )
    return objects + [
        r for kind in kinds.MAIN for r in rules.tables[kind].records if keys & r.values.keys()
    ]


def _blocks(
    options: Namespace, program: Program, layout: Layout, country: Record | None
) -> list[Block]:
    rules, given = layout.rules, _circumstances(options, country)
    for name in options.figure:
        names.require_figure_or_key(rules, name, program.registry)
    subjects = _subjects(options, program, layout, country)
    against = names.find_all(rules, options.against, (*kinds.OBJECTS, "armor"), "type or armor")
    types = [target for target in against if target.kind in kinds.OBJECTS]
    is_duel = bool(options.of and types and not options.figure)

    blocks = []
    for name in options.figure or program.registry:
        entry = program.registry.get(name)
        if not entry:
            blocks.append(Block(name, [s for s in subjects if name in s.values], [None], given))
            continue
        able = [
            s
            for s in subjects
            if s.kind in kinds.OBJECTS or (s.kind == "weapon" and entry.takes_weapons)
        ]
        targets: Sequence[Record | None] = [None]
        if entry.target == client.TYPE_OR_ARMOR:
            targets = against or rules.tables["armor"].records
        elif entry.target == client.TYPE:
            if options.figure and against and not types:
                raise InputError(
                    PROGRAM,
                    f"{name} needs a target's strength; give --against a type, and not an armor",
                )
            targets = types or (rules.objects() if options.figure else [])
        elif against and not options.figure:
            continue
        blocks.append(Block(entry, able, targets, given))
        if is_duel:
            turned = Circumstances(given.target, given.attacker)
            others = [s for s in subjects if s.kind in kinds.OBJECTS]
            blocks.append(Block(entry, [t for t in types if t not in others], others, turned))
    if (
        options.of
        and len(subjects) == 1
        and not options.figure
        and not against
        and options.format == "table"
    ):
        written = dict.fromkeys(key for section in subjects[0].sections for key in section.entries)
        blocks += (
            Block(key, subjects, [None], given) for key in written if key in subjects[0].values
        )
    if sum(len(block.subjects) * len(block.targets) for block in blocks) > _MOST_ROWS:
        raise InputError(
            PROGRAM,
            (
                f"that is more than the limit of {_MOST_ROWS:,} rows; narrow "
                "it with --of, --against or --country"
            ),
        )
    return blocks


def _answers(program: Program, layout: Layout, blocks: list[Block]) -> list[list[list[Answer]]]:
    """For each block, subject and target. The blocks' records stand for their
    namesakes in `layout`."""
    rules = layout.rules
    objects = {record: position for position, record in enumerate(rules.objects())}

    def own(record: Record) -> Record:
        found = rules.tables[record.kind].find(record.id)
        if not found:
            raise InputError(
                PROGRAM, f"--set leaves nothing that names the {record.kind} {record.id}"
            )
        return found

    def position(record: Record | None) -> int:
        return (
            objects.get(own(record), len(objects) + own(record).index) if record else len(objects)
        )

    def key_of(name: str, record: Record) -> Answer:
        return in_ini_units(rules.tables[record.kind].keys[name], own(record).values[name])

    requests = [
        client.figures(
            block.figure,
            [*map(position, block.subjects)],
            [*map(position, block.targets)],
            block.given,
        )
        for block in blocks
        if isinstance(block.figure, Entry)
    ]
    answered = iter(program.ask(layout, requests))
    return [
        next(answered)
        if isinstance(block.figure, Entry)
        else [[key_of(block.figure, s)] for s in block.subjects]
        for block in blocks
    ]


def run_query(options: Namespace) -> None:
    def is_asked(key: Key) -> bool:
        return can_be_loaded(key) and (
            key.name in options.figure or (len(options.of) == 1 and not options.figure)
        )

    workspace = Workspace(options, is_asked)
    workspace.require_right_profile()
    rules = workspace.rules
    country = (
        names.find(rules, options.country, ["country"], "country")[0] if options.country else None
    )
    edits = [edit for written in options.set for edit in names.edits(rules, written)]
    with Program() as program, busy("working out the figures"):
        layout = Layout(rules)
        blocks = _blocks(options, program, layout, country)
        old = new = _answers(program, layout, blocks)
        edited = load(rules.inputs._replace(edits=edits), is_asked) if edits else rules
        if edits:
            new = _answers(program, Layout(edited), blocks)
    _warn(workspace, edited, blocks[0].subjects if options.of and blocks else [])
    rows = [
        Row(subject, target, block.figure, answer, earlier if edits else None)
        for block, answers, earlier_answers in zip(blocks, new, old, strict=True)
        for subject, of_subject, earlier_of_subject in zip(
            block.subjects, answers, earlier_answers, strict=True
        )
        for target, answer, earlier in zip(
            block.targets, of_subject, earlier_of_subject, strict=True
        )
    ]
    print_rows(rows, options, rules.inputs, _described(options, rules, country))


def _warn(workspace: Workspace, rules: RuleSet, subjects: list[Record]) -> None:
    """The game may read a value otherwise than it looks. What bears on the
    question always shows."""
    headers = tuple(f"[{r.id}]" for subject in subjects for r in (subject, *subject.weaponry()))
    output.show_briefly(
        output.messages(workspace.lint(rules, tables_only=True), strict=False),
        _BRIEF_MESSAGES,
        always=lambda message: message.place.file == "--set" or message.text.startswith(headers),
    )
