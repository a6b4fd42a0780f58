"""Colour pictures that are blue all over, and must not pass for cyanotypes."""

import numpy as np

from heirloom.arrays import Array, Random, as_rgb, log_uniform, luma, resize, smooth_noise
from heirloom.simulate.ageing import tinted
from heirloom.simulate.things.weather import night_sky, starry_night


def with_airglow(rng: Random, picture: Array) -> Array:
    """A town's lights or the Milky Way turn a part of the sky pink or amber."""
    size = len(picture)
    glow = as_rgb(smooth_noise(rng, size, size * rng.uniform(0.25, 0.8)).clip(0, 2))
    warmth = np.array([1, rng.uniform(0, 0.6), rng.uniform(-0.3, 0.3)]) * rng.uniform(0.1, 0.6)
    return np.asarray(picture * np.exp(tinted(glow, warmth)))


def night(rng: Random, scene: Array) -> Array:
    """Drawn large and reduced, as a photo's stars are."""
    size, drawn = len(scene), 3 * len(scene)
    is_sky_alone = rng.random() < 0.5
    sky = night_sky(rng, drawn) if is_sky_alone else starry_night(rng, resize(scene, drawn, drawn))
    return with_airglow(rng, resize(sky, size, size)) * np.float32(rng.uniform(0.8, 2))


def dusk(rng: Random, scene: Array) -> Array:
    """Blue light, as also under water. Unlike a cyanotype's paper, the highlights have it too."""
    light = np.array([rng.uniform(0.2, 0.65), rng.uniform(0.55, 0.95), 1], np.float32)
    dim = tinted(scene ** np.float32(log_uniform(rng, 1, 2)), light * rng.uniform(0.5, 1))
    lamps = as_rgb(((luma(scene) - rng.uniform(0.85, 1.1)) * 10).clip(0, 1))
    return np.asarray(dim + lamps * tinted(scene - dim, np.array([1, 0.8, 0.4])))


def blue_scene(rng: Random, scene: Array) -> Array:
    return (night if rng.random() < 0.6 else dusk)(rng, scene).clip(0, 1).astype(np.float32)
