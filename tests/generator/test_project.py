"""The tree keeps its own rules."""

import re

from refresh.derived import derived_files
from support import ROOT

LIBRARY = ROOT / "include" / "tsrules"
LAYERS = [
    "basics",
    "evaluators",
    "figures",
    "batch",
    "checks",
    "reflection",
    "json",
    "editing",
    "loader",
]


def test_the_files_that_follow_from_the_schema_are_current():
    for path, text in derived_files().items():
        assert path.read_text() == text, f"{path} is stale; run ./dev refresh"


def test_includes_point_only_downward_and_only_the_tools_see_boost():
    headers = list(LIBRARY.glob("*/*.hpp"))
    assert {header.parent.name for header in headers} == set(LAYERS)
    for header in headers:
        text = header.read_text()
        assert "<boost/" not in text or header.parent.name in ("reflection", "editing"), header
        for included in re.findall(r'#include "(.+)"', text):
            layer = (header.parent / included).resolve().parent.name
            assert LAYERS.index(layer) <= LAYERS.index(header.parent.name), (header, included)


def test_links_in_the_docs_lead_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\(([^:)#]+)[)#]", page.read_text())
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
