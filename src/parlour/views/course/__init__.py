"""The course: each exercise's page beside an editor, marked in the workshop's sandbox."""

from parlour.views.browser import Browser, Page


def open_page(browser: Browser) -> Page:
    from parlour.views.course.page import CoursePage  # The sandbox needs only result.py.

    return CoursePage(browser)
