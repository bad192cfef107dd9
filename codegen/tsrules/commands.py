"""What each command does. Each returns the exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable

from . import files
from .header.generate import header
from .lint import linter
from .loading.loader import load
from .loading.model import Inputs, RuleSet
from .schema.keys import Key

_BRIEF_MESSAGES = 10


def _inputs(options: Namespace) -> Inputs:
    return Inputs(
        options.files, options.art, options.campaign, options.profile, options.keys, options.schema
    )


def _can_load(key: Key) -> bool:
    return not key.unsupported and key.reader != "unread"


def _print_findings(rules: RuleSet, options: Namespace) -> bool:
    """Returns whether they fail the run."""
    findings = linter.lint(rules, options.ignore, options.enable)
    if getattr(options, "json", False):
        print(linter.as_json(findings, strict=options.strict))
    else:
        for message in linter.messages(findings, strict=options.strict):
            print(message)
    return linter.fails(findings, strict=options.strict)


def generate(options: Namespace) -> int:
    """Write the rules as a C++ header."""
    rules = load(_inputs(options))
    files.refuse_overwriting(filter(None, (options.output, options.depfile)), rules.paths())
    text = header(rules, options.name)

    findings = linter.lint(rules, options.ignore, options.enable, tabled_only=True)
    findings.sort(key=lambda finding: finding.severity != "error")
    messages = linter.messages(findings, strict=options.strict)
    if (unshown := len(messages) - _BRIEF_MESSAGES) > 0:
        messages[_BRIEF_MESSAGES:] = [f"tsrules: note: {unshown} more; tsrules lint lists them all"]
    for message in messages:
        print(message, file=sys.stderr)
    if linter.fails(findings, strict=options.strict):
        return 1

    if options.depfile:
        files.write_text(options.depfile, files.depfile(options.output, rules.paths()))
    files.write_text(options.output, text)
    return 0


def lint(options: Namespace) -> int:
    """Report what the game silently ignores or misreads."""
    return int(_print_findings(load(_inputs(options)), options))


def explain(options: Namespace) -> int:
    """Show where a value came from."""
    from .explain import explain

    print(explain(load(_inputs(options), _can_load), options.show))
    return 0


def check(options: Namespace) -> int:
    """Lint, run balance checks, and write a report."""
    from .check import run_balance

    inputs = _inputs(options)
    rules = load(inputs)
    baseline = None
    if options.baseline:
        baseline = load(
            inputs._replace(rules=options.baseline, art=options.baseline_art or inputs.art)
        )
    lint_fails = _print_findings(rules, options)
    sys.stdout.flush()
    holds = run_balance(rules, baseline, options.name, options.checks, options.report)
    return int(lint_fails or not holds)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    command.__name__: command for command in (generate, lint, explain, check)
}
