"""`tsrules query`."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support import COMMAND, CXX, SAMPLE, queried, run, tsrules, write


def table(*arguments):
    ran = tsrules("query", *SAMPLE, *arguments)
    assert ran.status == 0, ran.err
    return " ".join(ran.out.split())


def test_one_unit_is_found_by_name_and_shown_in_a_modders_units():
    shown = table("--of", "battle tank")
    assert shown.startswith("Figures are for the OpenTS manual")
    assert "range 6.75 cells" in shown
    assert "build_time 39.6 seconds" in shown
    assert "Strength 420" in shown


def test_a_duel_goes_both_ways():
    rows = queried(*SAMPLE, "--of", "TANK", "--against", "RAIDER")
    hits = {(r["subject"], r["target"]): r["value"] for r in rows if r["figure"] == "hits_to_kill"}
    assert hits == {("TANK", "RAIDER"): 6, ("RAIDER", "TANK"): 14}  # 330 / 56 and 420 / 30


def test_a_ranking_is_of_what_a_country_builds_best_first():
    rows = queried(*SAMPLE, "--figure", "damage_per_cost", "--against", "heavy", "--country", "GDI")
    values = [row["value"] for row in rows if row["kind"] == "exact"]
    assert values == sorted(values, reverse=True)
    assert (
        {"TANK", "TURRET"}
        <= {row["subject"] for row in rows} - {"PYLON", "TRUCK"}
        == {row["subject"] for row in rows}
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--of TANK --figure hits_to_kill --against HARV --set 120mm.Damage=90", "13 -> 10 shots"),
        (
            "--of SCOUT --figure top_speed --rank elite",
            "2.109 cells a second",
        ),  # 36 leptons a frame
        ("--of SCOUT --figure top_speed --terrain rough", "0.5273 cells"),  # 35% of 28
        ("--of TANK --figure damage_per_hit --against heavy --difficulty easy", " 77 points"),
        ("--of BOMBER --figure hits_to_kill --against TANK", "at least 4 shots"),
        ("--of TANK --figure Sight", "Sight 6"),
    ],
)
def test_options_change_the_figure(arguments, words):
    assert words in table(*arguments.split())


@pytest.mark.parametrize(
    ("option", "name", "meant"),
    [("--of", "TNAK", "TANK"), ("--figure", "time_to_kil", "time_to_kill")],
)
def test_a_misspelling_gets_a_suggestion(option, name, meant):
    assert f"did you mean {meant}?" in tsrules("query", *SAMPLE, option, name).err


def test_a_value_that_the_game_misreads_is_pointed_out():
    patch = write("patch.ini", "[120mm]|Damage=1,000")
    ran = tsrules("query", *SAMPLE, patch, "--of", "TANK", "--figure", "damage_per_hit")
    assert "[120mm] Damage=1,000 is read as 1" in ran.err


@pytest.mark.parametrize("start", "=+-@")
def test_rules_text_stays_text_in_a_spreadsheet(start):
    name = f'{start}SUM(1,"2")'
    patch = write("patch.ini", f"[TANK]|Name={name}")
    printed = tsrules("query", *SAMPLE, patch, "--of", "TANK", "--format", "csv").out
    assert {row["name"] for row in csv.DictReader(printed.splitlines())} == {f"'{name}"}


def test_runs_that_start_together_share_one_cache(monkeypatch):
    monkeypatch.setenv("TSRULES_CACHE", "cache")
    Path(write("quick++", f'#!/bin/sh|exec {CXX} "$@" -O0')).chmod(0o755)
    monkeypatch.setenv("CXX", str(Path("quick++").resolve()))
    command = (*COMMAND, "query", *SAMPLE, "--of", "TANK", "--figure", "price", "--format", "json")
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: json.loads(run(*command).out), range(2)))
    assert [(result["format"], result["rows"][0]["value"]) for result in results] == [(1, 850)] * 2


def test_the_figures_of_an_independent_model(corpus, cncnet):
    expected = list(
        csv.DictReader((corpus / "expected" / "cncnet-figures.csv").read_text().splitlines())
    )
    figures = ",".join({row["figure"] for row in expected})
    targets = ",".join({row["target"] for row in expected} - {""})
    printed = tsrules(
        "query",
        *cncnet,
        "--profile",
        "opents",
        "--figure",
        figures,
        "--against",
        targets,
        "--format",
        "csv",
    ).out
    found = {
        (r["subject"], r["target"], r["figure"]): r for r in csv.DictReader(printed.splitlines())
    }
    for row in expected:
        ours = found[row["subject"], row["target"], row["figure"]]
        assert {column: ours[column] for column in row} == row


def test_most_armed_types_get_a_rate(corpus, cncnet):
    for files in (cncnet, (corpus / "globotech" / "Rules.ini",)):
        keys = {
            (r["subject"], r["figure"]): r["value"]
            for r in queried(*files, "--figure", "Primary,TechLevel")
        }
        armed = {
            name
            for name, _ in keys
            if keys[name, "Primary"] != "none" and 0 <= int(keys[name, "TechLevel"]) <= 10
        }
        rated = {
            row["subject"]
            for place in ("ground", "air")
            for row in queried(*files, "--figure", "damage_per_second", "--altitude", place)
            if row["kind"] != "missing"
        }
        assert len(armed & rated) >= 0.85 * len(armed)
