"""Learns the verdict's weights. Run it again after the detector, filler or finisher has changed."""

import argparse
import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from heirloom.arrays import to_bytes, to_float
from heirloom.library import Library, read_rgb
from heirloom.listing import TRAINING_FOLDER
from heirloom.verdict.fit import Cells, cells_of, correlation, fit, joined
from heirloom.verdict.worn_scans import WornScans

PROJECT = TRAINING_FOLDER.parent
WEIGHTS = PROJECT / "lib/imaging/engine/judge/sign-weights.json"
SEED = 1


def restored(scans: WornScans, count: int, folder: Path) -> list[Cells]:
    pairs = [scans.get(number) for number in range(count)]
    for number, (scan, _) in enumerate(pairs):
        cv2.imwrite(str(folder / f"{number}.scan.png"), to_bytes(scan)[..., ::-1])
    subprocess.run(["npx", "tsx", "scripts/measure-signs.ts", folder], cwd=PROJECT, check=True)
    return [
        cells_of(
            signs=json.loads((folder / f"{number}.signs.json").read_text()),
            result=to_float(read_rgb(folder / f"{number}.result.png")),
            sound=sound,
        )
        for number, (_, sound) in enumerate(pairs)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m heirloom.verdict", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="folder of the listed files")
    parser.add_argument("--scans", type=int, default=120)
    arguments = parser.parse_args()

    lists = TRAINING_FOLDER / "data.tsv", TRAINING_FOLDER / "validation.tsv"
    scans = WornScans(Library.read(*lists, arguments.photos).for_validation(), SEED)
    with TemporaryDirectory() as folder:
        prints = restored(scans, arguments.scans, Path(folder))

    agreement = correlation(fit(joined(prints[::2])), joined(prints[1::2]))
    print(f"Fitted to half of the scans, it correlates {agreement:.2f} with the others' flaws.")
    WEIGHTS.write_text(json.dumps(fit(joined(prints)), indent=2) + "\n")


if __name__ == "__main__":
    main()
