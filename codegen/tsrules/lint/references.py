"""Checks that each name in a value names something."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from ..ini.sections import Entry, entries_of
from ..schema import kinds
from ..schema.readers import is_none
from ..spelling import did_you_mean
from ..text import capped, folded, items
from .findings import Finding, excerpt
from .section_index import SectionIndex
from .subjects import Subject
from .value_checks import stray_marks
from .written import Reference

_GROUPS = ("POWER", "FACTORY", "BARRACKS", "RADAR", "TECH", "GDIFACTORY", "NODFACTORY")
_GROUP_LISTS = tuple(
    f"Prerequisite{name}"
    for name in ("Power", "Factory", "Barracks", "Radar", "Tech", "GDIFactory", "NodFactory")
)
_BUILDING_ANIMATIONS = (
    "ActiveAnim",
    "SpecialAnim",
    "ProductionAnim",
    "PreProductionAnim",
    "TurretAnim",
    "PowerUp",
)
_LATE_KEYS = ("HoldsWhat", "AttachedSystem")
_LATE_SECTIONS = ("CrateRules", "CombatDamage", "AudioVisual")
_KINDS_OF = {"techno": kinds.OBJECTS, "mobile": kinds.MOBILE}
_LISTED_AS_KEYS = {"color": "Colors", "side": "Sides"}
_IF_NO_SUCH_KEY = {
    "color": "the earlier color stays",
    "side": "it is a side with no settings, or none",
}
_NOUNS = {"particlesystem": "particle system", "voxelanim": "voxel animation"}
_REGISTRY_OF = {kind: name for name, kind in kinds.REGISTRIES.items()}
_MOST_SUGGESTIONS = 200


def check_references(index: SectionIndex) -> Iterator[Finding]:
    names = _Names(index)
    for reference in index.subjects.loose_references:
        yield from names.reference(reference)
    for building in index.subjects.of_kind["building"] if index.rules.inputs.art else ():
        yield from names.animations(building)
    yield from names.prerequisites()
    yield from _late(index)
    yield from _listed_twice(index)


class _Names:
    def __init__(self, index: SectionIndex) -> None:
        self._rules = index.rules
        self._subjects = index.subjects
        self._layer_of = {
            f.path: n for n, layer in enumerate(index.rules.layers) for f in layer.files
        }
        self._suggestions: dict[str, str] = {}
        self._animation_keys = {
            name
            for keys in (index.rules.schema.rules, index.rules.schema.art)
            for name, key in keys["building"].items()
            if key.reader == "text" and name.startswith(_BUILDING_ANIMATIONS)
        }
        self._keys_of = {
            name: self._keys(name) for name in ("Colors", "Sides", "PrerequisiteGroups")
        }

    def _keys(self, section: str) -> list[str]:
        return [key for layer in self._rules.layers for key in entries_of(layer.sections, section)]

    def _finding(
        self, entry: Entry, key: str, name: str, effect: str, known: Iterable[str]
    ) -> Finding:
        if name not in self._suggestions:
            is_worth_it = len(self._suggestions) < _MOST_SUGGESTIONS and name == name.strip()
            self._suggestions[name] = did_you_mean(name, known) if is_worth_it else ""
        cause = stray_marks(name)
        if name != name.strip():
            cause = "a space next to a comma is part of the name"
        text = f"[{entry.section}] {key} names {excerpt(name)}, {effect}"
        text += f"; {cause}" if cause else self._suggestions[name]
        return Finding("unknown-name", entry.place, text, in_tables=False, group=name)

    def _ids(self, among: Iterable[str]) -> Iterator[str]:
        subjects = (subject for kind in among for subject in self._subjects.of_kind[kind])
        return (subject.id for subject in subjects if subject.sections or subject.is_listed)

    def _exists_by(self, entry: Entry, among: Collection[str], name: str) -> bool:
        """Whether such a type exists when the entry's layer is read."""
        layer = self._layer_of.get(entry.file, len(self._layer_of))
        found = filter(None, (self._subjects.find(kind, name) for kind in among))
        return any(not s.mention or self._layer_of.get(s.mention.file, 0) <= layer for s in found)

    def reference(self, reference: Reference) -> Iterator[Finding]:
        _, key, entry, name, (kind, _) = reference
        if effect := self._effect_if_unknown(kind, name, entry):
            known: Iterable[str] = self._ids(_KINDS_OF.get(kind, (kind,)))
            if kind in _LISTED_AS_KEYS:
                known = self._keys_of[_LISTED_AS_KEYS[kind]]
            yield self._finding(entry, key.written, name, effect, known)

    def _effect_if_unknown(self, kind: str, name: str, entry: Entry) -> str:
        target = self._subjects.find(kind, name)
        has_section = bool(target and target.sections)
        is_declared = has_section or bool(target and target.is_listed)
        if kind == "anim" and self._rules.inputs.art and not is_declared:
            effect = "nothing plays unless a file of that name exists"
            return f"which is not in [Animations] and has no art section, so {effect}"
        if kind in kinds.EFFECTS and not has_section:
            return f"a {_NOUNS.get(kind, kind)} that has no section, so it is invisible"
        if kind in kinds.SCENERY and not is_declared:
            effect = "it has every default"
            return f"which is not in [{_REGISTRY_OF[kind]}] and has no section, so {effect}"
        if section := _LISTED_AS_KEYS.get(kind):
            known = self._keys_of[section]
            if known and folded(name) not in map(folded, known):
                return f"which is no key of [{section}], so {_IF_NO_SUCH_KEY[kind]}"
        if kind == "superweapon" and not self._exists_by(entry, [kind], name):
            return "which is not in [SuperWeaponTypes] by then, so there is no super weapon"
        if kind in _KINDS_OF and not self._exists_by(entry, _KINDS_OF[kind], name):
            return "which is no such type by then, so it has no effect"
        return ""

    def animations(self, building: Subject) -> Iterator[Finding]:
        """These are only looked up, so an art section is not enough."""
        for section in filter(None, (*building.sections, building.art)):
            for key in sorted(self._animation_keys & section.entries.keys()):
                entry = section.entries[key]
                is_voxel = key.startswith("TurretAnim") and building.value("TurretAnimIsVoxel")
                name = capped(entry.value, 15)
                if building.entry(key) is entry and not (
                    is_voxel or is_none(name) or self._subjects.find("anim", name)
                ):
                    effect = "which is not in [Animations], so nothing plays"
                    yield self._finding(entry, key, name, effect, self._ids(["anim"]))

    def prerequisites(self) -> Iterator[Finding]:
        groups = (
            *_GROUPS,
            *self._keys_of["PrerequisiteGroups"] * self._rules.inputs.profile.named_armors,
        )
        known = set(map(folded, groups))
        lists = [
            (s, "Prerequisite") for kind in kinds.OBJECTS for s in self._subjects.of_kind[kind]
        ]
        lists += [(self._subjects.of_kind["General"][0], key) for key in _GROUP_LISTS]
        written = {entry: key for subject, key in lists if (entry := subject.entry(key))}
        for entry, key in written.items():
            effect = "which is neither a building nor a group, so the entry is dropped"
            effect += " and the type can be built without it" if key == "Prerequisite" else ""
            for name in dict.fromkeys(items(entry.value)):
                needs_no_building = folded(name) in known or is_none(name)
                if not (needs_no_building or self._exists_by(entry, ["building"], name)):
                    choices = chain(groups, self._ids(["building"]))
                    yield self._finding(entry, key, name, effect, choices)


