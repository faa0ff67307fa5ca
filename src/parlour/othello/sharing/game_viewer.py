"""A board to step through, beside a game's moves, comments and variations."""

from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files

from parlour.othello.board import PASS, move_name
from parlour.othello.pictures import describe_turn
from parlour.othello.record import GameRecord, Node
from parlour.othello.stepper import changed_squares, stepper_html
from parlour.support.pages import script_data


def viewer_html(record: GameRecord, marks: Mapping[int, str]) -> str:
    """Part of a page. `marks` has signs such as `??` for the main line's moves, by their numbers.

    The text can be read and printed without the script, which only moves the board.
    """
    style, script = (
        files(__package__).joinpath(f"game_viewer.{kind}").read_text("utf-8")
        for kind in ("css", "js")
    )
    places = {node: place for place, node in enumerate(record.root.walk())}
    nodes = [
        {
            "parent": places[node.parent] if node.parent else None,
            "changed": changed_squares(node.parent.board, node.move) if node.parent else [],
            "turn": describe_turn(node.board),
        }
        for node in places
    ]

    def move(node: Node, signs: Mapping[int, str]) -> str:
        number = record.start.empties - node.board.empties
        if node.move is None or node.move == PASS:
            name = "pass" if node.parent else "Start"
        else:
            name = f"{number}. {move_name(node.move)}{signs.get(number, '')}"
        comment = node.comment and f'<p class="comment">{escape(node.comment)}</p>'
        return f'<button type="button" data-node="{places[node]}">{name}</button>{comment}'

    def line(first: Node, signs: Mapping[int, str]) -> Iterator[str]:
        yield move(first, signs)
        for node in first.line()[:-1]:
            main, *others = node.children
            yield move(main, signs)
            for other in others:
                yield f'<div class="variation">{"".join(line(other, {}))}</div>'

    return f"""<style>{style}</style>
<section class="viewer">
<div>{stepper_html()}<p class="to-move"></p><p class="comment" aria-live="polite"></p></div>
<div class="lines">{"".join(line(record.root, marks))}</div>
</section>
<script>{script}
viewGame({script_data(str(record.start))}, {script_data(nodes)});</script>"""
