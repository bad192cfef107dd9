"""How one type reads one section, by the rules that the schema gives each key.

`include/tsrules/loader/sections.hpp` follows the same rules in C++.
"""

from collections.abc import Iterable
from operator import attrgetter

from ..errors import InputError, Place
from ..ini.layers import Layer
from ..ini.sections import Entry, Section
from ..schema import kinds
from ..schema.keys import Key
from ..schema.numerals import UnspecifiedError
from ..schema.profiles import Override
from ..schema.readers import KEEP, Powerup, Value
from ..text import folded
from .model import Cause, Record, RuleSet, Table
from .selection import creates

_NO_SECTION = Section("", Place(""))
_KIND_OF_FACTORY = {"aircrafttype": "aircraft", "infantrytype": "infantry"}


def _has_rule(key: Key) -> bool:
    """Whether reading it takes more than finding its entry in the section."""
    rules = (key.art, key.reset, key.depends_on, key.only_beside, key.first_file_only, key.spelled)
    return any(rules)


def reading_order(kind: str, keys: Iterable[Key]) -> tuple[list[Key], list[Key], list[Key]]:
    """Keys that can come in any order; references, in the order in which they create types; and
    keys whose rules can depend on the others."""
    read = [k for k in keys if (k.spelled or k.chosen_by or not k.computed) and not k.per_armor]
    simple = [key for key in read if not _has_rule(key)]
    with_rules = sorted(
        filter(_has_rule, read), key=lambda k: (k.art, bool(k.depends_on), bool(k.only_with))
    )
    plain = [key for key in simple if not creates(kind, key)]
    return plain, [key for key in simple if creates(kind, key)], with_rules


def overrides(rules: RuleSet, kind: str) -> list[Override]:
    return [
        override
        for override in rules.inputs.profile.overrides
        if kind in kinds.GROUPS.get(override.kind, (override.kind,))
        and not (override.skirmish_only and rules.inputs.campaign)
    ]


def read_value(key: Key, entry: Entry, previous: Value) -> Value:
    try:
        return key.read(entry.value, previous)
    except UnspecifiedError as error:
        text = f"[{entry.section}] {key.written}={entry.value[:60]} {error}"
        raise InputError(entry.place, text) from None


class SectionReader:
    """Reads the sections of one kind."""

    def __init__(self, rules: RuleSet, table: Table, keys: Iterable[Key]) -> None:
        self._rules = rules
        self._table = table
        self._overrides = overrides(rules, table.kind)
        plain, self._references, self._with_rules = reading_order(table.kind, keys)
        self._plain = {key.name: key for key in plain}
        by_name = ("owners", "armor") if rules.inputs.profile.named_armors else ("owners",)
        self._looked_up = {
            key.name
            for key in table.keys.values()
            if creates(table.kind, key) or key.reader in by_name or key.name == "BaseArmor"
        }

    def read(self, record: Record, section: Section, layer: Layer) -> None:
        record.sections.append(section)
        plain, entries = self._plain, section.entries
        for name, entry in entries.items():
            if name in plain:
                self.read_entry(record, plain[name], entry)
        for key in self._references:
            if key.name in entries:
                self.read_entry(record, key, entries[key.name])
        for key in self._with_rules:
            if self._is_read(record, key, layer):
                self._read_with_rules(record, key, section)
        for override in self._overrides:
            if override.id == (record.id.upper() if override.any_case else record.id):
                for name in filter(record.values.__contains__, override.values):
                    record.set(name, override.values[name], Cause.OVERRIDDEN, section)

    def read_entry(self, record: Record, key: Key, entry: Entry) -> None:
        previous = record.values[key.name]
        value = read_value(key, entry, previous)
        if value is KEEP:
            record.set(key.name, previous, Cause.IGNORED, entry)
            return
        if key.name in self._looked_up:
            value = self._look_up(record, key, value, entry)
        record.set(key.name, value, Cause.WRITTEN, entry)

    def _look_up(self, record: Record, key: Key, value: Value, entry: Entry) -> Value:
        tables = self._rules.tables
        if key.reader == "owners":
            owners = set(filter(None, map(tables["country"].find, value)))
            return tuple(sorted(owners, key=attrgetter("index")))
        if key.kind_chosen_by:
            kind = _KIND_OF_FACTORY.get(folded(record.values[key.kind_chosen_by]), "vehicle")
            tables[kind].find_or_create(value, entry)
            return value
        if not key.target:
            return value if tables["armor"].find(value) else kinds.ARMORS[0]
        find_or_create = tables[key.target].find_or_create
        if isinstance(value, tuple):
            return tuple(find_or_create(name, entry) for name in value)
        return find_or_create(value, entry, literal=key.linked)

    def _is_read(self, record: Record, key: Key, layer: Layer) -> bool:
        if key.only_with and not any(record.values[name] for name in key.only_with):
            return False
        if key.only_beside and key.only_beside not in layer.sections:
            return False
        return not key.first_file_only or layer is self._rules.layers[0]

    def _read_with_rules(self, record: Record, key: Key, section: Section) -> None:
        values = record.values
        source = section
        if key.art and record.kind != "anim":
            name = record.id if key.own_section else values.get(key.named_by or "Image", "")
            source = self._rules.art.sections.get(name, _NO_SECTION) if name else _NO_SECTION
        entry = source.entries.get(key.spelled or ("" if key.computed else key.name))

        if key.reset == "always" or (key.reset and not entry):
            _derive(record, key, self._reset_value(key, values[key.name]), section, Cause.RESET)
        if key.follows:
            _derive(record, key, values[key.follows], section)
        if key.chosen_by and (key.computed or not values[key.name]):
            flag, yes, no = key.chosen_by
            _derive(record, key, (yes if values[flag] else no) or None, section)
        if entry:
            self.read_entry(record, key, entry)
        if key.while_empty and not values[key.name]:
            _derive(record, key, values[key.while_empty], section)
        if key.implied_by and any(values[name] for name in key.implied_by):
            _derive(record, key, True, section)

    def _reset_value(self, key: Key, previous: Value) -> Value:
        if key.reader == "powerup":
            return Powerup(0, "", previous.amount)
        if key.reset_to:
            section, _, name = key.reset_to.partition(".")
            return self._rules.section(section).values[name]
        return self._table.defaults[key.name]


def _derive(
    record: Record, key: Key, value: Value, section: Section, cause: Cause = Cause.DERIVED
) -> None:
    if record.values[key.name] != value:
        record.set(key.name, value, cause, section)
    record.values[key.name] = value  # -0.0 equals 0.0, and is another value all the same
