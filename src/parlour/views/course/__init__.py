"""The course: each exercise's page beside an editor, marked in the workshop's sandbox."""

from parlour.views.course.page import CoursePage

open_page = CoursePage
