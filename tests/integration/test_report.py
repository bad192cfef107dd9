"""The report, as Markdown and in a browser."""

import importlib.util
import json
import os
import re
from pathlib import Path

import pytest

from support import ROOT, SAMPLE, queried, tsrules, write

RULES = SAMPLE[0]
HOSTILE = "</script><img src=x onerror=\"document.title='run'\">{{ 1 }}"
PATCH = f"[120mm]|Damage=105|[HARV]|Strength=1800|[TwinGun]|ROF=30|[RIFLE]|Name={HOSTILE}|Cost=200|"


def report(name, *options, patch=PATCH):
    ran = tsrules(
        "check", *SAMPLE, write("patch.ini", patch), "--baseline", RULES, "--report", name, *options
    )
    assert ran.status in (0, 1), ran.err
    return Path(name).read_text()


def test_markdown_leads_with_who_got_stronger_and_why():
    page = report("report.md")
    shifts, written = page.replace("\\", "").split("### As written")
    assert re.search(
        r"Harvester \(HARV\) \| \*\*stronger\*\* in toughness .*900 → 1,800.*Strength: 900 → 1800",
        shifts,
    )
    assert re.search(r"RAIDER\) \| \*\*stronger\*\* in attack .*ROF: 70 → 30", shifts)
    assert re.search(r"RIFLE\) \| \*\*weaker\*\* in cost", shifts)
    assert "[120mm] Damage: 70 -> 105" in written
    assert not re.search(r"(?<!\\)<(img|/script)", page)


def test_one_change_to_many_types_is_one_row():
    patch = "".join(f"[{name}]|Points=9|" for name in ("HARV", "TANK", "SCOUT", "MOLE", "TICK"))
    assert report("report.md", patch=patch).count("Points") == 1


def start(browser_name, need):
    need("selenium", importlib.util.find_spec)
    from selenium import webdriver

    if browser_name == "firefox":
        options = webdriver.FirefoxOptions()
        options.add_argument("--headless")
        options.binary_location = need("firefox-esr")
        service = webdriver.firefox.service.Service(need("geckodriver"), log_path=os.devnull)
        return webdriver.Firefox(service=service, options=options)
    options = webdriver.ChromeOptions()
    options.binary_location = need("chromium")
    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    for flag in ("headless", "no-first-run", *(f"disable-{feature}" for feature in quiet)):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(
        service=webdriver.chrome.service.Service(need("chromedriver")), options=options
    )


class Page:
    def __init__(self, driver):
        self.driver = driver

    def open(self, fragment=""):
        self.driver.get(Path("report.html").resolve().as_uri() + fragment)

    def texts(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])].map(e => "
            "e.textContent.replace(/\\s+/g, ' ').trim())"
        )
        return self.driver.execute_script(script, selector)

    def evaluate(self, expression):
        """As a script of the page, since Firefox hides the page's constants from the driver."""
        script = """const added = document.createElement("script");
            added.text = `document.body.dataset.result = JSON.stringify(${arguments[0]})`;
            document.body.append(added);
            return document.body.dataset.result;"""
        return json.loads(
            self.driver.execute_script(script, expression)
        )  # geckodriver rounds reals

    def element(self, selector):
        return self.driver.find_element("css selector", selector)

    def search(self, text):
        self.element("#q").clear()
        self.element("#q").send_keys(text)

    def wait_for(self, selector, texts):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, 10, 0.05).until(lambda _: self.texts(selector) == texts)


@pytest.fixture
def page(need):
    """TSRULES_BROWSER=firefox chooses that instead of Chromium."""
    with start(os.environ.get("TSRULES_BROWSER"), need) as driver:
        yield Page(driver)


def test_one_search_drives_the_page_and_survives_back(page):
    assert "://" not in report("report.html", "--checks", ROOT / "rules" / "balance.cpp")
    page.open()
    assert page.driver.title.startswith("Balance report")
    assert page.texts("img") == []
    assert len(page.texts("#checks li")) == 13
    assert any(
        "Harvester HARV▲ stronger in toughness" in text and "900 → 1,800" in text
        for text in page.texts("#shifts li")
    )

    for text, found in (("vehicle", 16), ("Nod aircraft", 2), ("onerror", 1), ("tank", 1)):
        page.search(text)
        assert page.texts("#found")[0].startswith(f"{found} of ")
    assert [
        text.split(" TANK")[0]
        for text in page.texts("article h2") + page.texts("#shifts > ul > li")
    ] == ["Battle Tank"] * 2
    assert page.texts("#changes li") == ["[120mm] Damage: 70 -> 105"]

    page.element(".kills a[href*=SCOUT]").click()
    page.wait_for("article h2", ["Scout Car SCOUT, vehicle, rookie; built by GDI, Nod"])
    page.driver.back()
    page.wait_for("#changes li", ["[120mm] Damage: 70 -> 105"])
    assert page.element("#q").get_attribute("value") == "tank"


