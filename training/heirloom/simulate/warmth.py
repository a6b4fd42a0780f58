"""Yellow and brown that belong to a colour picture, and must not pass for stains."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, as_rgb, coordinates, log_uniform, luma
from heirloom.simulate.ageing import tinted

WARM_HUES = (20, 60)  # in degrees, from rust to lemon


def with_warm_things(rng: Random, picture: Array) -> Array:
    """Turns every hue until one thing is yellow or brown, as autumn leaves or sunset clouds are."""
    colours = cv2.cvtColor(picture.clip(0, 1).astype(np.float32), cv2.COLOR_RGB2HSV)
    spots = colours[::8, ::8].reshape(-1, 3)
    vividness = (spots[:, 1] * spots[:, 2]).astype(float) ** 2 + 1e-6
    hue, _, _ = rng.choice(spots, p=vividness / vividness.sum())
    colours[..., 0] = (colours[..., 0] - hue + rng.uniform(*WARM_HUES)) % 360
    return cv2.cvtColor(colours, cv2.COLOR_HSV2RGB)


def in_warm_glow(rng: Random, picture: Array) -> Array:
    """A low sun or a lamp. Unlike a stain it has no edge, and takes no light."""
    x, y = coordinates(len(picture))
    across, down = rng.uniform(-1, 1, 2)
    distance = np.hypot((x - across) * log_uniform(rng, 0.15, 1), y - down)
    glow = np.exp(-np.square(distance / log_uniform(rng, 0.25, 1)))
    amber = np.array([0, rng.uniform(0.15, 0.6), 1]) * rng.uniform(0.2, 1)
    gains = cv2.exp(-tinted(as_rgb(glow.astype(np.float32)), amber))
    return np.asarray(picture * gains / as_rgb(luma(gains)) ** rng.uniform(0.7, 1.5))
