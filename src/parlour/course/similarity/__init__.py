"""Which answers are alike, for a teacher to read. It changes no mark."""
