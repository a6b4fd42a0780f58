"""What the training loop needs from each model."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from torch import Tensor, nn

from heirloom.arrays import Random
from heirloom.library import Library

# The most worker processes. A step draws on one lane of examples, and a worker serves whole
# lanes, so no example is made twice and the number of workers does not change the run.
LANES = 8

Batch = list[Tensor]
Loss = Callable[[nn.Module, Batch], Tensor]


@dataclass(frozen=True)
class Materials:
    library: Library
    seed: list[int]
    folder: Path  # for examples that are worth keeping
    steps: int  # of the whole run
    predecessor: Path | None = None  # the graph that the run goes on from


class Examples(Protocol):
    def batch(self, rng: Random, step: int) -> Batch:
        """On the CPU, since it is made in a worker process."""


def recent_numbers(
    rng: Random, step: int, count: int, new_per_step: float, remembered: int
) -> list[int]:
    """Making an example costs more than learning from it, so the latest ones are used again."""
    newest = remembered // 8 + int(new_per_step * step)
    places = rng.integers(max(0, newest - remembered) // LANES, newest // LANES, size=count)
    return [int(place) * LANES + step % LANES for place in places]
