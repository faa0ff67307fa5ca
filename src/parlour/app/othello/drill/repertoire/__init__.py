"""Someone's opening lines, for each colour."""
