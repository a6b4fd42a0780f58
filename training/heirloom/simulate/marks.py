"""Draws each kind of damage as a coverage map."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    blur,
    fractal_noise,
    log_uniform,
    resize,
    smooth_noise,
    to_float,
    wandering,
)
from heirloom.simulate.strokes import (
    CANVAS,
    SIDE,
    add_branches,
    add_chips,
    any_heading,
    blank_canvas,
    crack_path,
    path_through_middle,
    roughen,
    straightened,
    stroke,
    wear,
)


@dataclass(frozen=True)
class Mark:
    coverage: Array  # SIDE x SIDE, 0-1
    dark_chance: float  # how often this kind is dirt rather than bare paper
    has_relief: bool  # a raised edge that casts a shadow in the scanner's light
    least_opacity: float = 0  # a wide, faint patch cannot be told from the picture

    def with_coverage(self, coverage: Array) -> "Mark":
        return replace(self, coverage=coverage)


def crack(rng: Random) -> Mark:
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 0.6, 5)
    path = path_through_middle(rng, heading, log_uniform(rng, 40, 700))
    stroke(rng, canvas, path, width, rng.uniform(0.15, 0.55))
    add_branches(rng, canvas, path, heading, width)
    if rng.random() < 0.4:
        add_chips(rng, canvas, path, width)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 2)), rng.uniform(0, 0.4))
    if rng.random() < 0.3:
        coverage = np.maximum(coverage, blur(coverage, rng.uniform(1, 2.5)) * 0.8)
    return Mark(coverage, dark_chance=0.06 if width < 2 else 0.01, has_relief=rng.random() < 0.35)


def fold(rng: Random) -> Mark:
    """A fold breaks into many short, nearly parallel cracks."""
    canvas, heading = blank_canvas(), any_heading(rng)
    spine = path_through_middle(rng, heading, rng.uniform(80, 420))
    spread, width = log_uniform(rng, 1, 10), log_uniform(rng, 0.5, 2.2)
    for _ in range(rng.integers(4, 30)):
        start = spine[rng.integers(len(spine))] + rng.normal(0, spread, 2)
        path = crack_path(rng, start, heading + rng.normal(0, 0.15), log_uniform(rng, 8, 90))
        stroke(rng, canvas, path, width * rng.uniform(0.5, 1.5), 0.4)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 1.6)), rng.uniform(0, 0.4))
    return Mark(coverage, dark_chance=0.05, has_relief=rng.random() < 0.3)


def crazing(rng: Random) -> Mark:
    """Where a print was crushed, the emulsion shatters into a dense mesh."""
    canvas, heading = blank_canvas(), any_heading(rng)
    spine = path_through_middle(rng, heading, rng.uniform(40, 220))
    spread, width = rng.uniform(3, 14), log_uniform(rng, 0.5, 1.4)
    disorder = rng.uniform(0.1, 0.9)
    for _ in range(rng.integers(25, 90)):
        start = spine[rng.integers(len(spine))] + rng.normal(0, spread, 2)
        path = crack_path(rng, start, rng.normal(heading, disorder), log_uniform(rng, 6, 45))
        stroke(rng, canvas, path, width * rng.lognormal(0, 0.35), 0.45)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 1.6)), rng.uniform(0.1, 0.4))
    return Mark(coverage, dark_chance=0.04, has_relief=rng.random() < 0.2)


def crease(rng: Random) -> Mark:
    """A ridge that catches the light along one side, whether or not the emulsion broke."""
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 1, 3.5)
    path = path_through_middle(rng, heading, rng.uniform(120, 450))
    stroke(rng, canvas, straightened(path, rng.uniform(0.1, 1)), width, 0.35)
    line = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 1.5)), rng.uniform(0.1, 0.4))
    sheen = blur(line, rng.uniform(1, 2.5)) * rng.uniform(0.3, 1.1)
    return Mark(np.maximum(line, sheen), dark_chance=0.1, has_relief=rng.random() < 0.8)


def score(rng: Random) -> Mark:
    """A point drawn fast across the print. It is as straight as a rope, but never as even."""
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 0.8, 4)
    path = path_through_middle(rng, heading, rng.uniform(150, 450))
    course = straightened(path, rng.uniform(0, 0.12))
    stroke(rng, canvas, course, width, rng.uniform(0.2, 0.45))
    add_chips(rng, canvas, course, width * 0.7)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.3, 1.2)), rng.uniform(0.05, 0.35))
    return Mark(coverage, dark_chance=0.03, has_relief=rng.random() < 0.15)


def nick(rng: Random) -> Mark:
    """A scratch on a hard plate. It is as smooth as a rope, but thins to nothing at its ends."""
    canvas, heading = blank_canvas(), any_heading(rng)
    for _ in range(rng.integers(1, 4)):
        count = int(rng.uniform(50, 220))
        angles = rng.normal(heading, 0.1) + np.arange(count) * rng.normal(0, 0.002)
        path = 2 * np.cumsum(np.stack([np.cos(angles), np.sin(angles)], 1), 0)
        path += rng.normal(SIDE / 2, 35, 2) - path[count // 2]
        stroke(rng, canvas, path, log_uniform(rng, 1, 4.5), rng.uniform(0.03, 0.15))
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0.2, 0.8)), rng.uniform(0, 0.2))
    return Mark(coverage, dark_chance=0.03, has_relief=rng.random() < 0.15)


def ridge(rng: Random) -> Mark:
    """A soft fold: light on one flank and dark on the other, and here and there broken."""
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 1.2, 6)
    path = path_through_middle(rng, heading, rng.uniform(90, 450))
    course = straightened(path, rng.uniform(0.2, 1))
    stroke(rng, canvas, course, width, rng.uniform(0.15, 0.4))
    glint = blur(roughen(rng, canvas, rng.uniform(0.3, 1.5)), width * rng.uniform(0.25, 0.6))
    glint = wear(rng, glint, rng.uniform(0.05, 0.25)) * rng.uniform(0.15, 0.55)
    breaks = blank_canvas()
    stroke(rng, breaks, course, rng.uniform(0.5, 1.5), 0.6)
    broken = wear(rng, roughen(rng, breaks, 1), 0.7) * rng.uniform(0, 1)
    return Mark(np.maximum(glint, broken), dark_chance=0.04, has_relief=True, least_opacity=0.7)


def dents(rng: Random) -> Mark:
    """Short, smooth glints where the paper was bent and the emulsion held."""
    canvas, heading = blank_canvas(), any_heading(rng)
    for _ in range(rng.integers(1, 9)):
        count = int(log_uniform(rng, 6, 45))
        angles = rng.normal(heading, 0.4) + 0.12 * wandering(rng, count, rng.uniform(4, 15))
        path = 2 * np.cumsum(np.stack([np.cos(angles), np.sin(angles)], 1), 0)
        path += rng.uniform(25, SIDE - 25, 2) - path[count // 2]
        stroke(rng, canvas, path, log_uniform(rng, 1, 3.2), rng.uniform(0.05, 0.3))
    glint = blur(roughen(rng, canvas, rng.uniform(0, 0.5)), rng.uniform(0.5, 1.1))
    coverage = wear(rng, glint, rng.uniform(0, 0.2)) * rng.uniform(0.45, 0.9)
    return Mark(coverage, dark_chance=0.04, has_relief=rng.random() < 0.4, least_opacity=0.6)


def blots(rng: Random) -> Mark:
    """Fly spots, mould and splashes: rounder and larger than dust."""
    canvas = blank_canvas()
    for _ in range(int(log_uniform(rng, 2, 45))):
        radius = log_uniform(rng, 3, 21)
        axes = (int(radius * rng.uniform(1, 1.6)), int(radius))
        centre, density = rng.integers(0, CANVAS, 2).tolist(), int(rng.uniform(120, 255))
        cv2.ellipse(canvas, centre, axes, rng.uniform(0, 180), 0, 360, density, -1)
    coverage = blur(roughen(rng, canvas, rng.uniform(0.7, 3)), rng.uniform(0.3, 1))
    return Mark(wear(rng, coverage, 0.1), dark_chance=0.5, has_relief=False, least_opacity=0.6)


def tear(rng: Random) -> Mark:
    canvas, heading, width = blank_canvas(), any_heading(rng), log_uniform(rng, 4, 13)
    path = path_through_middle(rng, heading, log_uniform(rng, 30, 550))
    stroke(rng, canvas, path, width, rng.uniform(0.2, 0.45))
    add_branches(rng, canvas, path, heading, width)
    add_chips(rng, canvas, path, width / 2)
    if rng.random() < 0.4:
        seam = blank_canvas()
        stroke(rng, seam, path + rng.normal(0, width / 4, 2), rng.uniform(0.6, 2), 0.5)
        canvas = cv2.subtract(canvas, seam)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(1, 3.5)), rng.uniform(0, 0.2))
    return Mark(coverage, dark_chance=0.03, has_relief=rng.random() < 0.5, least_opacity=0.75)


def hairlines(rng: Random) -> Mark:
    """Thin, nearly straight scuffs; a film gate leaves them in parallel."""
    canvas, heading = blank_canvas(), any_heading(rng)
    is_parallel = rng.random() < 0.5
    if is_parallel and rng.random() < 0.7:
        heading = float(rng.integers(2) * np.pi / 2 + rng.normal(0, 0.015))
    for _ in range(rng.integers(4, 90) if is_parallel else rng.integers(1, 10)):
        count = int(log_uniform(rng, 3, 30 if is_parallel else 90))
        course = heading if is_parallel else rng.uniform(0, 7)
        angles = course + np.arange(count) * (0 if is_parallel else rng.normal(0, 0.012))
        steps = 2 * np.stack([np.cos(angles), np.sin(angles)], 1)
        path = rng.uniform(10, SIDE - 10, 2) + np.cumsum(steps, 0)
        stroke(rng, canvas, path, log_uniform(rng, 0.4, 1.1 if is_parallel else 2), 0.25)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0, 0.3)), rng.uniform(0.05, 0.4))
    return Mark(coverage, dark_chance=0.13, has_relief=False)


def scuffs(rng: Random) -> Mark:
    """Something dragged across the print and touched it only here and there."""
    canvas, heading = blank_canvas(), any_heading(rng)
    for _ in range(rng.integers(1, 4)):
        course, width = heading + rng.normal(0, 0.2), log_uniform(rng, 1, 4)
        along = np.arange(-SIDE / 2, SIDE / 2, 2)[:, None] * [np.cos(course), np.sin(course)]
        path = along + rng.normal(SIDE / 2, 36, 2)
        touches = np.flatnonzero(wandering(rng, len(path), rng.uniform(3, 18)) > rng.normal(0, 0.4))
        for run in np.split(touches, np.flatnonzero(np.diff(touches) > 1) + 1):
            if len(run) > 1:
                stroke(rng, canvas, path[run], width, rng.uniform(0.2, 0.5))
    coverage = blur(roughen(rng, canvas, rng.uniform(0.2, 1)), rng.uniform(0.3, 0.9))
    return Mark(
        wear(rng, coverage, rng.uniform(0.1, 0.4)), dark_chance=0.06, has_relief=rng.random() < 0.2
    )


def lint(rng: Random) -> Mark:
    """Hairs and fibres on the glass or the film: thin, even and smoothly curled."""
    canvas = blank_canvas()
    for _ in range(rng.integers(1, 14)):
        count = int(log_uniform(rng, 6, 70))
        curl = wandering(rng, count, rng.uniform(3, 10)) * rng.uniform(0.08, 0.4)
        angles = rng.uniform(0, 7) + np.cumsum(curl)
        steps = 2 * np.stack([np.cos(angles), np.sin(angles)], 1)
        path = rng.uniform(30, SIDE - 30, 2) + np.cumsum(steps, 0)
        stroke(rng, canvas, path, log_uniform(rng, 0.5, 1.5), 0.15)
    coverage = wear(rng, roughen(rng, canvas, 0.2), rng.uniform(0, 0.25))
    return Mark(coverage, dark_chance=0.65, has_relief=False, least_opacity=0.6)


def specks(rng: Random) -> Mark:
    canvas, typical_width = blank_canvas(), log_uniform(rng, 0.8, 2.4)
    for _ in range(int(log_uniform(rng, 6, 280))):
        path = crack_path(rng, rng.uniform(0, SIDE, 2), rng.uniform(0, 7), 6)
        width = typical_width * rng.lognormal(0, 0.4)
        squeezed = path[0] + (path - path[0]) * width * log_uniform(rng, 0.03, 0.5)
        stroke(rng, canvas, squeezed, width, 0.2)
    coverage = wear(rng, roughen(rng, canvas, rng.uniform(0, 1)), rng.uniform(0, 0.3))
    return Mark(coverage, dark_chance=0.38, has_relief=rng.random() < 0.12)


def flakes(rng: Random) -> Mark:
    """Sharp, ragged losses. Soft ones would teach the model to erase collars and flowers."""
    field = fractal_noise(rng, CANVAS, log_uniform(rng, 18, 130), roughness=rng.uniform(0.6, 0.85))
    field += rng.uniform(0.4, 1.2) * smooth_noise(rng, CANVAS, 220)
    # A loss cut off by the canvas would have a ruled edge.
    towards_edge = 3 * np.linspace(-1, 1, CANVAS, dtype=np.float32) ** 8
    field -= towards_edge[:, None] + towards_edge
    lost = (field > np.percentile(field[::6, ::6], rng.uniform(84, 99.3))).astype(np.uint8) * 255
    coverage = wear(rng, roughen(rng, lost, 1), rng.uniform(0, 0.2))
    return Mark(coverage, dark_chance=0.04, has_relief=rng.random() < 0.3, least_opacity=0.7)


def real_dust(rng: Random, sheet: Array) -> Mark:
    """A window on outlines of real dust and hair."""
    span = min(int(SIDE * log_uniform(rng, 2.5, 9)), *sheet.shape)
    top, left = (int(rng.integers(side - span + 1)) for side in sheet.shape)
    window = sheet[top : top + span, left : left + span]
    if rng.random() < 0.6:
        # The outlines were drawn generously around each particle.
        window = cv2.erode(window, np.ones((3, 3), np.uint8), iterations=int(rng.integers(1, 3)))
    coverage = wear(rng, to_float(resize(window, SIDE, SIDE)), rng.uniform(0, 0.3))
    return Mark(coverage, dark_chance=0.38, has_relief=False)


def flaking_crack(rng: Random) -> Mark:
    """Emulsion breaks away along a crack. Without these, every bulge would pass for a thing."""
    line, reach = crack(rng), log_uniform(rng, 2, 10)
    is_away = (line.coverage < 0.3 * line.coverage.max()).astype(np.uint8)
    distance = resize(cv2.distanceTransform(is_away, cv2.DIST_L2, 3), CANVAS, CANVAS)
    raggedness = fractal_noise(rng, CANVAS, log_uniform(rng, 15, 70), rng.uniform(0.4, 0.8))
    stretches = smooth_noise(rng, CANVAS, rng.uniform(60, 200))
    is_lost = 0.7 * raggedness + stretches - rng.uniform(-0.3, 1) > distance / reach
    losses = wear(rng, roughen(rng, is_lost.astype(np.uint8) * 255, 1), rng.uniform(0, 0.25))
    # A loss shows bare paper, so it is often whiter than its crack.
    coverage = np.maximum(line.coverage * min(rng.uniform(0.4, 1.3), 1), losses)
    return replace(line, coverage=coverage, least_opacity=0.8)


# Each kind with its weight.
MarkKinds = tuple[tuple[Callable[[Random], Mark], float], ...]
LINES: MarkKinds = (
    (crack, 12),
    (flaking_crack, 8),
    (fold, 7),
    (crazing, 4),
    (crease, 6),
    (ridge, 5),
    (tear, 6),
    (score, 3),
    (nick, 2),
    (scuffs, 4),
    (dents, 5),
)
DEBRIS: MarkKinds = ((specks, 10), (lint, 7), (hairlines, 5), (blots, 4), (flakes, 3), (dents, 2))
