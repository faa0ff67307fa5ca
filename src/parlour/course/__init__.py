"""Exercises on the two games, and the marking of them. A teacher's own exercise imports these."""

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong

__all__ = ["Exercise", "Frame", "Kind", "Learner", "Picture", "Wrong"]
