"""The errors that Parlour raises for what it refuses or lacks."""

import sys


class ParlourError(Exception):
    """A refusal whose message is one sentence, fit to show to the user as it is."""

    exit_status = 1


class MissingLibrariesError(ParlourError):
    """The system lacks what a command needs, such as Node.js to build the site."""

    # EX_UNAVAILABLE. On seeing it, scripts/run installs the libraries and tries again.
    exit_status = 69


class MissingExtraError(ParlourError, ImportError):
    """A feature needs the packages of one of Parlour's extras."""

    @classmethod
    def naming(cls, extra: str, feature: str) -> "MissingExtraError":
        return cls(f"{feature} needs the {extra} extra: {how_to_install(extra)}")


def how_to_install(extra: str) -> str:
    """Names this very Python, since a bare `python` is seldom the one that Parlour is in.

    It names the extra's packages too, since an installed copy has no folder to install from.
    """
    from importlib.metadata import requires

    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    requirements = (each.partition("; extra == ") for each in requires("parlour") or ())
    packages = (f'"{package}"' for package, _, name in requirements if name.strip("'\"") == extra)
    return f"run {python} -m pip install {' '.join(packages)}"
