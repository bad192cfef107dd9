"""What each command does. Each returns the exit status, and imports only what it needs."""

import os
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from . import depfiles, writing
from .errors import PROGRAM, InputError
from .lint import output
from .messages import busy, inert, show
from .workspace import Workspace, can_be_loaded

_BRIEF_MESSAGES = 10


def generate(options: Namespace) -> int:
    """Write the rules as a C++ header."""
    from .header.generate import header
    from .header.layout import Layout

    workspace = Workspace(options)
    outputs = [
        (options.output, writing.HEADER),
        (options.loader, writing.HEADER),
        (options.depfile, writing.DEPFILE),
        (options.awkward_paths, writing.PATHS),
    ]
    with busy("generating the header"):
        rules = workspace.rules
        layout = Layout(rules)
        texts = {options.output: header(layout, options.name)}
        if options.loader:
            from .header.loader import loader_header

            beside = Path(
                os.path.relpath(options.output, os.path.dirname(options.loader) or os.curdir)
            )
            texts[options.loader] = loader_header(layout, options.name, beside.as_posix())
        if options.depfile:
            texts = (
                depfiles.texts(
                    options.depfile, options.output, rules.paths(), options.awkward_paths
                )
                | texts
            )
        writing.require_ours([(path, start) for path, start in outputs if path], rules.paths())
        findings = workspace.lint(rules, tables_only=True)

    # An error stops the build, and an override makes a table differ from its file.
    output.show_briefly(
        output.messages(findings, strict=bool(options.strict)),
        _BRIEF_MESSAGES,
        always=lambda message: message.source in ("vinifera-armor", "overridden-value"),
    )
    if output.fails(findings, strict=bool(options.strict)):
        return 1
    for path, text in texts.items():
        writing.write_text(path, text)
    return 0


def lint(options: Namespace) -> int:
    """Report what crashes the game, and what it silently ignores or misreads."""
    workspace, strict = Workspace(options), bool(options.strict)
    with busy("linting"):
        findings = [] if options.each else list(workspace.new_findings)
        findings += (finding for *_, added in workspace.each_map() for finding in added)
    findings = list(dict.fromkeys(findings))
    if options.json:
        print(output.as_json(findings, strict=strict))
    else:
        show(output.messages(findings, strict=strict))
    return int(output.fails(findings, strict=strict))


def explain(options: Namespace) -> int:
    """Show where a value came from."""
    from .explain import explain

    workspace = Workspace(options, can_be_loaded)
    workspace.require_right_profile()
    print(explain(workspace.rules, options.show))
    return 0


def diff(options: Namespace) -> int:
    """List all that differs from a baseline."""
    from .changes.listing import listing

    workspace = Workspace(options)
    if not (options.since or options.baseline):
        raise InputError(
            PROGRAM, "diff needs something to compare with: --baseline FILE or --since REV"
        )
    with busy("comparing"):
        lines = listing(workspace)
    print(*map(inert, lines), sep="\n")
    return int(output.fails(workspace.new_findings, strict=bool(options.strict)))


def query(options: Namespace) -> int:
    """Print figures: damage, time to kill, price, speed and more."""
    from .query.command import run_query

    run_query(options)
    return 0


def check(options: Namespace) -> int:
    """Lint, run balance checks, and write a report."""
    from .check.command import run_check

    return run_check(options)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    command.__name__: command for command in (generate, lint, explain, diff, query, check)
}
