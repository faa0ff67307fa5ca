"""Playing a game: the session, its clock, the computer players and their panel."""
