import pytest
from PIL import Image

GAME = '[Black "Zoë"]\n[Round "4"]\n\n1. f5 d6 {Sharp} (1... f6) 2. c3 *\n'
LAST_MOVE = "XO" + "-" * 62 + " X\n"


@pytest.fixture
def export(parlour, tmp_path):
    (tmp_path / "game.pgn").write_text(GAME, "utf-8")
    return lambda words: parlour("othello", "export", *words.split(), cwd=tmp_path)


def test_a_game_without_a_review_gets_a_page_and_a_diagram(export, tmp_path):
    assert export("game.pgn --html game.html --diagram game.svg").returncode == 0
    page, diagram = ((tmp_path / f"game.{kind}").read_text("utf-8") for kind in ("html", "svg"))
    assert all(words in page for words in ("Sharp", "2. f6", "round 4"))
    assert all(words in diagram for words in ("Zoë", "White to move"))


def test_a_picture_shows_the_last_position(export, tmp_path):
    assert export("f5d6 --picture game.png").returncode == 0
    with Image.open(tmp_path / "game.png") as image:
        # A square is 80 pixels across, in a frame of 40.
        f5, d6, a1 = (image.getpixel(at)[:3] for at in ((480, 400), (320, 480), (80, 80)))
        white_beside_the_mark = image.getpixel((300, 480))[:3]
    assert max(f5) < 70 < 220 < min(white_beside_the_mark)
    assert (d6.index(max(d6)), a1.index(max(a1))) == (0, 1)  # the last move's red, and the felt


def test_positions_get_a_sheet(export, tmp_path):
    (tmp_path / "positions.obf").write_text(2 * LAST_MOVE)
    assert export("positions.obf --problems sheet.html").returncode == 0
    assert (tmp_path / "sheet.html").read_text("utf-8").count("c1. Black +64") == 2


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("", "Say what to write"),
        ("--diagram game.pgn", "would replace"),
        ("--html a --diagram a", "file of its own"),
    ],
)
def test_nothing_is_overwritten(export, tmp_path, options, complaint):
    assert complaint in export(f"game.pgn {options}").stderr
    assert [path.read_text("utf-8") for path in tmp_path.glob("[ag]*")] == [GAME]