def test_a_card_shows_its_rank_its_slots_and_old_values_on_a_narrow_screen(page):
    report("report.html")
    page.open("#q=SCOUT&rank=elite")
    assert "speed2.109 cells a second" in page.texts(".figures .row")  # 36 leptons a frame
    heights = [
        float(point.split(",")[1])
        for point in page.element("polyline").get_attribute("points").split()
    ]
    assert heights == sorted(heights)  # downward is greater: it falls with distance
    assert heights[0] < heights[-1]
    page.open("#q=Cluster Spider")
    page.wait_for("article h2", ["Cluster Spider SPIDER, vehicle, rookie; built by GDI, Nod"])
    assert {"Primary: Scatter", "Secondary: Flak"} <= set(page.texts("article summary"))

    write(
        "narrow.html",
        '<iframe src="report.html#q=TANK" width="360" height="700" frameborder="0"></iframe>',
    )
    page.driver.get(Path("narrow.html").resolve().as_uri())
    page.driver.switch_to.frame(0)
    assert "Scout Car SCOUT3 shots, 10.8 secondswas 4 shots, 16.2 seconds" in page.texts(
        ".kills .row"
    )
    assert page.driver.execute_script("return document.documentElement.scrollWidth") <= 360
    assert page.element(".kills .row > :last-child").size["width"] > 100


def test_the_keyboard_alone_finds_a_unit_and_changes_its_rank(page):
    from selenium.webdriver import ActionChains, Keys

    report("report.html")
    page.open()
    ActionChains(page.driver).send_keys(Keys.TAB, "scout", Keys.TAB, "e").perform()
    page.wait_for("article h2", ["Scout Car SCOUT, vehicle, elite; built by GDI, Nod"])


def test_a_card_has_the_armors_that_vinifera_adds(page):
    named = ROOT / "tests" / "exact" / "named.ini"
    ran = tsrules("check", *SAMPLE, named, "--profile", "vinifera", "--report", "report.html")
    assert ran.status == 0, ran.err
    page.open("#q=TANK")
    assert any("plate" in row for row in page.texts("article .row"))


def luminance(color):
    digits = color if len(color) == 6 else "".join(digit * 2 for digit in color)
    parts = (int(digits[at : at + 2], 16) / 255 for at in (0, 2, 4))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_all_text_has_the_contrast_that_wcag_asks_for_in_light_and_dark():
    light, dark = re.findall(r":root \{(.*?)\}", report("report.html"), re.DOTALL)
    for theme in (light, dark):
        of = {name: luminance(color) for name, color in re.findall(r"--(\w+): #(\w+)", theme)}
        for text in ("ink", "faint", "link", "stronger", "weaker", "mixed"):
            for ground in ("page", "panel"):
                darker, lighter = sorted((of[text], of[ground]))
                assert (lighter + 0.05) / (darker + 0.05) >= 4.5, (text, ground)


def as_answer(row):
    if row["kind"] == "best case":
        return [row["value"], None]
    return {"exact": row["value"], "range": [row["least"], row["greatest"]]}.get(row["kind"])


def test_the_pages_duels_are_those_of_query(page):
    assert tsrules("check", *SAMPLE, "--report", "report.html").status == 0
    page.open()
    for rank, name in ((0, "rookie"), (2, "elite")):
        script = f"""data.types.flatMap(a => data.types.map(t => [a.id, t.id,
            ...duel(a, {rank}, t).now.map(answer => isMissing(answer) ? null : answer)]))"""
        ours = {(attacker, target): figures for attacker, target, *figures in page.evaluate(script)}
        for row in queried(*SAMPLE, "--figure", "hits_to_kill,time_to_kill", "--rank", name):
            assert ours[row["subject"], row["target"]][
                row["figure"] == "time_to_kill"
            ] == as_answer(row), row
