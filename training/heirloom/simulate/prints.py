"""A whole example: one crop as an undamaged print and as a damaged scan of it."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import (
    LUMA_WEIGHTS,
    Array,
    Random,
    as_rgb,
    blur,
    largest_gap,
    log_uniform,
    luma,
    to_float,
)
from heirloom.photos import Crop
from heirloom.simulate.ageing import (
    ToneCurve,
    drain_colour,
    grain,
    in_harsh_light,
    mottled,
    print_tint,
    sharpen,
    through_jpeg,
    tinted,
)
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.lookalikes import add_lookalike

PAINTED_OVER = 0.09  # damage this strong leaves none of the grain under it
HARSH_LIGHT_SHARE = 0.15
LOOKALIKE_SHARE = 0.35
MOTTLED_SHARE = 0.2
MONOCHROME_SHARE = 0.62


@dataclass(frozen=True)
class DamagedPrint:
    clean: Array  # with the scan's grain wherever the damage left that visible
    scan: Array
    label: Array  # 0-1: where the damage can be seen
    contrast: Array  # how far the damage moved each pixel
    highlight: float


def age_crop(
    rng: Random, crop: Crop, is_monochrome: bool, lookalike_chance: float = LOOKALIKE_SHARE
) -> tuple[Array, float]:
    picture, highlight = to_float(crop.pixels), crop.highlight
    if crop.is_aged:
        return as_rgb(luma(picture)) if is_monochrome else picture, highlight
    if rng.random() < HARSH_LIGHT_SHARE:
        picture, highlight = in_harsh_light(rng, picture), rng.uniform(0.8, 1)
    if rng.random() < lookalike_chance:
        picture = add_lookalike(rng, picture)
    if is_monochrome:
        # Old films saw colours very differently from one another.
        picture = as_rgb(cv2.transform(picture, rng.dirichlet(4 * LUMA_WEIGHTS)[None]))
    elif rng.random() < 0.5:
        picture = drain_colour(picture, keep=rng.uniform(0.3, 1))
    if rng.random() < 0.3:
        picture = blur(picture, rng.uniform(0.4, 1.3))
    elif rng.random() < 0.3:
        picture = sharpen(picture, rng.uniform(0.3, 1.2))
    if rng.random() < MOTTLED_SHARE:
        picture = mottled(rng, picture)
    curve = ToneCurve.random(rng)
    return curve(picture), float(curve.table()[round(highlight * 255)])


def visible_damage(contrast: Array, grain_strength: float) -> Array:
    """Faint fringes and marks lost in the grain are not labelled."""
    nearby_peak = cv2.dilate(contrast, np.ones((5, 5), np.uint8))
    threshold = np.maximum(0.14 * nearby_peak, max(0.028, 1.6 * grain_strength))
    return np.asarray(np.clip((contrast / threshold - 0.7) / 0.6, 0, 1))


def simulate_print(
    rng: Random,
    crop: Crop,
    painter: DamagePainter,
    damage_chance: float,
    lookalike_chance: float = LOOKALIKE_SHARE,
) -> DamagedPrint:
    is_monochrome = rng.random() < MONOCHROME_SHARE
    clean, highlight = age_crop(rng, crop, is_monochrome, lookalike_chance)
    tint = print_tint(rng) if is_monochrome or rng.random() < 0.3 else np.ones(3, np.float32)
    is_damaged = rng.random() < damage_chance
    if rng.random() < 0.5:
        # The paper has yellowed along with the picture.
        damaged = tinted(painter.damage(clean, highlight) if is_damaged else clean, tint)
        clean = tinted(clean, tint)
    else:
        clean = tinted(clean, tint)
        damaged = painter.damage(clean, highlight) if is_damaged else clean
    clean, damaged = clean.clip(0, 1), damaged.clip(0, 1)
    if rng.random() < 0.25:
        # A soft scan or a phone's photo of the print blurs damage and picture alike.
        softness = log_uniform(rng, 0.5, 1.6)
        clean, damaged = blur(clean, softness), blur(damaged, softness)
    if rng.random() < 0.15:
        gain = rng.uniform(0.55, 0.9)
        lift = rng.uniform(0, 1 - gain)
        clean, damaged = lift + gain * clean, lift + gain * damaged
        highlight = lift + gain * highlight
    contrast = largest_gap(damaged, clean)

    grain_strength = log_uniform(rng, 0.002, 0.028)
    noise = grain(rng, len(clean), grain_strength, not is_monochrome and rng.random() < 0.3)
    scan = damaged + noise
    if rng.random() < 0.15:
        amount = rng.uniform(0.3, 1)
        scan, damaged, clean = (sharpen(picture, amount) for picture in (scan, damaged, clean))
    if rng.random() < 0.45:
        scan = through_jpeg(scan, int(rng.integers(45, 96)))
    painted_over = np.minimum(blur(contrast, 0.8) / PAINTED_OVER, 1)
    clean = clean + (scan - damaged) * as_rgb(1 - painted_over)

    highlight = highlight * float(tint @ LUMA_WEIGHTS) + rng.normal(0, 0.02)
    if rng.random() < 0.2:
        # A white border or a wide loss elsewhere raises what the engine measures.
        highlight = rng.uniform(min(highlight, 1), 1)
    label = visible_damage(contrast, grain_strength)
    return DamagedPrint(clean.clip(0, 1), scan.clip(0, 1), label, contrast, highlight)
