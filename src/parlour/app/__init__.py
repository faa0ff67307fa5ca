"""All that a person can do in either game, with no toolkit. Front ends are views of it."""
