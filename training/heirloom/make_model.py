"""One model's way from its examples to the models folder."""

import shutil
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import torch
from torch import nn

from heirloom.batches import Batches
from heirloom.calibrate import CalibratedDetector, calibrate
from heirloom.catalogue import RECIPES
from heirloom.export import SIGNATURES, write_graph
from heirloom.export_describer import write_describer
from heirloom.fingerprint import example_sources, fingerprint
from heirloom.library import Library
from heirloom.lodging import file_of, own_file
from heirloom.outlines import LISTING
from heirloom.quantise import quantise_enhancer
from heirloom.replace import replace_if_better
from heirloom.runners import Runner, torch_runner
from heirloom.score import detection_table
from heirloom.tasks.described_scans import DescribedScans
from heirloom.tasks.task import Materials
from heirloom.train import Run, Schedule
from heirloom.warm_start import start_from

FIRST_RATE = 0.012
# From trained weights, which the full rate would forget.
FIRST_RATE_GOING_ON = 0.002
# Scans to calibrate on, and as many again to score on. A very short run uses fewer.
HELD_OUT_SCANS = 50
BATCHES_FOR_NORMS = 8


class ModelMaker:
    def __init__(self, name: str, library: Library, arguments: Namespace) -> None:
        self.name, self.recipe, self.seed = name, RECIPES[name], arguments.seed
        steps = arguments.steps or self.recipe.steps
        start: Path | None = arguments.start and file_of(name, arguments.start)
        lists = arguments.data, arguments.validation, arguments.data.with_name(LISTING)
        shaping = [*example_sources(), *lists]
        mark = fingerprint([*shaping, start] if start else shaping, self.seed, steps)
        self.folder: Path = arguments.work / f"{name}-{mark}"
        self.folder.mkdir(parents=True, exist_ok=True)

        examples = self.folder / "examples"
        training = Materials(library.for_training(), [self.seed, 0], examples / "training", steps)
        predecessor = None
        if start:
            # A copy, since the run may replace the file that it started from.
            with own_file(name, arguments.start, self.folder) as graph:
                predecessor = Path(shutil.copy(graph, self.folder / "predecessor.onnx"))
        self.training = replace(training, predecessor=predecessor)
        self.held_out = Materials(
            library.for_validation(), [self.seed, 1], examples / "held-out", steps
        )
        self.batches = Batches(self.recipe.examples, self.training, arguments.workers)
        self.trial = self.recipe.trial(self.held_out)
        self.scan_count = min(HELD_OUT_SCANS, steps)

    def _first_network(self) -> nn.Module:
        torch.manual_seed(self.seed)
        network = self.recipe.network()
        if self.training.predecessor:
            steps = range(1, 1 + min(BATCHES_FOR_NORMS, self.training.steps))
            batches = list(self.batches.of(steps))
            start_from(self.training.predecessor, network, batches, self.recipe.loss)
        return network

    def _finished(self, network: nn.Module) -> nn.Module:
        if self.name != "detector":
            return network
        return calibrate(network, DescribedScans(self.held_out), self.scan_count)

    def _runner(self, finished: nn.Module) -> Runner:
        return torch_runner(SIGNATURES[self.name].graph(finished))

    def make(self, out: Path) -> None:
        rate = FIRST_RATE_GOING_ON if self.training.predecessor else FIRST_RATE
        schedule = Schedule(self.training.steps, rate, self.recipe.validate_every)
        run = Run(self._first_network(), self.folder, schedule)
        run.finish(
            self.batches,
            self.recipe.loss,
            validate=lambda network: self.trial(self._runner(self._finished(network))),
        )

        best = self._finished(run.best)
        if isinstance(best, CalibratedDetector):
            numbers = range(self.scan_count, 2 * self.scan_count)
            print(detection_table(best, DescribedScans(self.held_out), numbers))
            write_describer(out)
        candidate = self.folder / f"{self.name}.onnx"
        write_graph(best, SIGNATURES[self.name], candidate)
        if self.name == "enhancer":
            quantise_enhancer(candidate, self.training)
        in_torch, predecessor = self._runner(best), self.training.predecessor
        with own_file(self.name, out, self.folder) as shipped:
            replace_if_better(shipped, candidate, in_torch, self.trial, run.metrics, predecessor)
