"""Names a run after all that shapes its examples, so that stale ones are never read."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

PACKAGE = Path(__file__).parent
EXAMPLE_MAKERS = (
    "simulate/**/*.py",
    "tasks/*.py",
    "tasks/*.tsv",
    "arrays.py",
    "describer.py",
    "face_labels.py",
    "library.py",
    "photos.py",
)


def example_sources(package: Path = PACKAGE) -> list[Path]:
    return [path for pattern in EXAMPLE_MAKERS for path in sorted(package.glob(pattern))]


def fingerprint(files: Iterable[Path], *settings: float) -> str:
    digest = hashlib.sha256(repr(settings).encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
