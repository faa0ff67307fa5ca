"""The Learn tab: drills, puzzles and the repertoire."""
