"""The manual's examples are true."""

import re
import shlex
import shutil

import pytest

from support import COMMAND, ROOT, SAMPLE, compile_cpp, generate, run, shell, tsrules, write


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


PAGES = [page.name for page in sorted(ROOT.glob("docs/*.md")) if blocks(page, "cpp")]
PAGES.remove("modding.md")  # its check is for `tsrules check`, which the last test runs


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_snippets_compile(page):
    generate(
        *SAMPLE, "--keys", "ThreatPosed,Dock,BuildSpeed,IQ.Harvester", "--loader", "game/loader.hpp"
    )
    generate(*SAMPLE, name="baseline")
    compile_cpp("".join(blocks(f"docs/{page}", "cpp")))


def test_the_readme_compiles_and_fails_as_it_says():
    (code,), (message,) = blocks("README.md", "cpp"), blocks("README.md", "text")
    (ini,) = blocks("README.md", "ini")
    generate(*SAMPLE, write("readme.ini", ini), "--strict")
    compile_cpp(code)
    arguments = (write("patch.ini", "[HARV]|Weight=3.5"), "--checks", write("balance.cpp", code))
    assert tsrules("check", *SAMPLE, *arguments).out.startswith(message)


def test_the_schema_example_loads():
    (schema,) = blocks("docs/schema.md", "toml")
    generate(*SAMPLE, "--schema", write("my_keys.toml", schema))
    compile_cpp('static_assert(game::key<"Shield">(game::infantry<"RIFLE">) == 10);')


def test_explain_prints_what_the_manual_shows():
    command, shown = blocks("docs/command-line.md", "console")[0].split("\n", 1)
    printed = run(*COMMAND, *shlex.split(command)[2:], cwd=ROOT).out
    assert re.sub(r"ini:\d+", "", printed) == re.sub(r"ini:\d+", "", shown)


def test_the_page_for_mod_authors_leads_to_a_first_check():
    shutil.copytree(ROOT / "rules", ".", dirs_exist_ok=True)
    for name, language in (("tsrules.toml", "toml"), ("balance.cpp", "cpp")):
        write(name, *blocks("docs/modding.md", language))
    printed = shell(*blocks("docs/modding.md", "sh")).out
    assert "the 1999 executable" in printed
    assert printed.endswith("1 of 1 checks hold\nreport: report.html\n")
    assert "64.8 -> 59.4 seconds" in shell(*blocks("docs/figures.md", "sh")).out  # 12, 11 waits
