"""`tsrules explain`: where a value came from."""

from collections.abc import Iterator

from .errors import PROGRAM, InputError
from .ini.grammar import Entry, Section
from .loading.display import shown
from .loading.model import Cause, Record, RuleSet, Step
from .schema.keys import Key
from .spelling import did_you_mean
from .text import printable


def explain(rules: RuleSet, query: str) -> str:
    """`query` is ID or ID.Key. An ID may hold a dot, and may name a type of several kinds."""
    name, key = query, ""
    if not _records(rules, query) and "." in query:
        name, _, key = query.rpartition(".")
    records = _records(rules, name)
    if not records:
        ids = (record.id for table in rules.tables.values() for record in table.records)
        raise InputError(PROGRAM, f"no type or section is named {name}{did_you_mean(name, ids)}")
    if key:
        records = _with_key(rules, records, key)
    lines = (line for record in records for line in _record(rules, record, key))
    return "\n".join(map(printable, lines))


def _records(rules: RuleSet, name: str) -> list[Record]:
    return [record for table in rules.tables.values() if (record := table.find(name))]


def _with_key(rules: RuleSet, records: list[Record], name: str) -> list[Record]:
    if found := [record for record in records if name in record.values]:
        return found
    text = f"{records[0].id} has no key {name}"
    for record in records:
        if key := rules.schema.find(record.kind, name):
            reason = key.unsupported or "the game never reads it"
            raise InputError(PROGRAM, f"cannot explain {name}: {reason}")
    raise InputError(PROGRAM, text + did_you_mean(name, (k for r in records for k in r.values)))


def _record(rules: RuleSet, record: Record, only: str) -> Iterator[str]:
    if record.mention:
        yield f"{record.id}: {record.kind} {record.index}, first named at {record.mention.place}"
    else:
        yield f"[{record.id}]"
    if not record.sections:
        yield "  It reads no section, so every key has its default."
    table = rules.tables[record.kind]
    for name in [only] if only else dict.fromkeys(step.key for step in record.history):
        key = table.keys[name]
        yield f"  {name} = {shown(key, record.values[name])}"
        default = record.id if key.own_name else table.defaults[name]
        yield f"    default: {shown(key, default)}"
        yield from (f"    {line}" for line in _history(record, key))


def _history(record: Record, key: Key) -> Iterator[str]:
    sections = list(dict.fromkeys(record.sections))
    for section in sections:
        if (blank := section.blanks.get(key.name)) and key.name not in section.entries:
            yield from _hidden(key, blank)
            yield f"{blank.place}: {key.name}= is empty, as if this layer left the key out"
    for step in dict.fromkeys(record.steps(key.name)):
        if isinstance(step.source, Entry) and step.cause is not Cause.DERIVED:
            yield from _hidden(key, step.source)
        yield f"{step.source.place}: {_event(record, key, step)} -> {shown(key, step.value)}"


def _hidden(key: Key, entry: Entry) -> list[str]:
    lines = []
    while entry.replaces:
        entry = entry.replaces
        lines.append(f"{entry.place}: {key.name}={entry.value} is replaced before the game reads it")
    return lines[::-1]


def _event(record: Record, key: Key, step: Step) -> str:
    if isinstance(step.source, Section) or step.cause is Cause.DERIVED:
        return step.cause.value
    text = f"{key.name}={step.source.value}"
    if key.art or step.source.section != record.id:
        text += f" {'in the art section' if key.art else 'inherited from'} [{step.source.section}]"
    return text if step.cause is Cause.WRITTEN else f"{text} {step.cause.value}"
