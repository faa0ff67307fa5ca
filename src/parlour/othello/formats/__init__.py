"""Reading and writing positions and games, one module for each format.

`read_games` and `read_file` recognise the format. `write_games` and `write_file` take one of
`WRITERS`: transcript, board, ggf, sgf or pgn. Only SGF and PGN hold variations and comments.
"""

from parlour.othello.formats.files import (
    SUFFIXES,
    WRITERS,
    Reading,
    read_file,
    read_games,
    write_file,
    write_games,
)

__all__ = ["SUFFIXES", "WRITERS", "Reading", "read_file", "read_games", "write_file", "write_games"]
