"""The README and the manual: their examples run, and their links lead somewhere."""

import re
import shlex
import shutil
from itertools import pairwise, takewhile
from pathlib import Path

import pytest
import typer

from parlour.cli.app import app
from parlour.course.projects import PROJECTS

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [README, ROOT / "CONTRIBUTING.md", *MANUAL]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)

PAGE_COMMANDS = {"", "pacman", "othello", "web", "course show", "pacman replay watch"}
"""These wait for a browser, so their lines are only parsed here. tests/web drives the page."""
NEEDS_MORE = re.compile(r"gtp:|nboard:|--scheduler|othello (train|serve)| [A-Z]{4,}\b")
"""So are lines that need another program, a cluster or hours, or that hold a placeholder."""
SMALLER = {
    "course mark": "--only dfs",
    "lab ghosts": "--games 2 --maze snug --agent random",
    "lab heuristics": "--openings 2 --depth 1",
    "lab paths": "--pairs 5",
    "lab pruning": "--positions 2 --minimax-depth 2 --alpha-beta-depth 2 --engine-depth 2",
    "othello extend-book": "--depth 2 --size 20 --moves 4 --empty",
    "othello match": "--games 2",
    "othello review": "--depth 2",
    "othello tournament": "--games 2",
    "pacman leaderboard": "--games 2 --max-ticks 600",
    "pacman replay gif": "--seconds 1 --height 100",
    "pacman sim": "--games 2 --max-ticks 600",
}
"""Added to a command's line. Of an option given twice, the later value counts."""
GAME = '[Black "Marc Tastet"]\n[White "{}"]\n[Event "World"]\n[Date "{}"]\n\nf5 d6 c3 d3 c4 *\n'
ARCHIVE = "\n".join(GAME.format(f"Ann {number}", 1977 + number % 48) for number in range(1300))
SAMPLES = {
    r".*\.pgn": ("", GAME.format("Ann", 2015)),
    r".*wthor/?": ("games.pgn", ARCHIVE),
    r".*\.obf": ("", f"XO-{'X' * 61} X\n"),
    r".*\.lay": ("", "%%%%%%%\n%P...G%\n%.%%%.%\n%.....%\n%%%%%%%\n"),
    r"class/?": ("ann.py", (ROOT / "examples" / "othello_player.py").read_text("utf-8")),
    r"submissions/?": ("ann/dfs.py", "def dfs(maze, start, target):\n    return None\n"),
}
"""What a reader is taken to have: for a path, the file inside it if any, and that file's text."""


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


def command_lines(page):
    code = "".join(code for kind, code in FENCED.findall(page.read_text("utf-8")))
    return re.findall(r"^(?:\$ )?(parlour(?: .*)?)$", code.replace("\\\n", ""), re.MULTILINE)


def words_of(line):
    words = shlex.split(line, comments=True)[1:]
    return list(takewhile(lambda word: word not in (">", "<", "|", "&&"), words))


def find_command(words):
    """Its name and flags. Raises if a word is neither a command, a flag nor a value."""
    command, names = typer.main.get_command(app), []
    while True:
        context = command.context_class(command, help_option_names=["--help"])
        _, words, _ = command.make_parser(context).parse_args([*words])
        if not (words and hasattr(command, "commands")):
            return " ".join(names), {flag for each in command.params for flag in each.opts}
        name, *words = words
        assert name in command.commands, f"No such command: {name}"
        command, names = command.commands[name], [*names, name]


def supply_samples(words, folder):
    """Make the files that a line reads, unless an earlier line wrote them."""
    for before, word in pairwise(words):
        if before.startswith("--") and before != "--maze":
            continue
        name = word.removesuffix(".zip")
        for pattern, (inner, text) in SAMPLES.items():
            if re.fullmatch(pattern, name) and not (folder / word).exists():
                (folder / name / inner).parent.mkdir(parents=True, exist_ok=True)
                (folder / name / inner).write_text(text, "utf-8")
                if name != word:
                    shutil.make_archive(folder / name, "zip", folder / name)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_manual_lists_the_projects():
    page = (ROOT / "docs" / "course.md").read_text("utf-8")
    for name, project in PROJECTS.items():
        assert f"| `{name}` | `{'`, `'.join(project.exercises)}` |" in page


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_flag_that_is_mentioned_exists(page):
    mentions = re.findall(r"`(parlour [^`\n]*)`", prose(page))
    for line in [*mentions, *command_lines(page)]:
        find_command(words_of(line))


@pytest.mark.parametrize("line", ["parlour othello bets f5", "parlour pacman sim --mazes snug"])
def test_a_command_or_flag_that_does_not_exist_is_noticed(line):
    with pytest.raises(Exception, match="No such"):
        find_command(words_of(line))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if command_lines(page)], ids=lambda page: page.name
)
def test_the_command_lines_run_in_order(page, parlour, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    for example in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)\n", example):
            (tmp_path / named[1]).write_text(example, "utf-8")
    for line in command_lines(page):
        words = words_of(line)
        name, flags = find_command(words)
        opens_the_page = name in PAGE_COMMANDS and not {"--terminal", "--html"} & set(words)
        if opens_the_page or NEEDS_MORE.search(line):
            continue
        supply_samples(words, tmp_path)
        if "--workers" in flags:
            words += ["--workers", "1"]
        done = parlour(*words, *SMALLER.get(name, "").split(), cwd=tmp_path, stdin="quit\n")
        assert done.returncode == 0, f"{line}\n{done.stderr}"
        assert done.stdout or done.stderr or "--output" in words, line
        if target := re.search(r" > (\S+)", line):
            (tmp_path / target[1]).write_text(done.stdout, "utf-8")
