import random
import struct
from fractions import Fraction
from pathlib import Path

import pytest

from support import BASE, ROOT, generate, loaded, tsrules, value, write
from tsrules.ini.grammar import parse

SAMPLE_TEXT = (ROOT / "rules" / "rules.ini").read_text()


def sections(text):
    parsed = parse("file", text.replace("|", "\n")).sections
    return {n: [(k, e.value) for k, e in s.entries.items()] for n, s in parsed.items() if s.entries}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "[ A ]|K=1|[A;b]|K=2|[]|K=3",
            {" A ": [("K", "1")], "A;b": [("K", "2")], "": [("K", "3")]},
        ),
        ("[A] Speed=5|K=1", {"A": [("K", "1")]}),
        ("[A]|[B|K=1", {"A": [("K", "1")]}),
        ('[A]|K=a=b|L="a"', {"A": [("K", "a=b"), ("L", '"a"')]}),
        ("[A]|K=5 // x|//K=5|#K=5", {"A": [("K", "5 // x"), ("//K", "5"), ("#K", "5")]}),
        ("[A]|K=1|K=|=2|L", {"A": [("K", "1")]}),
        ("[A]|K=1|L=2|[B]|[A]|K=3", {"A": [("L", "2"), ("K", "3")]}),
        (
            "K=0|\t[A]\x1a|K\r=\t1\x1a;c|L=2\0003|M=\xa0",
            {"A": [("K", "1"), ("L", "2"), ("M", "\xa0")]},
        ),
    ],
)
def test_lines_are_read_as_the_game_reads_them(text, expected):
    assert sections(text) == expected


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE_TEXT.replace("\n", "\r\n"),
        "\ufeff" + SAMPLE_TEXT[SAMPLE_TEXT.index("[") :],
        "My mod, version 2\n\n" + SAMPLE_TEXT,
        SAMPLE_TEXT.replace("\n", "\n\n\t"),
        SAMPLE_TEXT.replace("=", "\t= "),
        SAMPLE_TEXT.rstrip(),
    ],
    ids=["crlf", "byte order mark", "title", "blank lines", "tabs", "no last newline"],
)
def test_ordinary_ways_of_saving_give_the_same_header_and_no_message(saved):
    art = ("--art", ROOT / "rules" / "art.ini", "--strict")
    assert generate(write("saved.ini", saved), *art) == generate(
        write("clean.ini", SAMPLE_TEXT), *art
    )


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_accents_survive_either_encoding(encoding):
    rules = loaded((BASE + "[T]\nName=Dépanneuse €").encode(encoding))
    assert value(rules, "vehicle", "T", "Name") == "Dépanneuse €"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BASE.encode("utf-16"), "UTF-16"),
        (BASE.encode("utf-16-le"), "UTF-16"),
        (BASE.encode("utf-16-be"), "UTF-16"),
        (BASE.replace("\n", "\r").encode(), "CR-only"),
    ],
)
def test_a_file_that_the_game_reads_as_empty_is_refused_with_the_cause(data, cause):
    ran = tsrules("lint", write("base.ini", BASE), write("patch.ini", data))
    assert ran.status == 2
    assert ran.err.startswith("patch.ini:1: error: ")
    assert cause in ran.err
    assert "save it" in ran.err


def test_what_is_written_is_read_back_whatever_surrounds_it():
    dice = random.Random(1)

    def word():
        return "".join(dice.choices("abcXYZ019_-.$%é", k=dice.randint(1, 8)))

    def pad():
        return "".join(dice.choices(" \t\r\x1a", k=dice.randint(0, 2)))

    for _ in range(200):
        wanted = {word(): {word(): word() for _ in range(3)} for _ in range(3)}
        lines = [word()]
        for name, keys in wanted.items():
            lines += [f"{pad()}[{name}]{word()}", f";[{word()}]", word()]
            lines += [
                f"{pad()}{k}{pad()}={pad()}{v}{pad()};{word()}={word()}" for k, v in keys.items()
            ]
        assert sections("\n".join(lines)) == {
            name: list(keys.items()) for name, keys in wanted.items()
        }


def test_a_real_next_to_a_midpoint_is_rounded_once():
    dice = random.Random(2)
    cases = []
    for _ in range(300):
        bits = dice.randrange(1, 0x7F000000)
        low, high = struct.unpack("<2f", struct.pack("<2I", bits, bits + 1))
        middle = int((Fraction(low) + Fraction(high)) / 2 * 10**200)
        even = high if bits % 2 else low
        cases += [
            (f"{middle - 1}e-200", low),
            (f"{middle}e-200", even),
            (f"{middle + 1}e-200", high),
        ]
    cases.append(("0x1.0000010000000000001p0", 1 + 2**-23))
    text = "".join(
        f"[VehicleTypes]|{n}=V{n}|[V{n}]|Weight={text}|" for n, (text, _) in enumerate(cases)
    )
    stored = [record.values["Weight"] for record in loaded(text).tables["vehicle"].records]
    assert stored == [expected for _, expected in cases]


def test_arbitrary_bytes_never_give_a_traceback():
    dice = random.Random(3)
    lines = SAMPLE_TEXT.encode().split(b"\n")
    pieces = [
        *(b"", b",", b"%", b"$", b"h", b"-", b"1e99", b"nan", b"0x", b" ", b"\xff", b"\0", b"none"),
        *(
            b"9" * 5000,
            b"\nBaseSection=TANK",
            b"\n$Inherits=HARV,",
            b"\n[$Include]\n0=",
            b"]",
            b"\r",
        ),
        *(b"\n[INISystem]\nBasedOn=", b"fuzz.ini", b"\xc3\xa9" * 20, b"=", b"\xc2\xa0", b"\n["),
    ]
    statuses = set()
    for _ in range(60):
        mutated = list(lines)
        for at in dice.sample(range(len(lines)), dice.choice((1, 5, 80))):
            key, _, _ = mutated[at].partition(b"=")
            junk = b"".join(dice.choices([*pieces, dice.randbytes(3)], k=dice.randint(1, 2)))
            mutated[at] = dice.choice((key + b"=" + junk, mutated[at] + junk, junk + mutated[at]))
        write("fuzz.ini", b"\n".join(mutated) if dice.random() < 0.9 else dice.randbytes(2000))
        for command in (("lint",), ("generate", "-o", "out.hpp"), ("explain", "--show", "TANK")):
            ran = tsrules(*command, "fuzz.ini", "--art", "fuzz.ini")
            assert ran.status != 2 or ": error: " in ran.err
            statuses.add(ran.status)
    assert statuses >= {0, 2}
    assert Path("out.hpp").read_text().endswith("TSRULES_END_TABLES\n")
