"""What the training loop needs from each model."""

from dataclasses import dataclass
from typing import Protocol

from torch import Tensor, nn

from heirloom.arrays import Array, Random
from heirloom.photos import Photo


@dataclass(frozen=True)
class Materials:
    rng: Random
    photos: list[Photo]
    dust_outlines: list[Array]

    def any_photo(self) -> Photo:
        return self.photos[self.rng.integers(len(self.photos))]


class Task(Protocol):
    def loss(self, network: nn.Module) -> Tensor:
        """Draws a fresh batch and scores the network on it."""
