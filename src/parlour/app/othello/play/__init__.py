"""Playing a game: turns, players and clocks."""
