"""The site in WebKit, which every browser on an iPhone is built on."""

from pathlib import Path
from runpy import run_path

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).parents[2]
DRIVER = run_path(ROOT / "benchmarks" / "webkit.py")
RIGHT = run_path(ROOT / "tests" / "course" / "solutions" / "dfs.py")["RECURSIVE"]
NAMED = """return [...document.querySelectorAll("#page:not([inert]) :is(a, button:enabled)")]
    .find((it) => (it.ariaLabel || it.textContent).trim().startsWith(arguments[0]))"""
PASTE = """const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[1]);
arguments[0].dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));"""

pytestmark = pytest.mark.skipif(bool(DRIVER["MISSING"]), reason="it needs WebKitWebDriver and Xvfb")


class Visit:
    def __init__(self, browser):
        self.browser = browser

    def wait(self, script, *values):
        return self._until(lambda: self.browser.execute_script(script, *values))

    def see(self, pattern):
        self.wait(
            "return RegExp(arguments[0]).test(document.querySelector('#page').textContent)", pattern
        )

    def click(self, name):
        self._until(lambda: not self.wait(NAMED, name).click())

    def _until(self, check):
        waiting = WebDriverWait(self.browser, 280, ignored_exceptions=[WebDriverException])
        try:
            return waiting.until(lambda _: check())
        except WebDriverException:
            pytest.fail(self.browser.execute_script("return document.body.innerText"))


@pytest.fixture(scope="module")
def page(site):
    with DRIVER["webkit"]() as browser:
        browser.get(site)
        browser.execute_script(DRIVER["STILL"])
        yield Visit(browser)


def test_both_games_are_played_and_kept(page, site):
    page.browser.get(site + "#othello")
    page.click("White")
    page.wait("return document.querySelector('main button.primary')").click()
    page.see("Your move")

    page.browser.get(site + "#pacman=snug")
    page.wait("return document.querySelector('canvas')")
    ActionChains(page.browser).send_keys(Keys.LEFT).perform()
    page.see("Score *[1-9]")
    page.click("Pause")
    page.see("He chases you")

    page.browser.get(site + "#home")
    page.browser.refresh()
    page.browser.execute_script(DRIVER["STILL"])
    page.wait("return document.querySelector('#page').innerText.match(/Continue/g)?.length === 2")


def test_an_exercise_is_marked(page, site):
    page.browser.get(site + "#course=dfs")
    editor = page.wait("return document.querySelector('.cm-content')")
    editor.click()
    ActionChains(page.browser).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
    page.browser.execute_script(PASTE, editor, RIGHT)
    page.see(r"rest\]")
    page.click("Mark")
    page.see("3/3")
