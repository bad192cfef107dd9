import os
import re
from pathlib import Path

import pytest

from support import SAMPLE, tsrules, write

RULES = SAMPLE[0]
HOSTILE = "</script><img src=x onerror=\"document.title='run'\">{{ 1 }}"
PATCH = (
    f"[120mm]|Damage=105|[TANK]|Name={HOSTILE}|Points=9|[VehicleTypes]|0=<b>*x*|[<b>*x*]|Strength=9"
)


def report(*arguments, name):
    assert tsrules("check", *arguments, "--report", name).status == 0
    return Path(name).read_text()


def test_markdown_gives_written_values_then_the_figures_that_moved():
    page = report(*SAMPLE, write("patch.ini", PATCH), "--baseline", RULES, name="report.md")
    written, moved = page.split("### Figures that moved")
    assert "Damage: 70 → **105**" in written
    assert "Points: default → **9**" in written
    assert "| \\<b\\>\\*x\\* *vehicle* | new |" in written
    assert re.search(
        r"\| TANK .*Damage a second .*8\.33 → \*\*12\.6", moved
    )  # 45, then 68, in 81 frames
    assert "120mm against TANK: 6 → **4** (-33%)" in moved
    assert not re.search(r"(?<!\\)<(img|/script)", page)


def test_without_art_rocking_is_given_by_weight():
    page = report(RULES, name="report.md")
    assert "Rocks, if it is a voxel" in page
    assert re.search(r"\| WALKER .*\| cracks \| 88 \|", page)  # 0.01 * 3.5 / 0.04 is 0.875


@pytest.fixture
def browser(need):
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = need("chromium")
    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    for flag in ("headless", "no-first-run", *(f"disable-{feature}" for feature in quiet)):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    service = webdriver.chrome.service.Service(need("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as driver:
        yield driver


def test_the_page_sorts_filters_and_keeps_text_as_text(browser):
    page = report(*SAMPLE, write("patch.ini", PATCH), "--baseline", RULES, name="report.html")
    assert "://" not in page
    browser.get(Path("report.html").resolve().as_uri())

    def texts(selector):
        return [e.text for e in browser.find_elements("css selector", selector) if e.is_displayed()]

    assert browser.title.startswith("Balance report")
    assert not browser.find_elements("css selector", "img")
    assert texts("h2")[0] == "What changed from rules.ini"

    cost = browser.find_element("xpath", "//section[@id='units']//button[.='Cost']")
    for _ in range(2):
        browser.execute_script("arguments[0].click()", cost)
    assert texts("#units tbody tr:first-child td")[:2] == ["vehicle", "3200"]

    browser.find_element("id", "filter").send_keys("onerror")
    assert texts("#units tbody th") == [f"TANK {HOSTILE}"]

    browser.find_element("id", "weapon-filter").send_keys("turret")
    browser.find_element("id", "target-filter").send_keys("harv")
    assert texts("#heat tbody th") == ["120mm"]
    assert texts("#heat td.moved") == ["9"]  # 900 / 105
    assert browser.get_log("browser") == []
