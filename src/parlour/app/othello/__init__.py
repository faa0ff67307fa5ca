"""All that a person can do at the Othello board.

`application` has the parts that last as long as the page. A screen makes the one for what it shows,
such as `play.playing`, `study.studying` or a drill, and reads it whenever `changed` is signalled.
"""
