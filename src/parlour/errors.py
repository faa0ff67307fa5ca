"""The error that both games raise for input they refuse."""


class ParlourError(Exception):
    """A refusal whose message is one sentence, fit to show to the user as it is."""
