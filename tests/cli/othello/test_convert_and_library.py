import json

from parlour.othello import Library, read_games

PGN = '[Black "Zoë <b>=1+1]\x1b[2J"]\n[Date "1999"]\n1. f5 d6 {best} 2. c3 d3 3. c4 f4 1-0\n'


def test_convert_keeps_the_good_games_and_lists_the_bad(parlour):
    done = parlour("othello", "convert", "-", "--to", "transcript", stdin="F5 D6\nf5a1\nC4,E3\n")
    assert (done.returncode, done.stdout) == (1, "f5d6\nc4e3\n")
    assert done.stderr == "Game 2, move 2: White cannot play a1: it flips no disc.\n"


def test_convert_writes_a_file_but_never_over_its_source(parlour, tmp_path):
    saved = tmp_path / "game.ggf"
    done = parlour("othello", "convert", "-", "-o", saved, stdin=PGN)
    assert (done.returncode, "comments. SGF and PGN keep" in done.stderr) == (0, True)
    assert parlour("othello", "convert", saved, "--to", "pgn", "-o", saved).returncode == 1
    assert parlour("othello", "convert", "-", "-o", saved, stdin="a1").returncode == 1
    assert "PB[Zoë" in saved.read_text("utf-8")


def test_a_game_s_life_in_the_library(parlour, tmp_path):
    def library(*arguments):
        return parlour("othello", "library", *arguments)

    assert "ffothello.org" in library().stderr
    (tmp_path / "game").write_text(PGN, "utf-8")
    done = library("import", tmp_path / "missing", tmp_path / "game", "--json")
    assert (done.returncode, json.loads(done.stdout.splitlines()[1])["added"]) == (1, 1)
    listed = library("search", "--player", "zoe", "--year", 1999, "--position", "c4").stdout
    assert "Zoë <b>=1+1] [2J" in listed
    found = json.loads(library("position", "c4e3f6e6f5", "--json").stdout)
    [move] = found["moves"]
    assert (found["opening"], move["move"], move["black_wins"]) == ("Tiger", "c5", 1)
    assert "d6 {best}" in library("export", 1, "--to", "pgn").stdout
    assert library("remove", 1).returncode == 0


def test_every_repeated_search_option_counts(parlour, tmp_path):
    games = [
        ("Ann", "Bob", "World Cup", 2001, "f5 d6 c3"),
        ("Cy", "Bob", "Club Cup", 2002, "f5 f6 e6"),
        ("Bob", "Ann", "World Open", 2003, "f5 d6 c5"),
    ]
    game = '[Black "{}"]\n[White "{}"]\n[Event "{}"]\n[Date "{}"]\n{} *\n\n'
    (tmp_path / "games.pgn").write_text("".join(game.format(*each) for each in games))
    parlour("othello", "library", "import", tmp_path / "games.pgn")
    for options, ids in [
        ("--player ann --player bob", [3, 1]),
        ("--event world --event cup", [1]),
        ("--year 2001 --year 2002", [2, 1]),
        ("--position f5f6 --position f5 --limit 1", [2]),
        ("--player bob --colour White --opponent ann --since 2001 --until 2002", [1]),
    ]:
        found = parlour("othello", "library", "search", "--json", *options.split()).stdout
        assert [json.loads(line)["id"] for line in found.splitlines()] == ids

    options = ["--player", "ann", "--colour", "white", "--json"]
    found = json.loads(parlour("othello", "library", "position", "f5d6", *options).stdout)
    assert [move["move"] for move in found["moves"]] == ["c5"]
    page = parlour("othello", "library", "opponent", "ann", "--json").stdout.splitlines()
    assert [json.loads(side)["lines"][0]["line"] for side in page] == ["f5d6c3", "f5d6c5"]
    assert "As White: 1 game" in parlour("othello", "library", "opponent", "ann").stdout


def test_a_site_gets_no_own_game_unasked(parlour, tmp_path):
    Library().add(read_games("f5d6").records[0])
    done = parlour("web", "--build", tmp_path / "site", "--library")
    assert (done.returncode, "--with-own-games" in done.stderr) == (1, True)
    assert not (tmp_path / "site").exists()
