"""The steps of `tsrules query`."""

from argparse import Namespace

from ..errors import PROGRAM, InputError
from ..header.layout import Layout
from ..lint import output
from ..loading.display import in_ini_units
from ..loading.loader import load
from ..loading.model import Record, RuleSet
from ..messages import busy
from ..program import client
from ..program.client import Answer, Entry, Program
from ..schema.keys import Key
from ..workspace import Workspace, can_be_loaded
from . import names
from .blocks import Block, blocks, is_about_one_type
from .circumstances import described
from .formats import Row, print_rows

_BRIEF_MESSAGES = 3


def run_query(options: Namespace) -> None:
    def is_asked(key: Key) -> bool:
        return can_be_loaded(key) and (key.name in options.figure or is_about_one_type(options))

    workspace = Workspace(options, is_asked)
    workspace.require_right_profile()
    rules, country = workspace.rules, None
    if options.country:
        country, *_ = names.find(rules, options.country, ["country"], "country")
    edits = [edit for written in options.set for edit in names.edits(rules, written)]
    with Program() as program, busy("working out the figures"):
        layout = Layout(rules)
        asked = blocks(options, program, layout, country)
        rows = _rows(program, layout, asked)
        if edits:
            rules = load(rules.inputs._replace(edits=edits), is_asked)
            pairs = zip(rows, _rows(program, Layout(rules), asked), strict=True)
            rows = [new._replace(old=old.answer) for old, new in pairs]
    _warn(workspace, rules, asked[0].subjects if options.of else [])
    print_rows(rows, options, rules.inputs, described(options, rules, country))


def _rows(program: Program, layout: Layout, asked: list[Block]) -> list[Row]:
    """The blocks' records stand for their namesakes in `layout`."""
    rules = layout.rules
    objects = {record: position for position, record in enumerate(rules.objects())}

    def own(record: Record) -> Record:
        if found := rules.tables[record.kind].find(record.id):
            return found
        raise InputError(PROGRAM, f"--set leaves nothing that names the {record.kind} {record.id}")

    def position(record: Record | None) -> int:
        """Weapons and armors count on from the last type."""
        if record is None:
            return len(objects)
        return objects.get(own(record), len(objects) + own(record).index)

    requests = [
        client.figures(figure, [*map(position, subjects)], [*map(position, targets)], given)
        for figure, subjects, targets, given in asked
        if isinstance(figure, Entry)
    ]
    answered = iter(program.ask(layout, requests))

    def answers(figure: Entry | str, subjects: list[Record]) -> list[list[Answer]]:
        if isinstance(figure, Entry):
            by_subject: list[list[Answer]] = next(answered)
            return by_subject
        keys = (rules.tables[subject.kind].keys[figure] for subject in subjects)
        values = (own(subject).values[figure] for subject in subjects)
        return [[text] for text in map(in_ini_units, keys, values)]

    return [
        Row(subject, target, figure, answer)
        for figure, subjects, targets, _ in asked
        for subject, of_subject in zip(subjects, answers(figure, subjects), strict=True)
        for target, answer in zip(targets, of_subject, strict=True)
    ]


def _warn(workspace: Workspace, rules: RuleSet, subjects: list[Record]) -> None:
    """The game may read a value otherwise than it looks. What bears on the question always
    shows."""
    headers = tuple(f"[{r.id}]" for subject in subjects for r in (subject, *subject.weaponry()))
    output.show_briefly(
        output.messages(workspace.lint(rules, tables_only=True), strict=False),
        _BRIEF_MESSAGES,
        always=lambda message: message.place.file == "--set" or message.text.startswith(headers),
    )
