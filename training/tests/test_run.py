"""The training loop, its caches and its start from a shipped model."""

import shutil
from itertools import count

import numpy as np
import torch
from samples import SHIPPED, WithLibrary

from heirloom.batches import Batches, use_one_thread
from heirloom.export import StainsGraph
from heirloom.fingerprint import PACKAGE, example_sources, fingerprint
from heirloom.lodging import own_file
from heirloom.runners import Comparison, file_runner, torch_runner
from heirloom.tasks.stains import StainFinder
from heirloom.tasks.stains_task import StainExamples, stains_loss
from heirloom.train import Run, Schedule
from heirloom.trials.trial import HeldOut
from heirloom.warm_start import start_from

SCHEDULE = Schedule(steps=4, first_rate=0.012, save_every=2, validate_every=1)


def scoring(errors):
    errors = iter(errors)
    return lambda _network: {"error": next(errors)}


class RunTest(WithLibrary):
    def open_run(self, name):
        use_one_thread()
        torch.manual_seed(1)
        (self.folder / name).mkdir(exist_ok=True)
        return Run(StainFinder(), self.folder / name, SCHEDULE)

    def train(self, name, validate, workers=0):
        run = self.open_run(name)
        run.finish(Batches(StainExamples, self.materials, workers), stains_loss, validate)
        return run

    def assert_same_weights(self, first, second):
        for name, weights in first.state_dict().items():
            np.testing.assert_array_equal(second.state_dict()[name], weights, name)

    def test_neither_a_stop_nor_the_number_of_workers_changes_the_weights(self):
        with self.assertRaises(StopIteration):
            self.train("stopped", scoring([4, 3]))
        self.assertEqual(self.open_run("stopped").step, 2)
        resumed = self.train("stopped", scoring([2, 1]), workers=2)
        self.assert_same_weights(resumed.best, self.train("unbroken", scoring(count(4, -1))).best)

    def test_keeps_the_weights_that_validated_best(self):
        errors, seen = iter([3, 1, 2, 5]), []

        def validate(network):
            with torch.no_grad():
                network.head.bias.fill_(len(seen))
            seen.append(network)
            return {"error": next(errors)}

        self.train("run", validate)
        reopened = self.open_run("run")
        self.assertEqual(reopened.least_error, 1)
        self.assertEqual(reopened.best.head.bias.unique().tolist(), [1])

    def test_starts_from_what_a_shipped_graph_computes(self):
        network = StainFinder()
        shipped = self.enterContext(own_file("stains", SHIPPED, self.folder))
        batches = list(Batches(StainExamples, self.materials, workers=0).of(range(1, 3)))
        start_from(shipped, network, batches, stains_loss)
        comparison = Comparison(file_runner(shipped), torch_runner(StainsGraph(network)))
        HeldOut(StainExamples)(self.materials)(comparison)
        self.assertLess(comparison.widest_gap, 0.0001)

    def test_a_change_to_the_simulator_changes_the_fingerprint(self):
        package = shutil.copytree(PACKAGE, self.folder / "heirloom")
        self.assertEqual(fingerprint(example_sources(package)), fingerprint(example_sources()))
        with (package / "simulate/things/dress.py").open("a") as source:
            source.write("BUTTONS = 7\n")
        self.assertNotEqual(fingerprint(example_sources(package)), fingerprint(example_sources()))
