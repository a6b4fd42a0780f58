"""Colour pictures that are blue all over, and must not pass for cyanotypes."""

import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    log_uniform,
    luma,
    paint,
    ragged_noise,
    resize,
    smooth_noise,
)
from heirloom.simulate.ageing import tinted
from heirloom.simulate.things.weather import night_sky, starry_night


def twilight(rng: Random, size: int) -> Array:
    """A blue sky with hardly any contrast, in which clouds or the Milky Way are pink or amber."""
    blue = np.array([rng.uniform(0.1, 0.5), rng.uniform(0.5, 0.8), 1]) * rng.uniform(0.25, 0.75)
    warm = np.array([1, rng.uniform(0.6, 0.9), rng.uniform(0.6, 1.2)]) * rng.uniform(0.4, 0.85)
    clouds = ragged_noise(rng, size, size * rng.uniform(0.3, 0.9), rng.uniform(0.45, 0.7))
    sky = tinted(as_rgb(1 + 0.1 * smooth_noise(rng, size, size)), blue)
    coverage = ((clouds + rng.uniform(-0.3, 0.8)) * rng.uniform(0.15, 0.6)).clip(0, 1)
    return paint(sky, warm.astype(np.float32), coverage)


def night(rng: Random, scene: Array) -> Array:
    """Stars are drawn large and reduced, as a photo's are."""
    size, drawn = len(scene), 3 * len(scene)
    if rng.random() < 0.25:
        return resize(starry_night(rng, resize(scene, drawn, drawn)), size, size)
    stars = resize(night_sky(rng, drawn), size, size)
    return np.asarray(twilight(rng, size) + stars * np.float32(log_uniform(rng, 0.03, 0.6)))


def dusk(rng: Random, scene: Array) -> Array:
    """Blue light, as also under water. Unlike a cyanotype's paper, the highlights have it too."""
    light = np.array([rng.uniform(0.2, 0.65), rng.uniform(0.55, 0.95), 1], np.float32)
    dim = tinted(scene ** np.float32(log_uniform(rng, 1, 2)), light * rng.uniform(0.5, 1))
    lamps = as_rgb(((luma(scene) - rng.uniform(0.85, 1.1)) * 10).clip(0, 1))
    return np.asarray(dim + lamps * tinted(scene - dim, np.array([1, 0.8, 0.4])))


def blue_scene(rng: Random, scene: Array) -> Array:
    return (night if rng.random() < 0.6 else dusk)(rng, scene).clip(0, 1).astype(np.float32)
