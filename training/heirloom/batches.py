"""Makes each step's batch ahead of time, in worker processes."""

from collections.abc import Callable, Iterable
from functools import cached_property

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from heirloom.tasks.task import Batch, Examples, Materials


def use_one_thread(_worker: int = 0) -> None:
    """One thread a process keeps a run repeatable."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)


class Batches(Dataset):
    """A step always gets the same batch, whichever process makes it."""

    def __init__(
        self, open_examples: Callable[[Materials], Examples], materials: Materials, workers: int
    ) -> None:
        self.open_examples, self.materials, self.workers = open_examples, materials, workers

    @cached_property
    def examples(self) -> Examples:
        return self.open_examples(self.materials)

    def __getitem__(self, step: int) -> Batch:
        return self.examples.batch(np.random.default_rng([step, *self.materials.seed]), step)

    def of(self, steps: range) -> Iterable[Batch]:
        loader: Iterable[Batch] = DataLoader(
            self,
            batch_size=None,
            sampler=steps,
            num_workers=self.workers,
            worker_init_fn=use_one_thread,
            # A forked process cannot use the GPU, and the workers run DINOv2.
            multiprocessing_context="spawn" if self.workers else None,
        )
        return loader
