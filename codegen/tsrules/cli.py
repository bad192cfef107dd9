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
from .lint.findings import CHECKS
from .loading.model import PROFILES
from .spelling import did_you_mean
from .text import printable


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(PROGRAM, f"{message}; see {self.prog} --help")


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _check_names(text: str) -> list[str]:
    for name in _names(text):
        if name not in CHECKS:
            raise argparse.ArgumentTypeError(
                f"no check is named {name}{did_you_mean(name, CHECKS)}"
            )
    return _names(text)


def _repeatable(parser: _Parser, option: str, text: str) -> None:
    parser.add_argument(option, action="append", default=[], metavar="FILE", help=text)


def _list(parser: _Parser, option: str, text: str, *, of_checks: bool = False) -> None:
    split = _check_names if of_checks else _names
    parser.add_argument(option, action="extend", type=split, default=[], metavar="A,B", help=text)


def _command(name: str) -> _Parser:
    parser = _Parser(prog=f"tsrules {name}", description=commands.COMMANDS[name].__doc__)
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="rules files, applied as layers in this order")
    _repeatable(parser, "--art", "an art file; repeat for more")
    add("--campaign", action="store_true", help="load as a campaign mission does")
    add("--profile", choices=PROFILES, default=PROFILES[0], help="default: %(default)s")
    _list(parser, "--keys", "further keys to table")
    _repeatable(parser, "--schema", "a TOML file of an engine fork's own keys")
    if name == "explain":
        add("--show", required=True, metavar="ID[.Key]", help="a type or section, or one key of it")
        return parser
    _list(parser, "--ignore", "lint checks to switch off", of_checks=True)
    _list(parser, "--enable", "lint checks to switch on", of_checks=True)
    add("--strict", action="store_true", help="treat warnings as errors")
    if name == "lint":
        add("--json", action="store_true", help="print every finding as JSON")
        return parser
    add("--name", default="game", help="the C++ namespace; default: %(default)s")
    if name == "generate":
        add("-o", "--output", required=True, metavar="FILE", help="the header to write")
        add("--depfile", metavar="FILE", help="also write a Make rule that lists every file read")
    else:
        add("--checks", metavar="FILE", help="a C++ file of balance checks")
        _repeatable(
            parser, "--baseline", "a rules file of the set to compare with; repeat for more"
        )
        _repeatable(parser, "--baseline-art", "the baseline's art; default: the same as --art")
        _repeatable(parser, "--report", "write a report: Markdown if FILE ends in .md, else HTML")
    return parser


def _parse(arguments: Sequence[str]) -> tuple[str, argparse.Namespace]:
    summaries = "\n".join(f"  {name:9} {run.__doc__}" for name, run in commands.COMMANDS.items())
    parser = _Parser(
        prog="tsrules",
        usage="tsrules COMMAND FILE... [options]",
        description=f"Tiberian Sun rules as constexpr C++ tables.\n\n{summaries}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=commands.COMMANDS, help="each has its own --help")
    parser.add_argument("--version", action="version", version=f"tsrules {__version__}")
    name = parser.parse_args(arguments[:1]).command
    return name, _command(name).parse_intermixed_args(arguments[1:])


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # a run keeps all that it builds, so collecting only costs time
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        name, options = _parse(sys.argv[1:] if arguments is None else arguments)
        try:
            return commands.COMMANDS[name](options)
        except MemoryError:
            pass  # reported once the traceback has let go of the memory
        raise InputError(Place(options.files[0]), "not enough memory for these files")
    except InputError as error:
        print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()  # or Python would collect it all once more on the way out
