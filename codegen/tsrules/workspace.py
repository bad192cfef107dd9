"""What a command works on: the rules, their baseline and their maps, loaded when first needed."""

import gc
import os
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import cached_property

from .errors import InputError
from .lint.findings import Finding
from .lint.linter import Switches, lint, only_new
from .lint.profile import check_armors
from .loading.loader import Loader
from .loading.model import Inputs, RuleSet
from .messages import note
from .reading import DISK, Disk
from .schema.keys import Key
from .schema.profiles import DEFAULT, PROFILES


def can_be_loaded(key: Key) -> bool:
    return not key.unsupported and key.reader != "unread"


class Workspace:
    def __init__(self, options: Namespace, also: Callable[[Key], bool] | None = None) -> None:
        self._options = options
        self._also = also
        self.maps: list[str] = options.each or options.maps
        self.inputs = Inputs(
            options.files,
            options.art,
            bool(options.campaign),
            PROFILES[options.profile or DEFAULT.name],
            options.keys,
            options.schema,
            # With --each, the game options go into each map, and not into the base.
            () if options.each else options.merge,
            options.allow_folder,
        )
        self._switches = Switches(options.ignore, options.enable, options.own_keys)

    @cached_property
    def loader(self) -> Loader:
        return Loader(self.inputs, self._also).require_types()

    @property
    def rules(self) -> RuleSet:
        return self.loader.rules

    @cached_property
    def _earlier_files(self) -> Disk:
        from .revision import Revision

        return Revision(self._options.since) if self._options.since else DISK

    @cached_property
    def _baseline_loader(self) -> Loader | None:
        options, inputs, files = self._options, self.inputs, self._earlier_files
        if options.baseline:
            inputs = inputs._replace(
                rules=options.baseline, art=options.baseline_art or inputs.art, merged=()
            )
            return Loader(inputs, self._also).require_types()
        if not options.since:
            return None
        rules, art, merged = (
            list(filter(files.is_file, paths))
            for paths in (inputs.rules, inputs.art, inputs.merged)
        )
        try:
            return Loader(inputs._replace(rules=rules, art=art, merged=merged), self._also, files)
        except InputError as error:  # the change may be the one that fixes it
            note(
                f"the files at {options.since} cannot be loaded, so "
                f"everything counts as new: {error}"
            )
            return Loader(inputs._replace(rules=(), art=(), merged=()), self._also)

    @property
    def baseline(self) -> RuleSet | None:
        return self._baseline_loader.rules if self._baseline_loader else None

    @property
    def baseline_name(self) -> str:
        return str(self._options.since or " + ".join(map(os.path.basename, self._options.baseline)))

    def lint(self, rules: RuleSet, **options: bool) -> list[Finding]:
        return lint(rules, self._switches, **options) if rules.layers else []

    @cached_property
    def new_findings(self) -> list[Finding]:
        """Those of the rules that the baseline, if there is one, does not have."""
        findings = self.lint(self.rules)
        return only_new(findings, self.lint(self.baseline)) if self.baseline else findings

    def require_right_profile(self) -> None:
        """Refuses rules for which every figure of this profile would be wrong."""
        for finding in check_armors(self.rules):
            raise InputError(finding.place, finding.text)

    def each_map(self) -> Iterator[tuple[str, RuleSet, list[Finding]]]:
        """Each map, the rules with it, and the findings that it adds. The rules last until the
        next."""
        if not self.maps:
            return
        base = self.loader
        if self.inputs.merged:
            base = Loader(self.inputs._replace(merged=()), self._also)
        known = set(self.lint(base.rules))
        gc.freeze()
        for path in self.maps:
            gc.collect(0)  # the last map; the command has otherwise turned collection off
            with base.with_map(path, self._options.merge) as rules:
                found = self.lint(rules, last_layer_only=True)
                added = [f for f in found if f not in known or f.severity == "error"]
                yield path, rules, added and only_new(added, self._earlier_findings_of(path))

    def _earlier_findings_of(self, path: str) -> list[Finding]:
        """A map's, at the revision of `--since`."""
        earlier = self._baseline_loader if self._options.since else None
        if not (earlier and earlier.rules.layers and self._earlier_files.is_file(path)):
            return []
        merged = list(filter(self._earlier_files.is_file, self._options.merge))
        with earlier.with_map(path, merged) as rules:
            return self.lint(rules, last_layer_only=True)
