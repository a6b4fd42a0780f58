"""Makes the login page's damaged print: python -m heirloom.example --out ../public/example"""

import argparse
import json
from pathlib import Path

import cv2
import numpy as np
from skimage import data

from heirloom.arrays import Array, paint, resize, to_bytes, to_float
from heirloom.simulate.ageing import drain_colour, grain
from heirloom.simulate.fading import LEVELS, through_curves
from heirloom.simulate.marks import crack, fold, specks
from heirloom.simulate.strokes import SIDE

PRINT_SIDE = 768
SEED = 4
CREDIT = {
    "subject": "Astronaut Eileen Collins",
    "credit": "NASA, public domain, as shipped with scikit-image",
}
PAPER = np.array([0.96, 0.93, 0.86], np.float32)
DYE_KEPT = np.array([0.5, 0.68, 0.66])
STAIN = np.array([0.95, 0.88, 0.76])
# Each mark with the centre and scale at which it is laid.
MARKS = (
    (crack, (130, 170), 2.0),
    (crack, (590, 150), 2.0),
    (crack, (330, 470), 2.2),
    (crack, (620, 560), 1.8),
    (fold, (150, 640), 1.8),
    (specks, (200, 260), 1.8),
    (specks, (560, 330), 1.8),
)


def age(original: Array) -> Array:
    rng = np.random.default_rng(SEED)
    dye_loss = (0.06 + 0.94 * LEVELS) ** DYE_KEPT * STAIN
    picture = through_curves(drain_colour(original, keep=0.85), dye_loss)
    for draw, centre, scale in MARKS:
        matrix = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), 0, scale)
        matrix[:, 2] = matrix[:, 2] + np.array(centre) - SIDE / 2
        coverage = cv2.warpAffine(draw(rng).coverage, matrix, (PRINT_SIDE, PRINT_SIDE))
        picture = paint(picture, PAPER, coverage)
    return np.asarray(picture + grain(rng, PRINT_SIDE, 0.008))


def write_jpeg(path: Path, picture: Array) -> None:
    bgr = cv2.cvtColor(to_bytes(picture), cv2.COLOR_RGB2BGR)
    cv2.imwrite(str(path), bgr, [cv2.IMWRITE_JPEG_QUALITY, 88])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    folder = parser.parse_args().out
    original = to_float(data.astronaut())
    write_jpeg(folder / "original.jpg", original)
    write_jpeg(folder / "before.jpg", age(resize(original, PRINT_SIDE, PRINT_SIDE)))
    (folder / "credit.json").write_text(json.dumps(CREDIT, indent=2) + "\n")


if __name__ == "__main__":
    main()
