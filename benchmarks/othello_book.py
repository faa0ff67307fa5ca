"""How often the book answers in tournament games, and how far it is from another book.

python benchmarks/othello_book.py WTH_2019.wtb sensei-openings.csv
"""

import argparse
import csv
from pathlib import Path
from statistics import mean

from parlour.othello import parse_position, read_file
from parlour.othello.book.book import SHIPPED_BOOK, load_book


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("values", type=Path, help="rows of a position and its score")
    parser.add_argument("--book", type=Path, default=SHIPPED_BOOK)
    options = parser.parse_args()
    book = load_book(options.book)
    print(f"{len(book.entries):,} positions")
    games = [record.game for record in read_file(options.games).records]
    for moves in (9, 10, 14, 20):
        share = mean(bool(book.moves(game.boards[moves])) for game in games)
        print(f"After {moves} moves it answers in {share:.1%} of {len(games):,} games")
    _, *rows = csv.reader(options.values.read_text().splitlines())
    answers = [(book.moves(parse_position(row[0]).board), float(row[1])) for row in rows]
    gaps = [abs(choices[0].score - score) for choices, score in answers if choices]
    print(f"It holds {len(gaps)} of {len(rows)} positions, {mean(gaps):.2f} discs away on average")


if __name__ == "__main__":
    main()
