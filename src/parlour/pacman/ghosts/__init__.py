"""How a ghost thinks: which tile it wants, and which exit it takes to get there."""
