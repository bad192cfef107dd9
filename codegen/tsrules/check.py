"""The part of `tsrules check` that needs a C++ compiler."""

import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import files
from .errors import PROGRAM, InputError
from .header.generate import header
from .loading.model import RuleSet
from .offenders import run_checks
from .report.figures import compute_figures
from .report.pages import report


def run_balance(
    rules: RuleSet, baseline: RuleSet | None, name: str, checks: str | None, reports: Sequence[str]
) -> bool:
    """Returns whether every check holds."""
    if baseline and name == "baseline":
        raise InputError(PROGRAM, "--name baseline is taken by --baseline")
    sets = {name: rules} | ({"baseline": baseline} if baseline else {})
    inputs = [path for each in sets.values() for path in each.paths()]
    if checks:
        files.read_text(checks)  # for a plainer error than the compiler's
        inputs.append(checks)
    files.refuse_overwriting(reports, inputs)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        folder = Path(scratch)
        for namespace, each in sets.items():
            text = header(each, namespace)
            files.write_text(folder / namespace / "rules.hpp", text)
        if not checks and not reports:
            checks = str(folder / "tables.cpp")
            files.write_text(checks, f"#include <{name}/rules.hpp>\n")
        figures = pool.submit(compute_figures, list(sets), folder) if reports else None
        results = run_checks(rules, checks, folder) if checks else None
        if results:
            print(*results.failures, results.summary, sep="\n")
        if figures:
            for path in reports:
                markdown = path.lower().endswith(".md")
                files.write_text(path, report(rules, baseline, figures.result(), results, markdown))
                print(f"report: {path}")
    return not (results and results.failures)
