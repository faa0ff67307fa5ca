"""The fields of any of the application's forms."""

from functools import partial
from pathlib import Path

from parlour.app.othello.form import Field, File, Form, Number, Options, Switch, Text, Upload
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.othello.widgets import button, drop_down, row


def form_content(form: Form, browser: Browser) -> Child:
    """What is typed arrives on submitting. The other controls answer as they change."""
    fields = [
        h(
            "div",
            _control(field, form, browser),
            field.note and h("small", field.note, class_="muted"),
            class_="field",
        )
        for field in form.fields
    ]
    return [fields, h("p", form.message, class_="gold", role="alert")]


def _control(field: Field, form: Form, browser: Browser) -> Child:
    name, value = field.label, form.answers[field.label]
    answer = partial(form.answers.__setitem__, name)
    match field:
        case Text():
            return h("label", name, h("input", name=name, value=field.value))
        case Number():
            limits = {"min": field.low, "max": field.high, "required": True}
            return h(
                "label", name, h("input", type="number", name=name, value=field.value, **limits)
            )
        case Options():
            return h(
                "label", name, drop_down(name, {it: it for it in field.choices}, value, answer)
            )
        case Switch():
            tick = h("input", type="checkbox", checked=value, on_change=answer)
            return h("label", tick, name, class_="switch")
        case File():

            def take(paths: list[Path]) -> None:
                answer(Upload(paths[0].name, paths[0].read_bytes()))

            words = f"{name}: {value.name if value else 'choose a file…'}"
            return row(button(words, partial(browser.files.choose, name, take)))
