"""The rules, and what the marks on the board mean."""

SHARED_HELP_HTML = """
<h3>The rules</h3>
<p>Black moves first. Put down a disc so that a straight line of the other colour is trapped
between it and another of yours. The trapped discs turn over. Dots show where you can play.</p>
<p>With no such move, you pass. When neither side can move, the one with more discs wins.</p>
<p>A tip: a disc in a corner can never be turned, so beware of the squares next to one.</p>
<p><b>Hint</b> gives a move and a reason. <b>Coach</b> stops the game after a serious mistake, and
lets you take it back.</p>
<p>The <b>Game</b> menu has handicaps, clocks of your own and <b>Resign</b>. <b>Preferences</b>, in
the File menu, can hide the dots.</p>
<h3>In Study</h3>
<p>Each number is how many discs the side to move would win or lose by, after that move. Gold is
best. A round score is an estimate, and a square one is exact. One marked “book” is the opening
book's.</p>
<p>A review marks an inaccuracy <b>?!</b>, a mistake <b>?</b> and a blunder <b>??</b>. A loss
shown with ±2 may well be off by 2 discs; if that is all of it, the mistake is no puzzle.</p>
<h3>How a computer chooses</h3>
<p>Choose <b>Classic</b> on a player's card, let it move, and press <b>Classic search tree</b>
to see its sums and its alpha-beta search.</p>
"""
"""True of the window and of the browser."""

HELP_HTML = f"""{SHARED_HELP_HTML}
<p><b>Other…</b> on the card takes a player or a heuristic of your own. <b>Outside engines</b>,
in the File menu, adds another program as an opponent or as the analyst.</p>
"""
