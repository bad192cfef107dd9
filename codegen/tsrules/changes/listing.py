"""The changes as rows, in which one change made to many types is one row."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..lint import output
from ..text import counted, printable
from ..workspace import Workspace
from .compare import Change, changes

_MANY = 4
"""From this many types on, one new value is one row even if the old ones differed."""


class Row(NamedTuple):
    sections: list[str]
    change: Change

    @property
    def what(self) -> str:
        _, key, before, after, remark, in_art = self.change
        text = f"{key}{' in the art' * in_art}: {before} -> {after}" if key else after
        return f"{text} ({remark})" if remark else text

    def where(self, most: int | None = None) -> str:
        if len(self.sections) == 1:
            return f"[{self.sections[0]}]"
        more = ", ..." if most and len(self.sections) > most else ""
        return f"{len(self.sections)} sections ({', '.join(self.sections[:most])}{more})"


def rows(found: Iterable[Change]) -> list[Row]:
    by_new_value: dict[Change, list[Change]] = defaultdict(list)
    for change in found:
        by_new_value[change._replace(section="", before="")].append(change)
    listed = []
    for shared, alike in by_new_value.items():
        by_old_value: dict[str, list[str]] = defaultdict(list)
        for change in alike:
            by_old_value[change.before].append(change.section)
        if len(alike) >= _MANY and len(by_old_value) > 1:
            before = f"{len(by_old_value)} different values"
            listed.append(Row([change.section for change in alike], shared._replace(before=before)))
        else:
            listed += (
                Row(names, shared._replace(before=old)) for old, names in by_old_value.items()
            )
    return sorted(
        listed,
        key=lambda row: (
            bool(row.change.key),
            row.change.in_art,
            len(row.sections) > 1,
            row.sections[0].lower(),
        ),
    )


def listing(workspace: Workspace) -> list[str]:
    """What `tsrules diff` prints."""
    assert workspace.baseline
    listed = rows(changes(workspace.rules, workspace.baseline))
    warnings = output.messages(workspace.new_findings, strict=False)
    lines = [printable(f"{row.where()} {row.what}") for row in listed] + list(map(str, warnings))
    total = (
        f"{counted(len(listed), 'change')} and {counted(len(warnings), 'new warning')}"
        if lines
        else "nothing changed"
    )
    return [*lines, f"{total} from {printable(workspace.baseline_name)}"]
