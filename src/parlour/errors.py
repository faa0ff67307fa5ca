"""The error that both games raise for input they refuse."""


class ParlourError(Exception):
    """A refusal whose message is one sentence, fit to show to the user as it is."""

    exit_status = 1


class MissingLibrariesError(ParlourError):
    """A window was wanted, but the system lacks libraries that Qt needs."""

    # EX_UNAVAILABLE. On seeing it, scripts/run installs the libraries and tries again.
    exit_status = 69
