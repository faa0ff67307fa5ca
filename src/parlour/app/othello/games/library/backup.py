"""The jobs that put the archive in a backup, and take it out."""

from parlour.app.jobs import Context
from parlour.errors import ParlourError
from parlour.othello.library import ImportReport, Library


def pack_archive(context: Context) -> bytes:
    """Empty if the archive is."""
    content, games = Library().packed()
    return content if games else b""


def restore_archive(content: bytes, context: Context) -> ImportReport:
    """Add the games that the archive lacks, and post the share that is done."""
    report = Library().import_files(
        {"archive.zip": content}, lambda done, total: context.post(done / total), lambda: False
    )
    if report.problems:
        raise ParlourError(report.problems[0])
    return report
