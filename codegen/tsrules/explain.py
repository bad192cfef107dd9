"""`tsrules explain`: where a value came from."""

from collections.abc import Iterator

from .errors import PROGRAM, InputError
from .ini.sections import Entry, Section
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
        yield from (f"    {line}" for line in _history(rules, record, key))


def _history(rules: RuleSet, record: Record, key: Key) -> Iterator[str]:
    events: list[tuple[Entry | Section, str]] = [
        (step.source, f"{_event(rules, record, key, step)} -> {shown(key, step.value)}")
        for step in dict.fromkeys(record.steps(key.name))
    ]
    layer_of = {file.path: n for n, layer in enumerate(rules.layers) for file in layer.files}
    for layer in rules.layers:
        for section, name, blank in layer.blanks:
            if (section, name) == (record.id, key.name):
                events.append((blank, f"{name}= is empty, as if this layer left the key out"))
    events.sort(key=lambda event: layer_of.get(event[0].place.file, len(rules.layers)))
    for source, text in events:
        if isinstance(source, Entry) and not key.computed:
            yield from _hidden(key, source)
        yield f"{source.place}: {text}"


def _hidden(key: Key, entry: Entry) -> list[str]:
    lines = []
    while entry.replaces:
        entry = entry.replaces
        lines.append(
            f"{entry.place}: {key.name}={entry.value} is replaced before the game reads it"
        )
    return lines[::-1]


def _event(rules: RuleSet, record: Record, key: Key, step: Step) -> str:
    if step.cause is Cause.OVERRIDDEN:
        return f"overridden in the {rules.inputs.profile.name} profile"
    if isinstance(step.source, Section) or step.cause is Cause.DERIVED:
        return str(step.cause.value)
    entries = (item for section in record.sections for item in section.entries.items())
    written = next((name for name, entry in entries if entry is step.source), key.written)
    text = f"{written}={step.source.value}"
    if key.art or step.source.section != record.id:
        text += f" {'in the art section' if key.art else 'inherited from'} [{step.source.section}]"
    return text if step.cause is Cause.WRITTEN else f"{text} {step.cause.value}"
