"""What the training loop needs from each model."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from torch import Tensor, nn

from heirloom.arrays import Random
from heirloom.library import Library


@dataclass(frozen=True)
class Materials:
    library: Library
    seed: list[int]
    folder: Path  # for examples that are worth keeping
    steps: int  # of the whole run


class Task(Protocol):
    def loss(self, network: nn.Module, rng: Random, step: int) -> Tensor:
        """Draws a batch and scores the network on it."""
