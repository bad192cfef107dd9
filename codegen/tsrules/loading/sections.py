"""How one type reads one section."""

from operator import attrgetter

from ..errors import InputError, Place
from ..ini.grammar import Entry, Section
from ..ini.layers import Layer
from ..schema.keys import Key
from ..schema.numerals import UnspecifiedError
from ..schema.readers import KEEP, Powerup, Value
from .model import Cause, Record, RuleSet, Table
from .selection import creates

_NO_SECTION = Section("", Place(""))


def _has_rule(key: Key) -> bool:
    """Whether reading it takes more than finding its entry in the section."""
    return bool(key.art or key.reset or key.depends_on or key.only_beside or key.first_file_only)


class SectionReader:
    """Reads the sections of one kind."""

    def __init__(self, rules: RuleSet, table: Table) -> None:
        self._rules = rules
        self._table = table
        keys = [key for key in table.keys.values() if not key.computed]
        if rules.inputs.profile == "opents":
            keys = [k._replace(reader="speed") if k.reader == "object_speed" else k for k in keys]
        # In three passes: keys that can come in any order; references, in the order in which they
        # create types; and keys whose rules can depend on the others.
        self._looked_up = {k.name for k in keys if creates(table.kind, k) or k.reader == "owners"}
        simple = [key for key in keys if not _has_rule(key)]
        self._plain = {key.name: key for key in simple if not creates(table.kind, key)}
        self._references = [key for key in simple if key.name not in self._plain]
        self._with_rules = sorted(
            filter(_has_rule, keys), key=lambda k: (k.art, bool(k.depends_on), bool(k.only_with))
        )

    def read(self, record: Record, section: Section, layer: Layer) -> None:
        record.sections.append(section)
        if record.kind == "vehicle" and record.values["SpeedType"] is None:
            self._choose_speed_type(record, section)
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
        self._apply_special_cases(record, section)

    def read_entry(self, record: Record, key: Key, entry: Entry) -> None:
        previous = record.values[key.name]
        try:
            value = key.read(entry.value, previous)
        except UnspecifiedError as error:
            text = f"[{entry.section}] {key.name}={entry.value[:60]} {error}"
            raise InputError(entry.place, text) from None
        if value is KEEP:
            record.set(key.name, previous, Cause.IGNORED, entry)
            return
        if key.name in self._looked_up:
            value = self._look_up(key, value, entry)
        record.set(key.name, value, Cause.WRITTEN, entry)

    def _look_up(self, key: Key, value: Value, entry: Entry) -> Value:
        tables = self._rules.tables
        if key.reader == "owners":
            owners = set(filter(None, map(tables["country"].find, value)))
            return tuple(sorted(owners, key=attrgetter("index")))
        find_or_create = tables[key.target].find_or_create
        if isinstance(value, tuple):
            return tuple(find_or_create(name, entry) for name in value)
        return find_or_create(value, entry)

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
            name = record.id if key.own_section else values.get("Image", "")
            source = self._rules.art.sections.get(name, _NO_SECTION)
        entry = source.entries.get(key.name)

        def derive(value: Value, cause: Cause = Cause.DERIVED) -> None:
            if values[key.name] != value:
                record.set(key.name, value, cause, section)

        if key.reset == "always" or (key.reset and not entry):
            derive(self._reset_value(key, values[key.name]), Cause.RESET)
        if key.follows:
            derive(values[key.follows])
        if entry:
            self.read_entry(record, key, entry)
        if key.while_empty and not values[key.name]:
            derive(values[key.while_empty])
        if key.implied_by and any(values[name] for name in key.implied_by):
            derive(True)

    def _reset_value(self, key: Key, previous: Value) -> Value:
        if key.reader == "powerup":
            return Powerup(0, "", previous.amount)
        return self._table.defaults[key.name]

    def _choose_speed_type(self, vehicle: Record, section: Section) -> None:
        """The choice sees this section's Crusher, and this section's SpeedType then replaces it."""
        crusher, entry = vehicle.values["Crusher"], section.entries.get("Crusher")
        if entry and (written := self._plain["Crusher"].read(entry.value, crusher)) is not KEEP:
            crusher = written
        vehicle.set("SpeedType", "Track" if crusher else "Wheel", Cause.DERIVED, section)

    def _apply_special_cases(self, record: Record, section: Section) -> None:
        if record.kind == "building":
            speed_type = "Float" if record.values["WaterBound"] else None
            record.set("SpeedType", speed_type, Cause.DERIVED, section)
        elif record.kind == "weapon":
            written = record.steps("Speed")[-1] if "Speed" in section.entries else None
            if written and written.cause is Cause.WRITTEN:
                record.set("EngineSpeed", written.value, Cause.DERIVED, written.source)
            inputs = self._rules.inputs
            if record.id == "155mm" and inputs.profile == "manual" and not inputs.campaign:
                record.set("ROF", 150, Cause.OVERRIDDEN, section)
                record.set("Damage", 115, Cause.OVERRIDDEN, section)
