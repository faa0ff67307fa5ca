import pytest

from parlour.support.specs import Spec, SpecError


def read(text):
    spec = Spec.parse(text)
    options = spec.options("depth", "seconds", "style")
    return (
        options.integer("depth", 3, 1, 60),
        options.number("seconds", None, 0.01, 10),
        options.choice("style", "usual", {"wild": "WILD"}),
    )


def test_options_have_types_and_defaults():
    assert read("bot") == (3, None, "usual")
    assert read(" Bot: Depth = 8, seconds=.5, style=Wild,") == (8, 0.5, "WILD")


def test_the_argument_is_kept_whole_for_commands():
    assert Spec.parse(r"gtp:C:\edax -l=2,3") == Spec("gtp", r"C:\edax -l=2,3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bot:3", "as key=value"),
        ("bot:width=3", "no option 'width': it has depth, seconds, style"),
        ("bot:depth=3,depth=4", "given twice"),
        ("bot:depth=", "a whole number from 1 to 60, not ''"),
        ("bot:depth=2.5", "a whole number"),
        ("bot:depth=61", "from 1 to 60, not '61'"),
        ("bot:seconds=nan", "a number from 0.01 to 10"),
        ("bot:style=tame", "one of wild, not 'tame'"),
    ],
)
def test_refusals_say_what_is_wanted(text, message):
    with pytest.raises(SpecError, match=message):
        read(text)
