"""Drawing the game, the ghosts' minds and the menus, for any front end to paint."""
