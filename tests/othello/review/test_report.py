import re
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

from parlour.othello import Colour
from parlour.othello.pictures import SIDE_COLOURS
from parlour.othello.record import GameRecord
from parlour.othello.review.graph import Graph
from parlour.othello.review.report import KEY_MISTAKES, html_report


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def test_names_stay_text(scripted):
    review, name = scripted([(0, 0)]), '<blink>Zoë & "co"</blink>'
    record = GameRecord.of(review.game)
    record.black = record.white = record.event = record.date = name
    page = Page(html_report(review, record))
    assert "blink" not in page.tags
    assert page.text.count(name) == 6


def test_the_page_needs_nothing_else_and_its_links_land(scripted):
    html = html_report(scripted([(0, 3)] * 10))
    page = Page(html)
    links = {value for key, value in page.attributes if key in ("href", "src")}
    assert links == {f"#{value}" for key, value in page.attributes if key == "id"}
    assert len(links) == 10
    assert not re.search(r"<script src|url\(|@import", html)


def test_key_mistakes_include_a_small_turning_point(scripted):
    html = html_report(scripted([(-2, 2), (-2, 0)] + [(-20, 9), (-20, 9)] * 5))
    boards = [ElementTree.fromstring(svg) for svg in re.findall(r"<figure>(<svg.*?</svg>)", html)]
    assert len(boards) == KEY_MISTAKES
    assert boards[0].get("aria-label") == "Before move 1"
    fills = [path.get("fill") for path in boards[0].iterfind(".//{*}path")]
    assert [fills.count(shade) for shade in SIDE_COLOURS.values()] == [2, 2]


def test_a_stopped_review_passes_no_judgement_on_the_game(scripted):
    review = scripted([(0, 0)] * 5 + [(30, 30)])
    text = Page(html_report(replace(review, moves=review.moves[:4]))).text
    assert "The review stopped after 4 of 6 moves." in text
    assert "Neither side" not in text


def test_black_is_drawn_above_the_line_and_white_below(scripted):
    graph = Graph(scripted([(4, 0), (-4, 0)]), left=0, top=0, width=100, height=80)
    assert graph.curve() == [(0, 20), (50, 20), (100, 60)]
    assert graph.area(Colour.WHITE)[-4:] == [(50, 40), (75, 40), (100, 60), (100, 40)]
    assert [graph.number_at(x) for x in (-9, 49, 51, 200)] == [1, 1, 2, 2]
