"""Checks that each name in a value names something."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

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
        cause = (
            "a space next to a comma is part of the name"
            if name != name.strip()
            else stray_marks(name)
        )
        text = f"[{entry.section}] {key} names {excerpt(name)}, {effect}"
        return Finding(
            "unknown-name",
            entry.place,
            text + (f"; {cause}" if cause else self._suggestions[name]),
            False,
            name,
        )

    def _ids(self, among: Iterable[str]) -> Iterator[str]:
        return (
            s.id
            for kind in among
            for s in self._subjects.of_kind[kind]
            if s.sections or s.is_listed
        )

    def _exists_by(self, entry: Entry, among: Collection[str], name: str) -> bool:
        """Whether such a type exists when the entry's layer is read."""
        layer = self._layer_of.get(entry.file, len(self._layer_of))
        found = filter(None, (self._subjects.find(kind, name) for kind in among))
        return any(not s.mention or self._layer_of.get(s.mention.file, 0) <= layer for s in found)

    def reference(self, reference: Reference) -> Iterator[Finding]:
        _, key, entry, name, (kind, _) = reference
        effect = ""
        among = {"techno": kinds.OBJECTS, "mobile": kinds.OBJECTS[:3]}.get(kind, (kind,))
        target = self._subjects.find(kind, name)
        known: Iterable[str] = self._ids(among)
        if kind == "anim":
            if self._rules.inputs.art and not (target and (target.sections or target.is_listed)):
                effect = (
                    "which is not in [Animations] and has no art section, so nothing "
                    "plays unless a file of that name exists"
                )
        elif kind in ("particle", "particlesystem", "voxelanim"):
            if not (target and target.sections):
                effect = f"a {_NOUNS.get(kind, kind)} that has no section, so it is invisible"
        elif kind in ("overlay", "smudge", "terrain"):
            if not (target and (target.sections or target.is_listed)):
                effect = (
                    f"which is not in [{_REGISTRY_OF[kind]}] and has no "
                    "section, so it has every default"
                )
        elif kind in ("color", "side"):
            section = f"{kind.title()}s"
            known = self._keys_of[section]
            if known and folded(name) not in map(folded, known):
                effect = f"which is no key of [{section}], so " + (
                    "the earlier color stays"
                    if kind == "color"
                    else "it is a side with no settings, or none"
                )
        elif kind in ("superweapon", "techno", "mobile") and not self._exists_by(
            entry, among, name
        ):
            effect = (
                "which is not in [SuperWeaponTypes] by then, so there is no super weapon"
                if kind == "superweapon"
                else "which is no such type by then, so it has no effect"
            )
        if effect:
            yield self._finding(entry, key.written, name, effect, known)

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
        for subject, key in lists:
            entry = subject.entry(key)
            for name in items(entry.value) if entry else ():
                if (
                    entry
                    and folded(name) not in known
                    and not is_none(name)
                    and not self._exists_by(entry, ["building"], name)
                ):
                    effect = "which is neither a building nor a group, so the entry is dropped"
                    effect += (
                        " and the type can be built without it" if key == "Prerequisite" else ""
                    )
                    yield self._finding(
                        entry, key, name, effect, (*groups, *self._ids(["building"]))
                    )


def _late(index: SectionIndex) -> Iterator[Finding]:
    """An unlisted particle, say, that is first named after its kind has read its sections."""
    for kind in ("particle", "particlesystem", "voxelanim", "overlay", "smudge", "terrain"):
        for subject in index.subjects.of_kind[kind]:
            are_late = (
                r.key.name in _LATE_KEYS or r.owner_kind in _LATE_SECTIONS for r in subject.named_by
            )
            mention = subject.mention
            is_later = (
                mention and subject.sections and subject.sections[-1].place.file != mention.file
            )
            if (
                mention
                and subject.sections
                and not subject.is_listed
                and not is_later
                and all(are_late)
            ):
                text = (
                    f"[{subject.id}] is never read, as the game creates "
                    f"the {_NOUNS.get(kind, kind)} "
                    f"only afterwards, at {mention.place}; list it in [{_REGISTRY_OF[kind]}]"
                )
                yield Finding("late-type", subject.sections[-1].place, text, in_tables=False)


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
