"""A roll of negative film, as a scanner or a phone sees it."""

from dataclasses import dataclass

import numpy as np

from heirloom.arrays import Array, Random, as_rgb, log_uniform, luma


@dataclass(frozen=True)
class Stock:
    base: Array  # the colour of the bare film
    densities: Array  # of each channel, where the film saw white
    is_colour: bool
    vividness: float  # of the camera, from 0 for a scanner

    def negative_of(self, rng: Random, picture: Array) -> Array:
        """Film grows dense with the light that it has seen. An app's negative is merely flipped."""
        light = picture if self.is_colour else as_rgb(luma(picture))
        # From a thin negative of a night scene to a dense one.
        exposure = light.clip(0, 1) ** log_uniform(rng, 0.5, 2) + rng.exponential(0.08)
        if rng.random() < 0.75:
            passed = np.exp(-exposure * self.densities)
        else:
            passed = 1 - exposure / exposure.max() * (1 - np.exp(-1.5 * self.densities))
        return self.as_seen(passed * self.base)

    def as_seen(self, light: Array) -> Array:
        """A camera steepens the mid-tones, and deepens orange by taking green out of blue."""
        light = light.clip(0, 1)
        seen = light + self.vividness * (light**2 * (3 - 2 * light) - light)
        seen[..., 2] -= self.vividness * (seen[..., 1] - seen[..., 2]).clip(0) / 2
        return np.asarray(seen.clip(0), np.float32)


def mask_colour(rng: Random) -> Array:
    draw = rng.random()
    if draw < 0.45:
        return np.array([1, rng.uniform(0.5, 0.8), rng.uniform(0.25, 0.6)])
    if draw < 0.8:
        # A phone deepens the orange until hardly any blue is left.
        return np.array([1, rng.uniform(0.4, 0.75), rng.uniform(0.06, 0.35)])
    # Or its white balance turns the mask pink, mauve or grey.
    return np.array([1, rng.uniform(0.65, 0.95), rng.uniform(0.6, 1.05)])


def any_stock(rng: Random) -> Stock:
    density = log_uniform(rng, 0.6, 2.4)
    vividness = max(0, rng.uniform(-0.5, 0.8))
    if rng.random() < 0.5:
        tint = 1 + rng.normal(0, rng.choice([0.01, 0.05]), 3)
        return Stock(tint * rng.uniform(0.55, 1), np.full(3, density), False, vividness)
    # The same camera gives each channel a contrast of its own.
    contrasts = np.exp(rng.normal(0, 0.12, 3) + rng.random() * np.array([-0.5, 0.15, 0]))
    return Stock(mask_colour(rng) * rng.uniform(0.7, 1.05), density * contrasts, True, vividness)
