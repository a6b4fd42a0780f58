"""Runs the whole training command for a few steps, on scikit-image's sample photos."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import cv2
import numpy as np
import torch
from skimage import data

from heirloom.library import Kind, Library, Photo
from heirloom.tasks.stains import StainFinder
from heirloom.tasks.stains_task import StainsTask
from heirloom.tasks.task import Materials
from heirloom.train import Run

SHIPPED = Path(__file__).parents[2] / "models"


def write_library(folder):
    """Each photo is listed twice: for training, and under a name that is held out."""
    rows = ["file\tkind\tsource\tpath_in_source\tlicence\tauthor"]
    for name, kind in (("astronaut", Kind.PORTRAIT), ("coffee", Kind.SCENE)):
        copies = [Photo(folder / f"{name}-{number}.jpg", kind) for number in range(200)]
        for is_held_out in (False, True):
            path = next(copy.path for copy in copies if copy.is_held_out == is_held_out)
            cv2.imwrite(str(path), getattr(data, name)()[..., ::-1])
            rows.append(f"{path.name}\t{kind}\tscikit-image\t{name}\tpublic domain or CC0\t")
    (folder / "data.tsv").write_text("\n".join(rows) + "\n")


class StoppingTask(StainsTask):
    def loss(self, network, rng, step):
        if step == 3:
            raise KeyboardInterrupt
        return super().loss(network, rng, step)


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_library(self.folder)

    def run_command(self):
        places = {"photos": ".", "data": "data.tsv", "work": "work", "out": "out"}
        flags = [f"--{flag}={self.folder / place}" for flag, place in places.items()]
        command = [sys.executable, "-m", "heirloom", "--steps=2", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def test_makes_every_shipped_model(self):
        result = self.run_command()
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("sound pixels harmed", result.stdout)
        made = sorted(path.name for path in (self.folder / "out").iterdir())
        self.assertEqual(made, sorted(path.name for path in SHIPPED.iterdir()))

    def test_names_a_missing_photo_and_its_source(self):
        next(self.folder.glob("coffee-*.jpg")).unlink()
        result = self.run_command()
        self.assertEqual(result.returncode, 1)
        self.assertIn("which is coffee in scikit-image", result.stderr)

    def test_a_stopped_run_ends_with_the_same_weights(self):
        library = Library.read(self.folder / "data.tsv", self.folder)
        materials = Materials(library, [1, 0], self.folder, steps=4)

        def train(name, task):
            torch.manual_seed(1)
            run = Run(StainFinder(), self.folder / name, save_every=2)
            run.finish(task(materials), materials)
            return run.trained().state_dict()

        with self.assertRaises(KeyboardInterrupt):
            train("stopped.pt", StoppingTask)
        self.assertEqual(Run(StainFinder(), self.folder / "stopped.pt").step, 2)
        resumed, unbroken = train("stopped.pt", StainsTask), train("unbroken.pt", StainsTask)
        for name, weights in unbroken.items():
            np.testing.assert_array_equal(resumed[name], weights, name)
