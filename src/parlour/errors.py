"""The error that both games raise for input they refuse."""


class ParlourError(Exception):
    """A refusal whose message is one sentence, fit to show to the user as it is."""

    exit_status = 1


class MissingLibrariesError(ParlourError):
    """A window was wanted, but the system lacks libraries that Qt needs."""

    # EX_UNAVAILABLE. On seeing it, scripts/run installs the libraries and tries again.
    exit_status = 69


class MissingExtraError(ParlourError, ImportError):
    """A feature needs the packages of one of Parlour's extras."""

    @classmethod
    def naming(cls, extra: str, feature: str) -> "MissingExtraError":
        return cls(
            f"{feature} needs the {extra} extra: in Parlour's folder, "
            f'run: python -m pip install ".[{extra}]"'
        )
