"""Lessons: `task` says what one is made of, `syllabus` lists them, and `solving` sets them."""
