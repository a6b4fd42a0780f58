"""Reads the tab-separated lists."""

import csv
from pathlib import Path

TRAINING_FOLDER = Path(__file__).parent.parent

Row = dict[str, str]


def read_rows(listing: Path) -> list[Row]:
    with listing.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
