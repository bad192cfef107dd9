"""Applies rules files as layers, in the engine's order, which decides every type's index."""

from collections.abc import Callable

from ..errors import InputError, Place
from ..ini.layers import Layer, read_layer, read_merged
from ..schema import kinds
from ..schema.keys import Key, Schema
from ..text import capped
from . import selection
from .model import Ballistic, Cause, Inputs, RuleSet, Table
from .sections import SectionReader

_LOADED = (*kinds.TABLES, *kinds.HELPERS, *kinds.FIXED)
_REGISTRY_VALUE_BYTES = 31

_BEFORE_BALLISTICS = (
    *("JumpjetControls", "land", "AI", "General", "country", "superweapon", "anim"),
    *("building", "aircraft", "vehicle", "infantry", "weapon", "projectile", "warhead"),
)
_AFTER_BALLISTICS = (
    *("particle", "voxelanim", "difficulty", "CrateRules", "CombatDamage", "AudioVisual"),
    *("SpecialWeapons", "Powerups", "LEVITATION", "IQ", "MultiplayerDefaults", "Maximums"),
)


def load(inputs: Inputs, also: Callable[[Key], bool] | None = None) -> RuleSet:
    """`also` picks further keys to load, which do not become columns."""
    schema = Schema(inputs.schemas)
    columns = selection.columns(schema, inputs.keys)
    layers = [read_layer(path, kinds.REGISTRIES) for path in inputs.rules]
    rules = RuleSet(inputs, schema, layers, read_merged(inputs.art), {}, columns)
    for kind in _LOADED:
        asked = [key for owner, key in columns if owner == kind]
        if also:
            asked += filter(also, (*schema.rules[kind].values(), *schema.art[kind].values()))
        table = rules.tables[kind] = Table(kind, selection.loaded_keys(schema, kind, asked))
        for name in kinds.BUILT_IN.get(kind, ()):
            table.find_or_create(name, None)

    loader = _Loader(rules)
    loader.read_gravity_at_start_up()
    for layer in layers:
        loader.apply(layer)

    if not any(rules.tables[kind].records for kind in kinds.TABLES if kind not in kinds.BUILT_IN):
        raise InputError(Place(inputs.rules[0]), _no_types(layers))
    return rules


def _no_types(layers: list[Layer]) -> str:
    text = "no type in any of the files"
    registries = {name.lower(): name for name in kinds.REGISTRIES}
    for name in (name for layer in layers for name in layer.sections):
        if (proper := registries.get(name.strip().lower(), name)) != name:
            return f"{text}: [{name}] differs in letter case or spaces from [{proper}]"
    return f"{text}; give the full rules first, with their lists such as [VehicleTypes]"


class _Loader:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._readers = {kind: SectionReader(rules, table) for kind, table in rules.tables.items()}

    def read_gravity_at_start_up(self) -> None:
        """A ballistic pass sees the Gravity from before its layer, but the first sees its own."""
        table = self._rules.tables["AudioVisual"]
        section = self._rules.layers[0].sections.get("AudioVisual")
        if section and (entry := section.entries.get("Gravity")):
            record = table.records[0]
            self._readers["AudioVisual"].read_entry(record, table.keys["Gravity"], entry)
            record.history.clear()

    def apply(self, layer: Layer) -> None:
        self._register(layer)
        for kind in _BEFORE_BALLISTICS:
            self._sweep(kind, layer)
        self._ballistic_pass()
        for kind in _AFTER_BALLISTICS:
            self._sweep(kind, layer)
        if "SpecialWeapons" in layer.sections:
            self._sweep("warhead", layer)

    def _register(self, layer: Layer) -> None:
        for name, kind in kinds.REGISTRIES.items():
            if name in layer.sections and kind in self._rules.tables:
                find_or_create = self._rules.tables[kind].find_or_create
                for entry in layer.sections[name].entries.values():
                    find_or_create(capped(entry.value, _REGISTRY_VALUE_BYTES), entry)

    def _sweep(self, kind: str, layer: Layer) -> None:
        sections = (self._rules.art if kind == "anim" else layer).sections
        read = self._readers[kind].read
        for record in self._rules.tables[kind].records:  # grows as the sweep creates types
            if section := sections.get(record.id):
                read(record, section, layer)

    def _ballistic_pass(self) -> None:
        gravity = self._rules.section("AudioVisual").values["Gravity"]
        for weapon in self._rules.tables["weapon"].records:
            projectile = weapon.values["Projectile"]
            if projectile and projectile.values["ROT"] == 0:
                speed = Ballistic(weapon.values["Range"], gravity, projectile.values["Floater"])
                if speed != weapon.values["EngineSpeed"]:
                    weapon.set("EngineSpeed", speed, Cause.DERIVED, weapon.sections[-1])
