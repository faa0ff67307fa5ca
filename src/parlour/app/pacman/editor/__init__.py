"""Drawing mazes, keeping them, and choosing among them by their pictures."""
