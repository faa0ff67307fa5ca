"""A film as one HTML page, which needs no other file."""

from html import escape
from importlib.resources import files
from string import Template

from parlour.course.exercise import Frame
from parlour.course.show.drawing import svg_text
from parlour.course.show.film import Film


def html_page(film: Film) -> bytes:
    page = Template(files(__package__).joinpath("page.html").read_text("utf-8")).substitute(
        style=film_style(),
        title=escape(film.title),
        headline=film.headline,
        outcome="passed" if film.verdict.passed else "failed",
        findings="".join(f"<dt>{name}</dt><dd>{escape(text)}</dd>" for name, text in film.findings),
        figures="\n".join(map(_figure, film.frames)),
        last=len(film.frames) - 1,
        milliseconds=round(1000 * film.frame_seconds),
    )
    return page.encode(errors="replace")


def film_style() -> str:
    """The site lays its films out with it too."""
    return files(__package__).joinpath("film.css").read_text("utf-8")


def _figure(frame: Frame) -> str:
    pictures = "".join(svg_text(each) for each in (frame.picture, frame.beside) if each)
    return f"<figure><figcaption>{escape(frame.caption)}</figcaption><div>{pictures}</div></figure>"
