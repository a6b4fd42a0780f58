"""Lays things on a picture that belong in it yet resemble damage."""

from collections.abc import Callable

import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, resize, smooth_noise, to_float
from heirloom.simulate.damage import paint
from heirloom.simulate.things import captions, dress, margins, metal, ropes, scenery, writing

OVERSAMPLE = 3
# Draws on the canvas, and may return a second one with the thing's dark parts.
Drawing = Callable[[Random, Array], Array | None]
# Each kind, with how often it is lighter than the picture.
KINDS: tuple[tuple[Drawing, float], ...] = (
    (writing.lettering, 0.6),
    (writing.handwriting, 0.5),
    (writing.signature, 0.8),
    (writing.signature, 0.8),
    (captions.caption, 0.7),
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
    (scenery.footpaths, 1),
    (margins.mount, 0.8),
    (margins.border, 0.6),
    (margins.border, 0.6),
)
OPAQUE = (margins.border, margins.mount)


def add_thing(
    rng: Random, picture: Array, draw: Drawing, light_chance: float
) -> tuple[Array, Array]:
    """Returns the new picture, and how much of each pixel the thing covers."""
    size = len(picture)
    canvas = np.zeros((size * OVERSAMPLE, size * OVERSAMPLE), np.uint8)
    dark_parts, softness = draw(rng, canvas), log_uniform(rng, 0.3, 1.1)

    def coverage_of(drawn: Array) -> Array:
        return blur(to_float(resize(drawn, size, size)), softness)

    covered = coverage = coverage_of(canvas)
    if dark_parts is not None:
        shade = np.full(3, rng.uniform(0, 0.2), np.float32)
        dark_coverage = coverage_of(dark_parts)
        picture = paint(picture, shade, dark_coverage * rng.uniform(0.35, 0.9))
        covered = np.maximum(coverage, dark_coverage)
    level = rng.uniform(0.65, 1) if rng.random() < light_chance else rng.uniform(0, 0.3)
    colour = (level + rng.normal(0, log_uniform(rng, 0.015, 0.12), 3)).clip(0, 1).astype(np.float32)
    if draw in OPAQUE:
        return paint(picture, colour, coverage), covered
    lighting = 1 + rng.uniform(0, 0.2) * smooth_noise(rng, size, log_uniform(rng, 20, 120))
    return paint(picture, colour, coverage * (rng.uniform(0.6, 1) * lighting).clip(0, 1)), covered


def add_lookalike(rng: Random, picture: Array) -> Array:
    return add_thing(rng, picture, *KINDS[rng.integers(len(KINDS))])[0]
