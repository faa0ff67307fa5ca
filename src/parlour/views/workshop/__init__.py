"""The workshop: an editor, beside a sandbox in which the learner's file plays."""

from parlour.views.workshop.page import WorkshopPage

open_page = WorkshopPage
