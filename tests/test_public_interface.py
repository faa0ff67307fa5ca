"""The documented names, commands and flags are promises. Run this file to record new ones."""

import importlib
import inspect
import re
from enum import Enum
from functools import cached_property
from pathlib import Path

import pytest
import typer

from parlour.cli.app import app
from parlour.pacman import Game

ROOT = Path(__file__).parents[1]
PROMISES = ROOT / "tests" / "fixtures" / "public_interface.txt"
REFERENCE = ROOT / "docs" / "api.md"
FIRST_CELL = re.compile(r"^\| (.*?) \|", re.MULTILINE)
PACKAGES = ("parlour.othello", "parlour.pacman", "parlour.course", "parlour.envs")


def signature(function):
    """Without the annotations, which each Python prints in its own way."""
    parameters = [
        each.replace(annotation=each.empty, default=plain_default(each))
        for each in inspect.signature(function).parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def plain_default(parameter):
    default = parameter.default
    is_plain = default is parameter.empty or isinstance(default, str | int | float | None)
    return default if is_plain else ...


def is_ours(value):
    return getattr(value, "__module__", "").startswith("parlour.")


def describe(name, value):
    if inspect.isclass(value) and is_ours(value):
        yield from describe_class(name, value)
    elif inspect.isroutine(value) and not isinstance(value, cached_property):
        yield f"{name}{signature(value)}"
    elif isinstance(value, Enum):
        yield f"{name} = {value.value!r}"
    else:
        yield name


def describe_class(name, kind):
    has_constructor = not issubclass(kind, Enum | Exception) and "_is_protocol" not in vars(kind)
    yield f"{name}{signature(kind) if has_constructor else ''}"
    for base in filter(is_ours, kind.__mro__):
        enumerated = getattr(base, "__members__", ())
        for member in {*vars(base), *enumerated, *inspect.get_annotations(base)}:
            if not member.startswith("_"):
                yield from describe(f"{name}.{member}", getattr(kind, member, None))


def describe_command(words, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield " ".join([words, *((each.metavar or each.name).upper() for each in arguments)])
    for option in command.params:
        if option not in arguments:
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{words} {flag}{'' if option.is_flag else ' VALUE'}"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from describe_command(f"{words} {name}", subcommand)


def public_interface():
    lines = set(describe_command("parlour", typer.main.get_command(app)))
    for package in map(importlib.import_module, PACKAGES):
        for name in package.__all__:
            lines.update(describe(f"{package.__name__}.{name}", getattr(package, name)))
    return lines


def test_nothing_promised_is_removed_or_changed():
    promised = set(PROMISES.read_text("utf-8").splitlines())
    assert promised
    kept = {form for line in public_interface() for form in earlier_forms(line)}
    assert sorted(promised - kept) == []


def earlier_forms(line):
    """The line, and what it was before each of its last optional parameters was added."""
    yield line
    while (shorter := re.sub(r"(, )?(\*, )?\w+=[^,]*\)$", ")", line)) != line:
        yield (line := shorter)


def test_only_an_optional_last_parameter_may_be_added():
    assert list(earlier_forms("f(a, b=1, *, c=2)")) == ["f(a, b=1, *, c=2)", "f(a, b=1)", "f(a)"]


def names_in_reference():
    """For each package, the first column of its table, as names and their parameters."""
    sections = re.split(r"^## `(.*)`", REFERENCE.read_text("utf-8"), flags=re.MULTILINE)[1:]
    return {
        package: re.findall(r"`(\w+)(?:\((.*?)\))?`", " ".join(FIRST_CELL.findall(table)))
        for package, table in zip(sections[::2], sections[1::2], strict=True)
    }


@pytest.mark.parametrize("name", PACKAGES)
def test_the_reference_lists_exactly_the_public_names(name):
    package, listed = importlib.import_module(name), names_in_reference()[name]
    assert sorted(each for each, _ in listed) == sorted(package.__all__)
    for each, parameters in listed:
        if shown := re.findall(r"\w+", parameters):
            assert list(inspect.signature(getattr(package, each)).parameters)[: len(shown)] == shown


def test_every_member_that_the_reference_names_exists():
    described = FIRST_CELL.sub("", REFERENCE.read_text("utf-8").partition("\n## ")[2])
    members = set(re.findall(r"`(\w+)(?:\(.*?\))?`", described)) - {"f5"}
    assert len(members) > 50
    assert members - set(map(last_name, public_interface())) - set(vars(Game())) == set()


def last_name(line):
    return re.match(r"[\w.]+", line)[0].rpartition(".")[2]


def documented_interface():
    """Every command and flag, and the names and members that appear in code that users read."""
    pages = (path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    code = re.findall(r"```.*?```|`[^`\n]*`", "\n".join(pages), re.DOTALL)
    code += [path.read_text("utf-8") for path in ROOT.glob("examples/*.*")]
    words = set(re.findall(r"\w+", " ".join(code)))
    return {line for line in public_interface() if last_name(line) in words}


if __name__ == "__main__":
    lines = documented_interface() | set(PROMISES.read_text("utf-8").splitlines())
    PROMISES.write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")
