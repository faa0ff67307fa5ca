"""The title screen, the other menus, and the bar of hints below them."""
