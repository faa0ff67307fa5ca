"""The Othello window.

Start at `window`, which builds everything. `commands` holds the menus, and `controller` what the
user is doing. State lives apart from widgets: a panel reads it whenever it says `changed`.
"""
