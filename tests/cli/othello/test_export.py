import pytest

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