def _late(index: SectionIndex) -> Iterator[Finding]:
    """An unlisted particle, say, that is first named after its kind has read its sections."""
    for kind in (*kinds.EFFECTS, *kinds.SCENERY):
        for subject in index.subjects.of_kind[kind]:
            if subject.is_listed or not (subject.mention and subject.sections):
                continue
            place, named_at = subject.sections[-1].place, subject.mention.place
            if place.file == named_at.file and all(map(_is_late, subject.named_by)):
                text = (
                    f"[{subject.id}] is never read, as the game creates the "
                    f"{_NOUNS.get(kind, kind)} only afterwards, at {named_at}; "
                    f"list it in [{_REGISTRY_OF[kind]}]"
                )
                yield Finding("late-type", place, text, in_tables=False)


def _is_late(reference: Reference) -> bool:
    return reference.key.name in _LATE_KEYS or reference.owner_kind in _LATE_SECTIONS


def _listed_twice(index: SectionIndex) -> Iterator[Finding]:
    by_id: dict[str, list[Entry]] = defaultdict(list)
    for kind, subjects in index.subjects.of_kind.items():
        for subject in subjects if kind not in ("anim", "armor") else ():
            if subject.mention and subject.is_listed:
                by_id[subject.id].append(subject.mention)
    for name, mentions in by_id.items():
        lists = {mention.section for mention in mentions}
        if "BuildingTypes" in lists:  # a wall is a building and an overlay, as is meant
            lists.discard("OverlayTypes")
        if len(lists) > 1:
            first, *_, last = (mention for mention in mentions if mention.section in lists)
            text = (
                f"{name} is in [{last.section}] and in [{first.section}] ({first.place}), so two "
                "types read one section; remove one, unless that is meant"
            )
            yield Finding("listed-twice", last.place, text, in_tables=False)
