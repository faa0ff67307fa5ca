"""One file that holds all that a person has made, and merging it into any store."""
