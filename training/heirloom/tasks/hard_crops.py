"""Keeps the parts of sound photos that the detector takes for damage, to show them again."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from heirloom.arrays import Array, Random, log_uniform, resize
from heirloom.photos import Crop, turn_randomly

POOL_SIZE = 1500
ENOUGH_TO_REPLAY = 100
CONTENDERS = 5
KEPT_AFTER_REPLAY = 0.6  # so that a few hopeless crops do not take every turn
SPARE = 1.2  # a kept window is this much wider than a crop, so each replay can differ


@dataclass
class Mistake:
    crop: Crop
    severity: float


class HardCrops:
    def __init__(self, rng: Random, side: int) -> None:
        self.rng = rng
        self.side = side
        self.mistakes: deque[Mistake] = deque(maxlen=POOL_SIZE)

    def can_replay(self) -> bool:
        return len(self.mistakes) >= ENOUGH_TO_REPLAY

    def keep_worst_part(self, crop: Crop, false_alarms: Array) -> None:
        """`false_alarms` is a plane of the crop's size."""
        span = min(round(self.side * SPARE), len(crop.pixels))
        worst = np.array(np.unravel_index(false_alarms.argmax(), false_alarms.shape))
        top, left = (worst - span // 2).clip(0, len(crop.pixels) - span)
        window = crop.pixels[top : top + span, left : left + span].copy()
        self.mistakes.append(Mistake(replace(crop, pixels=window), float(false_alarms.max())))

    def replay(self) -> Crop:
        rng = self.rng
        contenders = [self.mistakes[i] for i in rng.integers(len(self.mistakes), size=CONTENDERS)]
        mistake = max(contenders, key=lambda contender: contender.severity)
        mistake.severity *= KEPT_AFTER_REPLAY
        pixels = mistake.crop.pixels
        span = round(len(pixels) * log_uniform(rng, 0.72, 1))
        top, left = rng.integers(len(pixels) - span + 1, size=2)
        window = resize(pixels[top : top + span, left : left + span], self.side, self.side)
        return replace(mistake.crop, pixels=turn_randomly(rng, window))
