"""Vinifera's named armors, and each warhead's entries for them.

While layers load, an entry that nothing has set is None. `resolve` fills those in at the end.
"""

from ..errors import InputError, Place
from ..ini.sections import Entry, Section
from ..schema import kinds
from ..schema.keys import Key
from ..schema.readers import KEEP, Value
from .model import Cause, Record, RuleSet
from .sections import read_value

_HEAVY = kinds.ARMORS.index("heavy")


class NamedArmors:
    def __init__(self, rules: RuleSet) -> None:
        self._armors = rules.tables["armor"]
        self._warheads = rules.tables["warhead"]
        keys = self._warheads.keys
        self._organic = keys["Organic"]
        self._lists = {k.per_armor: k for k in keys.values() if k.per_armor and k.reader != "bool"}

    def read_warhead(self, warhead: Record, section: Section) -> None:
        for key in self._lists.values():
            if entry := section.entries.get(key.name):
                entries = read_value(key, entry, self._entries(warhead, key))
                warhead.set(key.name, entries, Cause.WRITTEN, entry)
        for name, entry in section.entries.items():
            prefix, _, armor_name = name.partition(".")
            if prefix in self._lists and (armor := self._armors.find(armor_name)):
                self._set_one(warhead, self._lists[prefix], armor, entry)
        if not warhead.steps("Organic"):
            harmless = self._resolved(warhead, self._lists["Modifier"])[_HEAVY] == 0
            warhead.set("Organic", harmless, Cause.DERIVED, section)
        if entry := section.entries.get("Organic"):
            organic = read_value(self._organic, entry, None)
            if organic is not KEEP:
                warhead.set("Organic", organic, Cause.WRITTEN, entry)

    def resolve(self) -> None:
        for warhead in self._warheads.records:
            for key in self._lists.values():
                warhead.values[key.name] = self._resolved(warhead, key)
        for armor in self._armors.records:
            self._bases(armor)

    def _entries(self, warhead: Record, key: Key) -> Value:
        steps = warhead.steps(key.name)
        known = steps[-1].value if steps else ()
        return (*known, *[None] * (len(self._armors.records) - len(known)))

    def _set_one(self, warhead: Record, key: Key, armor: Record, entry: Entry) -> None:
        own_key = self._armors.keys[key.per_armor]._replace(spelled=f"{key.per_armor}.{armor.id}")
        value = read_value(own_key, entry, None)
        if value is not KEEP:
            entries = list(self._entries(warhead, key))
            entries[armor.index] = value
            warhead.set(key.name, tuple(entries), Cause.WRITTEN, entry)

    def _resolved(self, warhead: Record, key: Key) -> Value:
        entries = self._entries(warhead, key)

        def of(armor: Record) -> Value:
            bases = self._bases(armor)
            set_ones = (entries[base.index] for base in bases if entries[base.index] is not None)
            return next(set_ones, bases[-1].values[key.per_armor])

        return tuple(map(of, self._armors.records))

    def _bases(self, armor: Record) -> list[Record]:
        """The armor, its base, that one's base, and so on."""
        chain = {armor: None}
        while (base := self._armors.find(armor.values["BaseArmor"])) and base is not armor:
            if base in chain:
                loop = " -> ".join(link.id for link in (*chain, base))
                text = f"BaseArmor makes a loop, which crashes the game: {loop}"
                raise InputError(armor.place("BaseArmor") or Place(armor.id), text)
            chain[armor := base] = None
        return list(chain)
