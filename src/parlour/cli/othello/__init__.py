"""The `parlour othello` commands."""

import typer

from parlour.cli.othello import (
    bench,
    best,
    book,
    convert,
    explain,
    export,
    library,
    match,
    perft,
    play,
    rate,
    review,
    serve,
    solve,
    tournament,
    train,
    why,
)
from parlour.cli.othello.arguments import PositionCommand

app = typer.Typer()
app.callback(invoke_without_command=True, epilog=play.EXAMPLES)(play.play)
app.command(cls=PositionCommand, epilog=best.EXAMPLES)(best.best)
app.command(cls=PositionCommand, epilog=review.EXAMPLES)(review.review)
app.command(cls=PositionCommand, epilog=why.EXAMPLES)(why.why)
app.command(cls=PositionCommand, epilog=explain.EXAMPLES)(explain.explain)
app.command(cls=PositionCommand, epilog=book.EXAMPLES)(book.book)
app.command(epilog=book.EXTEND_EXAMPLES)(book.extend_book)
app.command(epilog=solve.EXAMPLES)(solve.solve)
app.command(epilog=match.EXAMPLES)(match.match)
app.command(epilog=tournament.EXAMPLES)(tournament.tournament)
app.command(epilog=rate.EXAMPLES)(rate.rate)
app.command(epilog=serve.EXAMPLES)(serve.serve)
app.command(epilog=perft.EXAMPLES)(perft.perft)
app.command(epilog=train.EXAMPLES)(train.train)
app.command(epilog=convert.EXAMPLES)(convert.convert)
app.command(cls=PositionCommand, epilog=export.EXAMPLES)(export.export)
app.add_typer(library.app, name="library")
app.command(epilog=bench.EXAMPLES)(bench.bench)
