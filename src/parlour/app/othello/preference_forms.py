"""The forms for preferences and for outside engines."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from parlour.app.othello.form import (
    Answers,
    Check,
    Field,
    File,
    Form,
    Number,
    Options,
    Switch,
    Text,
)
from parlour.app.othello.play.outside_engines import OutsideEngine, Protocol, try_out
from parlour.app.othello.play.players import PRESETS
from parlour.app.othello.preferences import Choices, Preferences
from parlour.app.othello.study.xot import XotList, read_list
from parlour.errors import ParlourError
from parlour.othello.engine.engine import MAX_THREADS
from parlour.othello.player import MAX_DEPTH

_OWN_ANALYST, _NEW_ENGINE = "Parlour", "A new engine"
_XOT_LIST, _REMOVE = "XOT list", "Remove this engine"
_MAX_NAME_CHARACTERS = 40


def preferences_form(preferences: Preferences, *, on_desktop: bool) -> Form:
    preferences.load()
    fields = _preference_fields(preferences.choices, preferences.xot_list)
    if not on_desktop:
        del fields["threads"], fields["analyst"]
    if not preferences.xot_list.keys:
        del fields["recognises_xot"]

    def keep(answers: Answers) -> Check | None:
        chosen = {name: answers[field.label] for name, field in fields.items()}
        if chosen.get("analyst") == _OWN_ANALYST:
            chosen["analyst"] = ""
        upload = chosen.pop("xot_list")

        def save(xot_list: XotList | None) -> None:
            preferences.change(lambda choices: replace(choices, **chosen), xot_list)
            if xot_list:
                preferences.session.noticed(f"Parlour now knows {_describe(xot_list)}.")

        if upload:
            job = partial(read_list, upload)
            return Check(preferences.session.jobs, f"Reading {upload.name}…", job, save)
        save(None)
        return None

    return Form("Preferences", list(fields.values()), keep)


def engines_form(preferences: Preferences, show: Callable[[Form], None]) -> Form:
    """The form for a first engine, or else one that asks which to `show` the form for."""
    preferences.load()
    engines = {engine.name: engine for engine in preferences.choices.engines}
    if not engines:
        return _engine_form(preferences, OutsideEngine())
    which = Options("Set up", _NEW_ENGINE, [_NEW_ENGINE, *engines])

    def go_on(answers: Answers) -> None:
        show(_engine_form(preferences, engines.get(answers[which.label], OutsideEngine())))

    return Form("Outside engines", [which], go_on, "Next")


def _preference_fields(choices: Choices, xot_list: XotList) -> dict[str, Field]:
    """By the names that `Choices` has for them."""
    known = f"Now {_describe(xot_list)}." if xot_list.keys else "Parlour has none yet."
    return {
        "shows_dots": Switch("Mark the legal moves in Play", choices.shows_dots),
        "analyst": Options(
            "Analyst",
            choices.analyst if choices.analyst in choices.analysts else _OWN_ANALYST,
            [_OWN_ANALYST, *choices.analysts],
            "Gives Study's live scores. Add others with Outside engines, in the File menu.",
        ),
        "depth": Number(
            "Analysis depth",
            choices.depth,
            1,
            MAX_DEPTH,
            f"How many moves ahead Parlour's live scores look. {MAX_DEPTH} is no limit.",
        ),
        "threads": Number(
            "Analysis threads",
            choices.threads,
            1,
            MAX_THREADS,
            f"More than this computer's {os.cpu_count() or 1} will not help.",
        ),
        "xot_list": File(
            _XOT_LIST, note=f"A text file with an opening of 8 moves on each line. {known}"
        ),
        "recognises_xot": Switch("Recognise XOT openings", choices.recognises_xot),
    }


def _describe(xot_list: XotList) -> str:
    return f"{len(xot_list.keys):,} openings, from {xot_list.name}"


def _engine_form(preferences: Preferences, old: OutsideEngine) -> Form:
    session = preferences.session
    fields: list[Field] = [
        Text("Name", old.name, "As the players' cards will show it."),
        Options("Protocol", old.protocol, get_args(Protocol), "Only NBoard can be the analyst."),
        Text("Command", old.command, 'With its options. Put a path that has spaces in "quotes".'),
        Text("Working folder", old.folder, "Where it looks for its own files. May be left blank."),
        Number("Depth", old.depth, 1, MAX_DEPTH, "For NBoard. With GTP, put it in the command."),
    ]

    def save(new: OutsideEngine) -> None:
        preferences.change(partial(_with_engine, old.name, new))
        session.noticed(f"{new.name} works. Choose it on a player's card{_also(new)}.")

    def keep(answers: Answers) -> Check | None:
        if answers.get(_REMOVE):
            preferences.change(partial(_with_engine, old.name, None))
            return None
        new = _engine_from(answers)
        names = (each.name for each in preferences.choices.engines)
        taken = {*PRESETS, _OWN_ANALYST, _NEW_ENGINE, *names} - {old.name}
        if new.name in taken:
            raise ParlourError(f"The name {new.name} is taken.")
        job = partial(try_out, new)
        return Check(session.jobs, f"Trying {new.name}…", job, lambda _: save(new))

    return Form("Outside engine", [*fields, Switch(_REMOVE)] if old.name else fields, keep)


def _engine_from(answers: Answers) -> OutsideEngine:
    name, command = " ".join(answers["Name"].split()), answers["Command"].strip()
    if not 1 <= len(name) <= _MAX_NAME_CHARACTERS:
        raise ParlourError(f"Give the engine a name, of up to {_MAX_NAME_CHARACTERS} characters.")
    if not command:
        raise ParlourError("Give the command that starts the engine.")
    folder = answers["Working folder"].strip().strip('"')  # as Windows copies a path
    return OutsideEngine(name, answers["Protocol"], command, folder, answers["Depth"])


def _also(engine: OutsideEngine) -> str:
    return ", or as the analyst in Preferences" if engine.can_analyse else ""


def _with_engine(old_name: str, new: OutsideEngine | None, choices: Choices) -> Choices:
    """With `new` in place of the engine of that name, as the analyst too."""
    engines = [each for each in choices.engines if each.name != old_name] + ([new] if new else [])
    if old_name and choices.analyst == old_name:
        choices = replace(choices, analyst=new.name if new else "")
    return replace(choices, engines=engines)
