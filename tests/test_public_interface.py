"""The public names, commands and flags are promises. Run this file to record new ones."""

import importlib
import inspect
import typing
from enum import Enum
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace

import typer

from parlour.cli.app import app

PROMISES = Path(__file__).parent / "fixtures" / "public_interface.txt"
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
    assert sorted(promised - public_interface()) == []


def annotated_parts(value):
    """A function; or a class, with its constructor and public methods and properties."""
    if is_ours(value) and inspect.isfunction(value):
        yield value
    for base in filter(is_ours, value.__mro__) if inspect.isclass(value) else ():
        yield base
        for name, member in vars(base).items():
            for wrapped in ("fget", "func", "__func__"):
                member = getattr(member, wrapped, member)
            is_public = name in ("__init__", "__call__") or not name.startswith("_")
            if is_public and inspect.isfunction(member) and is_ours(member):
                yield member


def own_hints(part):
    """Without a class's inherited ones, which may be another library's."""
    holder = SimpleNamespace(__annotations__=inspect.get_annotations(part))
    return typing.get_type_hints(holder, vars(importlib.import_module(part.__module__)))


def classes_in(hint):
    if inspect.isclass(hint) and is_ours(hint):
        yield hint
    for part in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from classes_in(part)


def unexported_types(exports):
    return {
        f"{kind.__module__}.{kind.__name__}"
        for value in exports
        for part in annotated_parts(value)
        for name, hint in own_hints(part).items()
        for kind in classes_in(hint)
        if not name.startswith("_") and not any(kind is each for each in exports)
    }


def test_every_type_in_a_public_signature_is_exported():
    packages = map(importlib.import_module, PACKAGES)
    exports = [getattr(package, name) for package in packages for name in package.__all__]
    assert unexported_types(exports) == set()
    without_state = [each for each in exports if getattr(each, "__name__", "") != "State"]
    assert unexported_types(without_state) == {"parlour.pacman.rules.state.State"}


if __name__ == "__main__":
    PROMISES.write_text("".join(f"{line}\n" for line in sorted(public_interface())), "utf-8")
