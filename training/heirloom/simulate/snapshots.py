"""What a phone's snapshot, or a file that was saved again and again, does to a print's colours."""

import numpy as np

from heirloom.arrays import Array, Random, resize
from heirloom.simulate.ageing import through_jpeg
from heirloom.simulate.fading import any_cast, in_coloured_light

SKY = np.array([1, 0.45, 0])  # what daylight from a window lacks of red, green and blue


def in_poor_light(rng: Random, picture: Array) -> Array:
    """Dim and flat: the paper is grey, takes the light's colour and mirrors a little of it."""
    lacking = SKY + rng.normal(0, 0.15, 3) if rng.random() < 0.5 else any_cast(rng)
    light = np.exp(-lacking * rng.uniform(0.06, 0.35)) * rng.uniform(0.58, 0.9)
    glare = rng.uniform(0, 0.22)
    lit = (light * (glare + (1 - glare) * picture)).astype(np.float32)
    return in_coloured_light(rng, lit) if rng.random() < 0.3 else lit


def saved_again(rng: Random, picture: Array) -> Array:
    """JPEG's marks as they are left once a larger picture is reduced to this size."""
    size, larger = len(picture), round(len(picture) * rng.uniform(1, 1.8))
    saved = through_jpeg(resize(picture, larger, larger), int(rng.integers(65, 95)))
    return resize(saved, size, size)
