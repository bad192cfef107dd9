"""The steps of `tsrules check`."""

import re
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

from .. import writing
from ..compiler import what_it_does
from ..errors import PROGRAM, InputError, Place
from ..header.generate import require_namespace
from ..header.layout import Layout
from ..lint import output
from ..messages import Message, busy, show
from ..report.pages import Report
from ..workspace import Workspace
from .run_checks import Results, run_checks

_FORMATS = {".html": writing.PAGE, ".htm": writing.PAGE, ".md": writing.MARKDOWN}


def _format_of(path: str) -> re.Pattern[str]:
    for ending, start in _FORMATS.items():
        if path.lower().endswith(ending):
            return start
    advice = "for a spreadsheet, use tsrules query --format csv"
    raise InputError(Place(path), f"a report's name must end in .html or .md; {advice}")


def run_check(options: Namespace) -> int:
    workspace, strict = Workspace(options), bool(options.strict)
    rules, baseline = workspace.rules, workspace.baseline
    require_namespace(options.name)
    if baseline and options.name == "baseline":
        raise InputError(PROGRAM, "--name baseline is taken by the baseline")
    inputs = [
        *rules.paths(),
        *(baseline.paths() if baseline else ()),
        *filter(None, [options.checks]),
    ]
    writing.require_ours([(path, _format_of(path)) for path in options.report], inputs)

    findings = [] if options.each else workspace.new_findings
    show(output.messages(findings, strict=strict))
    sys.stdout.flush()
    if output.fails(findings, strict=False):
        return 1
    workspace.require_right_profile()
    fails = output.fails(findings, strict=strict)

    sets = {options.name: Layout(rules)} | ({"baseline": Layout(baseline)} if baseline else {})
    with ThreadPoolExecutor() as pool:
        report = pool.submit(Report, workspace, list(sets.values())) if options.report else None
        results = None
        if options.checks or not options.report:
            with busy(what_it_does("compiling and running the checks")):
                results = run_checks(sets, options.checks)
            show(results.failures)
        texts = {
            path: report.result().text(results, is_page=_format_of(path) is writing.PAGE)
            for path in options.report
            if report
        }
    fails |= _check_maps(workspace, options, sets, results)

    print(f"figures are {rules.inputs.summary()}")
    if results:
        print(results.summary)
    for path, text in texts.items():
        writing.write_text(path, text)
        print(f"report: {path}")
    if results and results.has_refusal:
        return 2
    return int(fails or bool(results and results.failures))


def _check_maps(
    workspace: Workspace, options: Namespace, sets: dict[str, Layout], base: Results | None
) -> bool:
    """Shows what each map adds to the base's findings and failures. Returns whether one fails."""
    fails, failing = False, 0
    known = {(failure.text, failure.source) for failure in base.failures} if base else set()
    # Maps that give the same tables give the same results.
    added_by: dict[int, list[Message]] = (
        {sets[options.name].checksum(): []} if workspace.maps else {}
    )
    for path, rules, findings in workspace.each_map():
        show(output.messages(findings, strict=bool(options.strict)))
        fails |= output.fails(findings, strict=bool(options.strict))
        if options.checks and not output.fails(findings, strict=False):
            layout = Layout(rules)
            checksum = layout.checksum()
            if is_new := checksum not in added_by:
                with busy(f"running the checks on {path}"):
                    failures = run_checks(sets | {options.name: layout}, options.checks).failures
                added_by[checksum] = [f for f in failures if (f.text, f.source) not in known]
            added = added_by[checksum]
            show(
                f if is_new and f.place.file == path else f._replace(place=Place(path))
                for f in added
            )
            failing += bool(added)
    if workspace.maps and options.checks:
        print(
            f"{len(workspace.maps) - failing} of {len(workspace.maps)} maps break no further check"
        )
    return fails or failing > 0
