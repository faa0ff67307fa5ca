"""Round robins: who enters, the order of play, the standings and their page."""
