"""The README and the manual: their examples run, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [README, ROOT / "CONTRIBUTING.md", *MANUAL]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [code for kind, code in FENCED.findall(page.read_text("utf-8")) if kind == language]


def prose(page):
    return FENCED.sub("", page.read_text("utf-8"))


def links(page):
    return re.findall(r"]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def resolves(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


def readme_commands():
    return re.findall(r"^parlour (.*)", "".join(blocks(README, "sh")), re.MULTILINE)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_readme_links_every_page_of_the_manual():
    assert set(MANUAL) - {ROOT / link for link in links(README)} == set()


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for example in blocks(page, "python"):
        exec(compile(example, page.name, "exec"), names)


@pytest.mark.parametrize("command", readme_commands())
def test_the_readmes_commands_run(parlour, command, tmp_path):
    for example in blocks(README, "python"):
        if named := re.match(r"# (\w+\.py)\n", example):
            (tmp_path / named[1]).write_text(example, "utf-8")
    done = parlour(*shlex.split(command, comments=True), cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout
