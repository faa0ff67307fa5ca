"""What both servers call their files. The system's own table differs from machine to machine."""

from pathlib import PurePosixPath

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
