import base64
import random
import zlib
from pathlib import Path

import pytest

from parlour.app import links
from parlour.app.othello.games.links import othello_fragment, read_othello
from parlour.app.othello.study.study import Study
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.app.pacman.play.setup import Setup
from parlour.errors import ParlourError
from parlour.othello import parse_position
from parlour.othello.formats import write_games
from parlour.othello.record import GameRecord, Node
from parlour.pacman import load_maze
from parlour.pacman.maze.text import parse_maze
from parlour.support.store import FolderStore

FIXTURES = Path(__file__).parents[1] / "fixtures" / "web"
TIGER = "f5d6c3d3c4"
SMALL_MAZE = "%%%%%%%\n%P...G%\n%.%%%.%\n%.....%\n%%%%%%%\n"


def packed(kind, content):
    return f"#{kind}=z1.{base64.urlsafe_b64encode(zlib.compress(content)).decode()}"


def random_study(rng):
    start = parse_position(TIGER).board if rng.random() < 0.3 else Node().board
    study = Study(GameRecord(Node(start), black=rng.choice(["", "Zoë & <b>]"])))
    for _ in range(rng.choice([1, 1, 3])):
        for _ in range(rng.choice([0, 5, 60])):
            if moves := list(study.node.board.legal_moves()):
                study.play(rng.choice(moves))
        study.last_placed.comment = rng.choice(["", "", "50% #1\n黒"])
        study.step(-rng.choice([0, 1, 9]))
    return study


def test_a_plain_game_has_a_plain_link():
    assert othello_fragment(Study(GameRecord.of(parse_position(TIGER)))) == f"#othello={TIGER}"


@pytest.mark.parametrize(
    "form", ["#{}", "{}", " https://example.org/a/?x=1#{}\n", "<http://localhost:8000/#{}>"]
)
def test_a_link_is_read_as_people_paste_it(form):
    assert read_othello(form.format("othello=F5d6c3\r\nd3c4")).node.game().transcript() == TIGER


@pytest.mark.parametrize("seed", range(40))
def test_a_study_travels_whole(seed):
    study = random_study(random.Random(seed))
    back = read_othello(othello_fragment(study))
    assert write_games([back.record], "sgf") == write_games([study.record], "sgf")
    assert back.node.game() == study.node.game()
    assert back.line[-1].game() == study.line[-1].game()


@pytest.mark.parametrize(
    "maze", [load_maze(), load_maze("random:7,40x31"), parse_maze(SMALL_MAZE, "classic")], ids=str
)
def test_a_setup_travels_whole(maze):
    back = read_pacman(pacman_fragment(Setup(maze, "greedy", "easy", 80, 7, "nearest", 0)))
    assert (back.maze.name, back.maze.text) == (maze.name, maze.text)
    assert back == Setup(back.maze, "greedy", "easy", 80, 7, "nearest", 0)


@pytest.mark.parametrize("fields", ["{}", "classic&ghosts={}:Ghost", "classic&agent={}:Agent"])
def test_a_link_never_names_a_file(fields, tmp_path):
    (path := tmp_path / "mine.py").write_text(SMALL_MAZE)
    with pytest.raises(ParlourError, match="must be one of"):
        read_pacman(f"#pacman={fields.format(path)}")
    with pytest.raises(ParlourError, match="only built-in"):
        pacman_fragment(Setup(load_maze(), f"{path}:Ghost"))


def test_packed_links_of_version_1_open():
    game, maze, code = (FIXTURES / "links-v1.txt").read_text("utf-8").split()
    study, setup = read_othello(game), read_pacman(maze)
    assert (study.record.black, study.node.comment) == ("Zoë", "Perpendicular")
    assert study.line[-1].game().transcript() == "f5d6c3"
    assert len(study.node.parent.children) == 2
    assert setup.maze.text == parse_maze(SMALL_MAZE, "small").text
    assert setup == Setup(setup.maze, "greedy", "easy", 80, 7, "nearest", 0)
    assert links.read_workshop(code) == ("ghost", "print('é')\n")


def test_every_cut_of_a_packed_link_is_refused():
    link = links.workshop_fragment("ghost", "print('é')\n")
    assert links.read_workshop(link) == ("ghost", "print('é')\n")
    for length in range(len(link)):
        with pytest.raises(ParlourError):
            links.read_workshop(link[:length])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#othello=f5d6c", "Move 3"),
        ("#othello=f5f5", "Move 2"),
        ("#othello=f5&at=2", "from 0 to 1"),
        ("#othello=f5&start=XO", "cannot be read"),
        ("#othello=f5&white=gtp:edax", "does not know"),
        ("#othello=f5&othello=d3", "twice"),
        ("#othello=f5&v=2", "newer"),
        ("#othello=z2.AAAA", "newer"),
        ("#othello=z1.é", "damaged"),
        ("#pacman=classic", "for Pac-Man"),
        pytest.param(packed("othello", b'{"sgf": "f5\\nd3"}'), "one game", id="two games"),
        pytest.param(packed("othello", b"[1]"), "damaged", id="no fields"),
        pytest.param(packed("othello", b" " * 20_000_000), "limit", id="bomb"),
        pytest.param("#othello=" + "f5" * 60_000, "limit", id="long"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(links.LinkError, match=cause):
        read_othello(link)


def test_no_link_is_made_that_could_not_be_read():
    with pytest.raises(links.LinkError, match="too large"):
        links.workshop_fragment("ghost", random.Random(0).randbytes(100_000).hex())


def test_the_site_is_named_once():
    site = links.Site(FolderStore(), pytest.fail)
    site.name(" https://example.org/play/#othello=f5 ")
    with pytest.raises(links.LinkError, match="not an address"):
        site.name("example")
    assert links.Site(FolderStore(), pytest.fail).address == "https://example.org/play/"
