"""Lays things on a picture that belong in it yet resemble damage."""

from collections.abc import Callable
from functools import partial

import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, paint, resize, smooth_noise, to_float
from heirloom.simulate.things import captions, dress, metal, ropes, scenery, worn, writing

OVERSAMPLE = 3
# Draws on the canvas, and may return a second one with the thing's dark parts.
Drawing = Callable[[Random, Array], Array | None]
# Each kind, with how often it is lighter than the picture.
KINDS: tuple[tuple[Drawing, float], ...] = (
    (writing.lettering, 0.6),
    (writing.handwriting, 0.5),
    (writing.signature, 0.8),
    (writing.signature, 0.8),
    *[(captions.caption, 0.75)] * 6,
    (metal.glasses, 0.6),
    (dress.beads, 0.8),
    (dress.necklace, 0.5),
    (dress.necklace, 0.7),
    (dress.locket, 1),
    (dress.locket, 1),
    (dress.braid, 0.85),
    (dress.buttons, 0.8),
    (dress.lace, 0.7),
    (dress.ruffle, 1),
    (dress.badges, 0.95),
    (dress.badges, 0.95),
    (dress.piping, 0.85),
    (dress.eyelets, 0.8),
    (dress.gems, 1),
    (metal.bands, 1),
    (metal.stars, 1),
    (ropes.rigging, 0.5),
    (ropes.moorings, 0.8),
    (scenery.railings, 0.5),
    (scenery.flowers, 0.9),
    (scenery.twigs, 0.15),
    (scenery.wallpaper, 0.8),
    (scenery.wallpaper, 0.8),
    (scenery.flowers, 0.9),
    (scenery.footpaths, 1),
)


def add_thing(rng: Random, picture: Array, draw: Drawing, light_chance: float) -> Array:
    size = len(picture)
    canvas = np.zeros((size * OVERSAMPLE, size * OVERSAMPLE), np.uint8)
    dark_parts, softness = draw(rng, canvas), log_uniform(rng, 0.3, 1.1)

    def coverage_of(drawn: Array) -> Array:
        return blur(to_float(resize(drawn, size, size)), softness)

    if dark_parts is not None:
        shade = np.full(3, rng.uniform(0, 0.2), np.float32)
        picture = paint(picture, shade, coverage_of(dark_parts) * rng.uniform(0.35, 0.9))
    level = rng.uniform(0.65, 1) if rng.random() < light_chance else rng.uniform(0, 0.3)
    colour = (level + rng.normal(0, log_uniform(rng, 0.015, 0.12), 3)).clip(0, 1).astype(np.float32)
    lighting = 1 + rng.uniform(0, 0.2) * smooth_noise(rng, size, log_uniform(rng, 20, 120))
    return paint(picture, colour, (coverage_of(canvas) * rng.uniform(0.6, 1) * lighting).clip(0, 1))


def add_lookalike(rng: Random, picture: Array) -> Array:
    side = min(len(picture), int(rng.integers(170, 280)))
    top, left = rng.integers(len(picture) - side + 1, size=2)
    window, changed = np.s_[top : top + side, left : left + side], picture.copy()
    changed[window] = add_thing(rng, picture[window], *KINDS[rng.integers(len(KINDS))])
    return changed


def add_outfit(rng: Random, picture: Array, face: worn.Face) -> Array:
    return add_thing(rng, picture, partial(worn.outfit, face=face.scaled(OVERSAMPLE)), 0.85)
