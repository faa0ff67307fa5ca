"""Links to Othello games and positions: `#othello=f5d6c3d3c4`.

The value is the line on the board. `start` is a set-up position, `at` counts the discs played so
far if the board is not at the line's end, and `sgf` has the names, comments and variations.
"""

from parlour.app.links import LinkError, read_fields, read_number, write_fragment
from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board
from parlour.othello.formats import write_games
from parlour.othello.formats.board_string import parse_board
from parlour.othello.formats.files import text_readers
from parlour.othello.formats.readers import unheard
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.record import GameRecord, Node
from parlour.support.translation import _


def othello_fragment(study: Study) -> str:
    """With its `#`. Raises `LinkError` if the game is too large for a link."""
    line = study.line[-1].game()
    fields = {"othello": line.transcript()}
    if line.start != Board():
        fields["start"] = board_text(line.start)
    if study.node is not study.line[-1]:
        fields["at"] = str(len(_placed(study.node)) - 1)
    sgf = write_games([study.record], "sgf")
    if is_rich := sgf != write_games([GameRecord.of(line)], "sgf"):
        fields["sgf"] = sgf
    return write_fragment("othello", fields, packed=is_rich)


def board_text(board: Board) -> str:
    """As an address has it. `read_board` reads it."""
    return "".join(str(board).split())


def read_board(text: str) -> Board:
    """Raises `ParlourError`."""
    return parse_board(f"{text[:64]} {text[64:]}")


def read_othello(link: str) -> Study:
    """Raises `LinkError`."""
    fields = read_fields("othello", link, ["start", "at", "sgf"])
    try:
        study = _study(fields["othello"], fields.get("start"), fields.get("sgf"))
    except ParlourError as error:
        raise LinkError(
            _("The game in the link cannot be read. {cause}").format(cause=error)
        ) from error
    if "at" in fields:
        placed = _placed(study.node)
        study.go_to(placed[read_number("move", fields["at"], range(len(placed)))])
    return study


def _study(moves: str, start: str | None, sgf: str | None) -> Study:
    line = parse_transcript(moves if start is None else f"{start[:64]} {start[64:]};{moves}")
    record = GameRecord.of(line) if sgf is None else _only_game(sgf)
    study, node = Study(record), record.root
    for move in line.moves:
        node = node.add(move)
    study.go_to(node)
    return study


def _only_game(sgf: str) -> GameRecord:
    readers = text_readers(sgf, unheard) if sgf.startswith("(;") else []
    if len(readers) != 1:
        raise LinkError(_("A link holds one game, in SGF."))
    return readers[0](unheard)


def _placed(node: Node) -> list[Node]:
    """The start, and the node of each disc played on the way to this one."""
    return [each for each in node.path() if each.move != PASS]
