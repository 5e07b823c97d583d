"""The manual's examples, commands and links. Its Python sessions run as doctests."""

import doctest
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from recreo.maquinas.play.machine_file import decode_machine
from recreo.questions.vocabulary import DATA
from tests.support.command import recreo

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", PAGES[ROOT / f"docs/{page}.md"], re.DOTALL)[1]


@pytest.mark.parametrize("page", ["commands", "install"])
def test_a_terminal_session_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in block(page, "console").split("$ recreo ")[1:]:
        command, _newline, shown = step.partition("\n")
        printed = recreo(*shlex.split(command)).stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_sample_stage_is_valid(tmp_path):
    stage = tmp_path / "stage.xml"
    stage.write_text(block("stage-format", "xml"), encoding="utf-8")
    assert recreo("maquinas", "check", stage).returncode == 0


def test_the_sample_machine_opens():
    assert len(decode_machine(block("formats", "json").encode(), "")) == 5


def test_the_sample_theme_has_a_real_themes_keys():
    real = tomllib.loads(next(DATA.glob("*.toml")).read_text(encoding="utf-8"))
    assert tomllib.loads(block("ahorcado", "toml")).keys() == real.keys()


def test_the_sample_game_plays(open_window):
    names = {}
    exec(block("architecture", "python"), names)
    user = open_window(names["DadosActivity"])
    user.press("Return")
    assert re.search("[1-6]", user.text)


def test_every_command_is_in_the_manual():
    commands = re.findall(r"^  ([a-z][\w-]+)  ", recreo("--help").stdout, re.MULTILINE)
    assert len(commands) > 5
    assert [
        each for each in commands if f"`recreo {each}" not in PAGES[ROOT / "docs/commands.md"]
    ] == []


def test_links_lead_to_a_file_and_a_heading():
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
            target = (page.parent / file).resolve()
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall("^#+ (.*)", PAGES[target], re.MULTILINE)
                plain = (re.sub(r"[^\w -]", "", each.lower()) for each in headings)
                assert anchor in [each.replace(" ", "-") for each in plain]
