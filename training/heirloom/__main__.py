"""Trains Heirloom's models, and ships each that beats the last. Run it again to resume."""

import argparse
from pathlib import Path

from heirloom.batches import use_one_thread
from heirloom.catalogue import RECIPES
from heirloom.library import Library
from heirloom.listing import TRAINING_FOLDER
from heirloom.make_model import ModelMaker
from heirloom.tasks.task import LANES

WORKER_COUNTS = [0, *(count for count in range(1, LANES + 1) if LANES % count == 0)]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m heirloom", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="folder of the listed files")
    parser.add_argument("--data", type=Path, default=TRAINING_FOLDER / "data.tsv")
    parser.add_argument("--validation", type=Path, default=TRAINING_FOLDER / "validation.tsv")
    parser.add_argument("--work", type=Path, default=TRAINING_FOLDER / ".work", help="checkpoints")
    parser.add_argument("--out", type=Path, default=TRAINING_FOLDER.parent / "models")
    parser.add_argument("--start", type=Path, help="folder of graphs to go on from")
    parser.add_argument("--only", nargs="+", choices=RECIPES, default=list(RECIPES))
    parser.add_argument("--steps", type=int, help="instead of each recipe's own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--workers", type=int, choices=WORKER_COUNTS, default=1, help="processes that make examples"
    )
    arguments = parser.parse_args()
    if arguments.start and "enhancer" in arguments.only:
        parser.error("the enhancer's weights are rounded to bytes, so --start cannot read them")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    use_one_thread()
    library = Library.read(arguments.data, arguments.validation, arguments.photos)
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        ModelMaker(name, library, arguments).make(arguments.out)


if __name__ == "__main__":
    main()
