"""A trial sees only a graph's inputs and outputs, so a shipped file is judged like a new one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from heirloom.runners import Runner
from heirloom.tasks.task import Materials

# By name. "error" decides, and less is better.
Scores = dict[str, float]
Trial = Callable[[Runner], Scores]


class Marked(Protocol):
    def error_on(self, number: int, run: Runner) -> float:
        """Each number always gives the same example."""


@dataclass(frozen=True)
class HeldOut:
    """Simulated examples, made from photos that no run trains on."""

    open_examples: Callable[[Materials], Marked]
    count: int = 200

    def __call__(self, materials: Materials) -> Trial:
        examples = self.open_examples(materials)
        # A very short run is judged on fewer.
        numbers = range(min(self.count, materials.steps))
        return lambda run: {"error": float(np.mean([examples.error_on(n, run) for n in numbers]))}
