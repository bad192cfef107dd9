"""The command line."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from . import __version__, commands
from .errors import PROGRAM, InputError, Place
from .lint.findings import why_not_a_check
from .messages import inert
from .schema import kinds
from .schema.profiles import DEFAULT, PROFILES
from .text import printable

_SETTINGS = "tsrules.toml"
_LISTS = ("each", "maps", "baseline", "baseline_art", "ignore", "enable", "own_keys")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(PROGRAM, f"{message}; see {self.prog} --help")

    def repeatable(self, option: str, text: str, metavar: str = "FILE") -> None:
        self.add_argument(option, action="append", default=[], metavar=metavar, help=text)

    def listed(self, option: str, text: str, *, of_checks: bool = False) -> None:
        split = _check_names if of_checks else _names
        self.add_argument(option, action="extend", type=split, default=[], metavar="A,B", help=text)

    def flag(self, option: str, text: str) -> None:
        self.add_argument(option, action=argparse.BooleanOptionalAction, help=text)

    def one_of(self, option: str, choices: Sequence[str], text: str) -> None:
        self.add_argument(
            option, type=str.lower, choices=[name.lower() for name in choices], help=text
        )


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _check_names(text: str) -> list[str]:
    if cause := next(filter(None, map(why_not_a_check, _names(text))), ""):
        raise argparse.ArgumentTypeError(cause)
    return _names(text)


def _add_inputs(parser: _Parser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help=f"rules files, applied as layers in this order; default: from {_SETTINGS}",
    )
    parser.repeatable("--art", "an art file; repeat for more")
    parser.repeatable(
        "--merge", "a game option, merged into the last rules file as the client does"
    )
    parser.one_of(
        "--profile", list(PROFILES), f"the game that the rules run on; default: {DEFAULT.name}"
    )
    parser.flag("--campaign", "load as a campaign mission does")
    parser.listed("--keys", "further keys to make columns of")
    parser.repeatable("--schema", "a TOML file of an engine fork's own keys")
    parser.repeatable(
        "--allow-folder", "a further folder that files may be pulled in from", "FOLDER"
    )
    parser.add_argument("--no-settings", action="store_true", help=f"do not read {_SETTINGS}")


def _add_lint(parser: _Parser) -> None:
    parser.listed("--ignore", "lint checks to switch off", of_checks=True)
    parser.listed("--enable", "lint checks to switch on", of_checks=True)
    parser.listed(
        "--own-keys", "the mod's own keys, which lint leaves alone; * stands for any text"
    )
    parser.flag("--strict", "treat warnings as errors")


def _add_baseline(parser: _Parser) -> None:
    parser.add_argument(
        "--baseline",
        action="append",
        default=[],
        metavar="FILE",
        help="a rules file of the set to compare with; repeat for more",
    )
    parser.repeatable("--baseline-art", "the baseline's art; default: the same as --art")
    parser.add_argument(
        "--since", metavar="REV", help="compare with the same files at a git revision"
    )


def _add_query(parser: _Parser) -> None:
    parser.listed("--figure", "figures or INI keys; default: every figure that applies")
    parser.listed("--of", "types or weapons, by ID or display name; default: every type")
    parser.listed("--against", "types or armors; default: each armor")
    parser.repeatable("--set", "try a value, and show the figures before and after", "ID.Key=value")
    parser.add_argument("--country", help="only what it can build, with its multipliers")
    parser.one_of("--rank", kinds.RANKS, "of the subject")
    parser.one_of("--target-rank", kinds.RANKS, "of the target")
    parser.one_of(
        "--difficulty", kinds.DIFFICULTIES, "the section that the subject's house plays with"
    )
    parser.one_of("--terrain", kinds.LANDS, "for speed; default: full throttle")
    parser.one_of("--slot", kinds.SLOTS, "default: the one that the engine would choose")
    parser.one_of("--altitude", kinds.ALTITUDES, "of the target; default: in the air if it flies")
    parser.add_argument("--prone", action="store_true", help="infantry targets lie down")
    parser.add_argument("--format", choices=("table", "csv", "json"), default="table")


def _command(name: str) -> _Parser:
    parser = _Parser(prog=f"tsrules {name}", description=commands.COMMANDS[name].__doc__)
    add = parser.add_argument
    parser.set_defaults(since=None, **{option: [] for option in _LISTS})
    _add_inputs(parser)
    if name in ("generate", "lint", "diff", "check"):
        _add_lint(parser)
    if name in ("lint", "diff", "check"):
        _add_baseline(parser)
    if name in ("lint", "check"):
        add(
            "--each",
            action="extend",
            nargs="+",
            default=[],
            metavar="MAP",
            help="take each map alone over the rules, and show what it adds",
        )
    if name in ("generate", "check"):
        add("--name", default="game", help="the C++ namespace; default: %(default)s")
    if name == "generate":
        add("-o", "--output", required=True, metavar="FILE", help="the header to write")
        add(
            "--loader",
            metavar="FILE",
            help="also write a header with apply_ini, which loads maps at run time",
        )
        add("--depfile", metavar="FILE", help="also write a Make rule that lists every file read")
        add("--awkward-paths", help=argparse.SUPPRESS)  # for tsrules_add_rules()
    elif name == "lint":
        add("--json", action="store_true", help="print every finding as JSON")
    elif name == "explain":
        add("--show", required=True, metavar="ID[.Key]", help="a type or section, or one key of it")
    elif name == "query":
        _add_query(parser)
    elif name == "check":
        add("--checks", metavar="FILE", help="a C++ file of balance checks")
        parser.repeatable("--report", "write a report, to a name that ends in .html or .md")
    return parser


def parse(arguments: Sequence[str]) -> tuple[str, argparse.Namespace]:
    summaries = "\n".join(f"  {name:9} {run.__doc__}" for name, run in commands.COMMANDS.items())
    parser = _Parser(
        prog="tsrules",
        usage="tsrules COMMAND [FILE...] [options]",
        description=f"Tiberian Sun rules as constexpr C++ tables.\n\n{summaries}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=commands.COMMANDS, help="each has its own --help")
    parser.add_argument("--version", action="version", version=f"tsrules {__version__}")
    name = parser.parse_args(arguments[:1]).command
    command = _command(name)
    options = command.parse_intermixed_args(arguments[1:])
    has_settings = not options.no_settings and os.path.exists(_SETTINGS)
    if has_settings or options.each:
        from . import settings

        options.each = settings.expanded(options.each)
        if has_settings:
            settings.fill_in(options)
    if not options.files:
        command.error(f"name the rules files, here or in {_SETTINGS}")
    if options.since and options.baseline:
        command.error("give either --since or --baseline")
    return name, options


def _run(arguments: Sequence[str]) -> int:
    name, options = parse(arguments)
    try:
        return commands.COMMANDS[name](options)
    except MemoryError:
        pass  # reported once the traceback has let go of the memory
    raise InputError(Place(options.files[0]), "not enough memory for these files")


def _run_and_flush(arguments: Sequence[str]) -> int:
    if sys.stdout is None:  # it was closed, so any use of it must fail
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    try:
        return _run(arguments)
    finally:
        sys.stdout.flush()


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # a run keeps nearly all that it builds, so collecting only costs time
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run_and_flush(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        print("\n".join(inert(printable(line)) for line in str(error).split("\n")), file=sys.stderr)
        return 2
    except OSError as error:
        if error.filename is None:  # standard output has failed, and would again on the way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 1
        print(
            f"{error.filename or 'tsrules'}: error: cannot write the output: {error.strerror}",
            file=sys.stderr,
        )
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()  # or Python would collect it all once more on the way out
