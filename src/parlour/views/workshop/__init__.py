"""The workshop: an editor, beside a sandbox in which the learner's file plays."""

from parlour.views.browser import Browser, Page


def open_page(browser: Browser) -> Page:
    from parlour.views.workshop.page import WorkshopPage  # The sandbox needs only stage.py.

    return WorkshopPage(browser)
