"""Which of a class's files are entered, and under whose name."""

import pytest

from parlour.othello.tournament.entrants import find_entrants

BOT = "class Bot:\n    def choose(self, game, request): ...\n"
HEIR = "from base import Bot\nclass Mine(Bot): ..."


@pytest.mark.parametrize(
    ("files", "expected", "left_out"),
    [
        ({"a-1.py": BOT, "a-2.py": BOT, "test_a.py": BOT}, {"a-1": "a-1", "a-2": "a-2"}, "test_a"),
        ({"a.py": BOT, "b.py": "def (", "try.py": "import a"}, {"a": "a", "b": "b"}, "try.py"),
        (
            {"a.py": f"import kit\n{BOT}", "kit/__init__.py": "", "bo/x/y/b.py": BOT},
            {"a": "a", "bo": "b"},
            "kit",
        ),
        (
            {
                "ann/base.py": BOT,
                "ann/me.py": HEIR,
                "ann/check.py": "import pytest",
                "bo/b.py": BOT,
            },
            {"ann": "me", "bo": "b"},
            "check.py",
        ),
        (
            {"ann/a.py": BOT, "ann/b.py": BOT, "bo/b.py": "def (", "cy/essay.pdf": ""},
            {"ann/a": "a", "ann/b": "b", "bo": "b"},
            "essay.pdf",
        ),
        (
            {"ann_1_8_old.py.txt": "", "ann_1_9_p-1.py": BOT, "bo_2_7_p.py": BOT, "ours.py": BOT},
            {"ann": "p", "bo": "p", "ours": "ours"},
            "old.py.txt",
        ),
        (
            {"ann_1_8_first.py": BOT, "ann_1_9_second.py": BOT, "bo_2_7_p.py": BOT},
            {"ann": "second", "bo": "p"},
            "first.py",
        ),
    ],
)
def test_the_players_of_a_class(tmp_path, monkeypatch, files, expected, left_out):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    for name, source in files.items():
        (tmp_path / "c" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "c" / name).write_text(source)
    notices = []
    entrants = find_entrants([str(tmp_path / "c")], notices.append)
    assert {each.name: each.file.stem for each in entrants} == expected
    assert left_out in " ".join(notices)
