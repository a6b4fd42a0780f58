"""Lays cracks exactly through chosen places."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    fractal_noise,
    log_uniform,
    luma,
    resize,
    smooth_noise,
)
from heirloom.simulate.damage import REDRAW_CHANCE, DamagePainter, paper_colour
from heirloom.simulate.marks import Mark, crack, crease, fold, nick, score, tear
from heirloom.simulate.strokes import CANVAS, SIDE, roughen, wear

LINES_KEPT = 300
OTHER_DAMAGE_SHARE, WEATHERED_SHARE = 0.2, 0.5
# A faint line draws no mask into its neighbours, so most are laid at least this boldly.
BOLD_SHARE, BOLD_OPACITY = 0.7, 0.7
# Of prints, those whose bare paper is about as pale as the first thing that a crack runs through.
MATCHED_SHARE, DARKEST_PAPER = 0.6, 0.5


def as_pale_as(rng: Random, paper: Array, picture: Array, place: Array) -> Array:
    thing = luma(cv2.getRectSubPix(picture, (9, 9), place.tolist()))
    level = max(float(np.percentile(thing, 85)) * rng.uniform(0.9, 1.2), DARKEST_PAPER)
    return np.asarray(paper * min(level, 1) / paper.max(), np.float32)


def flaking_crack(rng: Random) -> Mark:
    """Emulsion breaks away along a crack. Without these, every bulge would pass for a thing."""
    line, reach = crack(rng), log_uniform(rng, 2, 8)
    is_away = (line.coverage < 0.3 * line.coverage.max()).astype(np.uint8)
    distance = resize(cv2.distanceTransform(is_away, cv2.DIST_L2, 3), CANVAS, CANVAS)
    raggedness = fractal_noise(rng, CANVAS, log_uniform(rng, 15, 70), rng.uniform(0.4, 0.8))
    stretches = smooth_noise(rng, CANVAS, rng.uniform(60, 200))
    is_lost = 0.7 * raggedness + stretches - rng.uniform(-0.3, 1) > distance / reach
    losses = wear(rng, roughen(rng, is_lost.astype(np.uint8) * 255, 1), rng.uniform(0, 0.25))
    if rng.random() < 0.4:
        losses = blur(losses, rng.uniform(0.4, 1.1))
    # A loss shows bare paper, so it is often whiter than its crack.
    coverage = np.maximum(line.coverage * min(rng.uniform(0.4, 1.3), 1), losses)
    return replace(line, coverage=coverage, least_opacity=0.8)


LINES = (*[crack] * 3, *[flaking_crack] * 5, *[tear] * 3, score, nick, crease, fold)


def centred_line(rng: Random) -> Mark:
    """A line whose course runs through the very middle of its square."""
    mark = LINES[rng.integers(len(LINES))](rng)
    places = np.argwhere(mark.coverage >= 0.6 * mark.coverage.max())[:, ::-1]
    nearest = places[np.abs(places - SIDE / 2).sum(1).argmin()]
    shift = np.column_stack([np.eye(2), SIDE / 2 - nearest])
    return replace(mark, coverage=cv2.warpAffine(mark.coverage, shift, (SIDE, SIDE)))


def weathered(rng: Random, sound: Array, torn: Array) -> Array:
    """Old tears are stained and edged with dirt. Clean ones teach that texture marks a thing."""
    side = len(torn)
    is_bare = ((luma(torn) - luma(sound)) * 8).clip(0, 1)
    rust = np.array([rng.uniform(0.1, 0.7), rng.uniform(0.6, 0.8), 1], np.float32)
    stains = (fractal_noise(rng, side, log_uniform(rng, 4, 40)) + rng.normal(0, 0.5)).clip(0, 1.5)
    stained = as_rgb(stains * is_bare) * (rust if rng.random() < 0.6 else 1) * rng.uniform(0, 0.25)
    rim = (blur(is_bare, rng.uniform(0.7, 1.5)) - is_bare).clip(0) * rng.uniform(-0.5, 1.2)
    dirt = (rim * (1 + 0.6 * smooth_noise(rng, side, 8))).clip(0, 0.6)
    return np.asarray(torn * (1 - stained) * as_rgb(1 - dirt), np.float32)


class CrossingPainter(DamagePainter):
    """Runs a line through each of `targets`, sometimes among other damage."""

    aimed_share = 1

    def __init__(self, rng: Random, outlines: list[Array]) -> None:
        super().__init__(rng, outlines)
        self.lines = [centred_line(rng) for _ in range(LINES_KEPT)]
        self.targets: Sequence[Array] = ()

    def damage(self, picture: Array, highlight: float) -> Array:
        rng, sound = self.rng, picture
        if rng.random() < REDRAW_CHANCE:
            self.lines[rng.integers(LINES_KEPT)] = centred_line(rng)
        if rng.random() < OTHER_DAMAGE_SHARE:
            self.target = None
            picture = super().damage(picture, highlight)
        paper = paper_colour(rng, highlight)
        if rng.random() < MATCHED_SHARE:
            paper = as_pale_as(rng, paper, picture, self.targets[0])
        for target in self.targets:
            self.target, line = target, self.lines[rng.integers(LINES_KEPT)]
            if rng.random() < BOLD_SHARE:
                line = replace(line, least_opacity=max(line.least_opacity, BOLD_OPACITY))
            picture = self._lay_mark(picture, line, paper)
        return weathered(rng, sound, picture) if rng.random() < WEATHERED_SHARE else picture
