"""Cuts a different crop from one of the outliner's examples each time, and makes it less tidy.

The engine's networks know the training photos and the simulator's damage. An outliner that met
only their true answers would leave real tears in place wherever they waver.
"""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, smooth_noise, to_float, weighted_place

CROP_SIDE = 128
ON_FALSE_ALARM_SHARE = 0.6
BLIND_SPOT_SHARE = 0.5
BARED_SHARE, YELLOWED_SHARE = 0.3, 0.4


def around_mistake(rng: Random, example: Array) -> Array:
    """A crop that holds a false alarm or half-seen damage, turned any way."""
    detected, _, label, stakes = cv2.split(example[::4, ::4, 3:].astype(np.float32))
    is_on_false_alarm = rng.random() < ON_FALSE_ALARM_SHARE
    mistakes = detected - label if is_on_false_alarm else np.minimum(label - detected, detected)
    centre = 4 * np.array(weighted_place(rng, blur(mistakes.clip(0) * stakes, 1.5) ** 2 + 1))
    corner = centre - CROP_SIDE * rng.uniform(0.2, 0.8, 2)
    top, left = corner.clip(0, len(example) - CROP_SIDE).astype(int)
    crop = example[top : top + CROP_SIDE, left : left + CROP_SIDE]
    return np.ascontiguousarray(np.rot90(crop, int(rng.integers(4)))[:: rng.choice([-1, 1])])


def patchy(rng: Random, mean: float, spread: float) -> Array:
    return (mean + spread * smooth_noise(rng, CROP_SIDE, rng.uniform(20, 70))).clip(0, 1)


def bare_patches(rng: Random, label: Array) -> Array:
    """Stretches where the damage goes through to the paper, which is whiter than the crack."""
    stretches = (4 * smooth_noise(rng, CROP_SIDE, rng.uniform(10, 30)) - 2).clip(0, 1)
    wide_parts = (4 * blur(label, rng.uniform(1, 2)) - 2.6).clip(0, 1)
    return np.asarray(label * wide_parts * stretches * rng.uniform(0.5, 1))


def varied_crop(rng: Random, example: Array) -> Array:
    crop = to_float(around_mistake(rng, example))
    scan, (detected, reviewed, label, stakes) = crop[..., :3], cv2.split(crop[..., 3:].copy())
    detected = detected ** rng.uniform(0.65, 1.1)
    if rng.random() < BLIND_SPOT_SHARE:
        reviewed = reviewed * (0.15 + 0.85 * patchy(rng, rng.uniform(0.3, 0.9), 0.3))
    if rng.random() < BARED_SHARE:
        lift = (1 - scan.max(2)) * bare_patches(rng, label)
        scan, stakes = scan + lift[..., None], stakes + lift
    if rng.random() < YELLOWED_SHARE:
        yellowing = label * stakes * patchy(rng, rng.uniform(0, 0.35), 0.08)
        scan = scan + yellowing[..., None] * np.array([rng.uniform(0.1, 0.6), 0, -1], np.float32)
    return np.dstack([scan.clip(0, 1), detected, reviewed, label, stakes])
