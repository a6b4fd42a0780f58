"""Trains, calibrates, exports and scores Heirloom's models. Run it again to resume."""

import argparse
from pathlib import Path

import cv2
import torch

from heirloom.calibrate import calibrate
from heirloom.export import SIGNATURES, write_graph
from heirloom.export_describer import write_describer
from heirloom.library import Library
from heirloom.quantise import quantise_enhancer
from heirloom.score import detection_table, held_out_loss
from heirloom.tasks.catalogue import RECIPES
from heirloom.tasks.described_scans import DescribedScans
from heirloom.tasks.task import Materials
from heirloom.train import Run

TRAINING_FOLDER = Path(__file__).parent.parent
# Scans to calibrate on, and as many again to score on. A very short run uses fewer.
HELD_OUT_SCANS = 100
HELD_OUT_BATCHES = 30


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m heirloom", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="folder of the listed files")
    parser.add_argument("--data", type=Path, default=TRAINING_FOLDER / "data.tsv")
    parser.add_argument("--work", type=Path, default=TRAINING_FOLDER / ".work", help="checkpoints")
    parser.add_argument("--out", type=Path, default=TRAINING_FOLDER.parent / "models")
    parser.add_argument("--only", nargs="+", choices=RECIPES, default=list(RECIPES))
    parser.add_argument("--steps", type=int, help="instead of each recipe's own number")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def make_model(name: str, library: Library, arguments: argparse.Namespace) -> None:
    recipe, work = RECIPES[name], arguments.work / f"seed-{arguments.seed}"
    steps = arguments.steps or recipe.steps
    training = Materials(library.for_training(), [arguments.seed, 0], work / "training", steps)
    held_out = Materials(library.for_validation(), [arguments.seed, 1], work / "held-out", steps)
    work.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(arguments.seed)
    run = Run(recipe.network(), work / f"{name}.pt")
    if run.step < steps:
        run.finish(recipe.task(training), training)
    network = run.trained()

    if name == "detector":
        scans, count = DescribedScans(held_out), min(HELD_OUT_SCANS, steps)
        network = calibrate(network, scans, count)
        print(detection_table(network, scans, range(count, 2 * count)))
        write_describer(arguments.out)
    else:
        loss = held_out_loss(network, recipe.task(held_out), min(HELD_OUT_BATCHES, steps))
        print(f"{name}: loss {loss:.4f} on held-out photos")

    path = arguments.out / f"{name}.onnx"
    write_graph(network, SIGNATURES[name], path)
    if name == "enhancer":
        quantise_enhancer(path, training)


def main() -> None:
    arguments = parse_arguments()
    # One thread keeps a run repeatable. To use more cores, train several models at once.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    library = Library.read(arguments.data, arguments.photos)
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        make_model(name, library, arguments)


main()
