"""All that a person can do at the Othello board.

Start at `application`, which joins the parts, and `commands`, which lists what they offer. A view
reads the state whenever `changed` is signalled.
"""
