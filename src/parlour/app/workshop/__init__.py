"""The workshop: a learner's files, how each is set to play, and what it prints.

Nothing here runs a learner's code, or even compiles it. That is for the front end's sandbox.
"""
