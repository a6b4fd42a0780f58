"""What may replace a shipped model, and how the detector is judged."""

import shutil

import cv2
import numpy as np
import torch
from samples import SHIPPED, WithLibrary

from heirloom.export import SIGNATURES, StainsGraph, write_graph
from heirloom.lodging import own_file
from heirloom.metrics import Metrics
from heirloom.replace import replace_if_better
from heirloom.runners import file_runner, torch_runner
from heirloom.tasks.stains import StainFinder
from heirloom.tasks.stains_task import StainExamples
from heirloom.trials.real_prints import RealPrints
from heirloom.trials.trial import HeldOut


class ReplaceTest(WithLibrary):
    def setUp(self):
        super().setUp()
        self.trained = self.enterContext(own_file("stains", SHIPPED, self.folder))
        self.untrained = self.folder / "untrained.onnx"
        self.network = StainFinder()
        write_graph(self.network, SIGNATURES["stains"], self.untrained)
        self.shipped = self.folder / "stains.onnx"

    def offer(self, candidate, in_torch, over):
        shutil.copy(over, self.shipped)
        trial = HeldOut(StainExamples)(self.materials)
        replace_if_better(self.shipped, candidate, in_torch, trial, Metrics(self.folder / "log"))

    def test_a_better_graph_is_shipped(self):
        self.offer(self.trained, file_runner(self.trained), over=self.untrained)
        self.assertEqual(self.shipped.read_bytes(), self.trained.read_bytes())

    def test_the_mean_of_old_and_new_is_shipped_when_it_beats_both(self):
        for path, lightening in ((self.shipped, 4), (self.untrained, -4)):
            with torch.no_grad():
                self.network.head.weight.zero_()
                self.network.head.bias.fill_(lightening)
            write_graph(self.network, SIGNATURES["stains"], path)

        def trial(run):
            _, lighter, *_ = run({"pixels": np.zeros((32, 32, 3), np.uint8)})
            return {"error": abs(float(lighter.mean()) - 128)}

        in_torch, log = torch_runner(StainsGraph(self.network)), Metrics(self.folder / "log")
        replace_if_better(self.shipped, self.untrained, in_torch, trial, log, self.shipped)
        self.assertEqual(trial(file_runner(self.shipped)), {"error": 0})

    def test_a_worse_graph_is_not(self):
        self.offer(self.untrained, torch_runner(StainsGraph(self.network)), over=self.trained)
        self.assertEqual(self.shipped.read_bytes(), self.trained.read_bytes())

    def test_nor_is_a_better_graph_that_differs_from_its_network(self):
        with self.assertRaisesRegex(SystemExit, "does not answer as its network"):
            self.offer(self.trained, torch_runner(StainsGraph(self.network)), over=self.untrained)
        self.assertEqual(self.shipped.read_bytes(), self.untrained.read_bytes())


def marking(left, right):
    """A detector that marks all that lies between these shares of the width."""

    def run(inputs):
        chance = np.zeros((100, 100), np.uint8)
        chance[:, round(100 * left) : round(100 * right)] = 255
        return [cv2.resize(chance, inputs["pixels"].shape[1::-1])[..., None]]

    return run


class RealPrintsTest(WithLibrary):
    def test_erasing_a_real_thing_costs_more_than_leaving_damage(self):
        trial = RealPrints(self.materials)
        right, idle, greedy = (trial(marking(*span)) for span in ((0.7, 1), (0, 0), (0, 1)))
        # These detectors mark the same part of the sound photos, which is harm in full.
        self.assertEqual(right, {"error": 1, "harm": 1, "found": 1, "erased": 0, "spoilt": 0})
        self.assertEqual(idle, {"error": 1, "harm": 0, "found": 0, "erased": 0, "spoilt": 0})
        self.assertEqual(greedy, {"error": 4, "harm": 1, "found": 1, "erased": 1, "spoilt": 1})

    def test_nothing_trains_on_a_validation_print(self):
        names = [photo.path.name for photo in self.library.for_training().files]
        self.assertEqual(len(names), 2)
        self.assertNotIn("scratched.png", names)
