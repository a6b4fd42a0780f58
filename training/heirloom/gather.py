"""Downloads, checks and reduces the files that data.tsv lists. Run it again to resume."""

import argparse
import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

import cv2
import numpy as np

from heirloom.arrays import Array, resize
from heirloom.library import Kind
from heirloom.listing import TRAINING_FOLDER, Row, read_rows

GITHUB = "https://raw.githubusercontent.com"
LONGEST_SIDE = 1100
JPEG_QUALITY = 95
DOWNLOADS_AT_ONCE = 4
PATIENCE_SECONDS = 60


def download(origin: str, row: Row) -> bytes:
    path = quote(f"{row['source']}/{row['commit']}/{row['path_in_source']}")
    with urlopen(f"{origin}/{path}", timeout=PATIENCE_SECONDS) as reply:
        content: bytes = reply.read()
    if row["sha256"] and hashlib.sha256(content).hexdigest() != row["sha256"]:
        raise ValueError("its checksum is not the listed one")
    return content


def reduced_photo(content: bytes) -> Array:
    pixels = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR)
    if pixels is None:
        raise ValueError("it is not a readable picture")
    height, width = pixels.shape[:2]
    scale = min(1, LONGEST_SIDE / max(height, width))
    return resize(pixels, round(width * scale), round(height * scale))


def dust_sheet(content: bytes) -> Array:
    """The source has a polygon for each particle."""
    outlines = [
        np.array([(point["x"], point["y"]) for point in figure["points"]], np.int32)
        for figure in json.loads(content).values()
    ]
    width, height = np.concatenate(outlines).max(0) + 1
    sheet = np.zeros((height, width), np.uint8)
    for outline in outlines:
        cv2.fillPoly(sheet, [outline], 255)
    return sheet


def gather(origin: str, folder: Path, row: Row) -> str | None:
    """Says what went wrong, if anything."""
    path = folder / row["file"]
    read = dust_sheet if row["kind"] == Kind.DUST else reduced_photo
    try:
        pixels = read(download(origin, row))
    except (OSError, ValueError) as error:
        return f"{row['file']}, which is {row['path_in_source']} in {row['source']}: {error}"
    options = [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY] if path.suffix == ".jpg" else []
    _, encoded = cv2.imencode(path.suffix, pixels, options)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".partial")
    unfinished.write_bytes(encoded.tobytes())
    unfinished.replace(path)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m heirloom.gather", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="folder to fill")
    parser.add_argument("--data", type=Path, default=TRAINING_FOLDER / "data.tsv")
    parser.add_argument("--origin", default=GITHUB, help="serves SOURCE/COMMIT/PATH")
    arguments = parser.parse_args()

    rows = read_rows(arguments.data)
    missing = [row for row in rows if not (arguments.photos / row["file"]).is_file()]
    with ThreadPoolExecutor(DOWNLOADS_AT_ONCE) as pool:
        outcomes = pool.map(partial(gather, arguments.origin, arguments.photos), missing)
        failures = [failure for failure in outcomes if failure]
    print(f"{len(rows) - len(failures)} of {len(rows)} files are in {arguments.photos}")
    if failures:
        raise SystemExit("\n".join(["Not gathered:", *failures]))


if __name__ == "__main__":
    main()
