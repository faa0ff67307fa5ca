"""NBoard and GTP: `server` offers our players to other programs, `client` plays theirs."""
