"""A whole example: a print as it once was, and a scan of it as it is now."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    largest_gap,
    log_uniform,
    resize,
    weighted_place,
)
from heirloom.simulate.ageing import grain, sharpen, through_jpeg
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.simulate.mounts import framed_alike, outermost_colour
from heirloom.simulate.prints import Print

PAINTED_OVER = 0.09  # damage this strong leaves none of the grain under it
FAINTEST_DAMAGE = 0.035
FRAMED_SHARE = 0.07
CRACKED_SITTER_SHARE = 0.6
ODDS_STEP = 3
FEATURES = ((-0.5, 0), (0.5, 0), (0, 1.1))  # eyes and mouth, in eye gaps from the bridge


@dataclass(frozen=True)
class Scan:
    pixels: Array
    clean: Array  # with the scan's grain wherever the damage left that visible
    label: Array  # 0-1: where the damage can be seen
    grainless: Array  # the sound print alone


def visible_damage(contrast: Array, grain_strength: float) -> Array:
    """Faint fringes and marks lost in the grain are not labelled."""
    nearby_peak = cv2.dilate(contrast, np.ones((5, 5), np.uint8))
    threshold = np.maximum(0.12 * nearby_peak, max(FAINTEST_DAMAGE, 1.6 * grain_strength))
    return np.asarray(np.clip((contrast / threshold - 0.7) / 0.6, 0, 1), np.float32)


def noticed_losses(contrast: Array, lost: Array, has_margin: bool) -> Array:
    """A loss counts whole, also where it matches the picture, but not as white on a margin."""
    if has_margin:
        return np.asarray(lost * (cv2.blur(contrast * lost, (21, 21)) > FAINTEST_DAMAGE / 2))
    _, holes = cv2.connectedComponents((lost > 0.05).astype(np.uint8))
    totals, sizes = np.bincount(holes.ravel(), contrast.ravel()), np.bincount(holes.ravel())
    return np.asarray(lost * (totals > FAINTEST_DAMAGE * sizes).take(np.asarray(holes, int)))


def telling_places(rng: Random, sound: Print) -> list[Array]:
    """Eyes, badges and letters, which chance alone would seldom run a crack through."""
    odds = sound.keepsakes[::ODDS_STEP, ::ODDS_STEP] ** 3 + 1e-9
    places = [np.array(weighted_place(rng, odds)[::-1]) * ODDS_STEP for _ in range(4)]
    return places + [sound.face.at(*feature) for feature in FEATURES] if sound.face else places


def as_digitised(rng: Random, pixels: Array) -> Array:
    if rng.random() < 0.16:
        # A small scan, which the engine enlarges.
        size, small = len(pixels), round(len(pixels) / rng.uniform(1.3, 2.2))
        reduced = through_jpeg(resize(pixels, small, small), int(rng.integers(70, 98)))
        return resize(reduced, size, size)
    return through_jpeg(pixels, int(rng.integers(50, 97))) if rng.random() < 0.5 else pixels


def scan_of(rng: Random, sound: Print, bank: MarkBank, damage_chance: float) -> Scan:
    lid = outermost_colour(sound.picture) if sound.has_margin else None
    worn = DamagedPrint(rng, sound.picture, bank, telling_places(rng, sound), lid)
    if rng.random() < damage_chance:
        if sound.has_weather:
            worn.add_cracks_alone()
        else:
            worn.add_layers()
        if sound.face and rng.random() < CRACKED_SITTER_SHARE:
            # From the eyes to the breast, where a crack must be told from glasses or a chain.
            worn.add_cracks_through(sound.face.at(rng.normal(0, 0.5), rng.uniform(0, 3.5)))
    clean, damaged = sound.picture, worn.picture.clip(0, 1).astype(np.float32)
    if rng.random() < FRAMED_SHARE:
        clean, damaged, opening = framed_alike(rng, clean, damaged)
        worn.lost = worn.lost * opening
    if rng.random() < 0.28:
        # A soft scan or a phone's photo of the print blurs damage and picture alike.
        softness = log_uniform(rng, 0.5, 1.6)
        clean, damaged = blur(clean, softness), blur(damaged, softness)
    elif rng.random() < 0.2:
        amount = rng.uniform(0.3, 1)
        clean, damaged = sharpen(clean, amount), sharpen(damaged, amount)
    if rng.random() < 0.15:
        gain = rng.uniform(0.55, 0.9)
        lift = rng.uniform(0, 1 - gain)
        clean, damaged = lift + gain * clean, lift + gain * damaged

    grain_strength = log_uniform(rng, 0.0015, 0.028)
    is_coloured = not sound.is_monochrome and rng.random() < 0.3
    pixels = as_digitised(rng, damaged + grain(rng, len(clean), grain_strength, is_coloured))
    contrast = largest_gap(damaged.clip(0, 1), clean.clip(0, 1))
    painted_over = np.maximum(np.minimum(blur(contrast, 0.8) / PAINTED_OVER, 1), worn.lost)
    grainy = clean + (pixels - damaged) * as_rgb(1 - painted_over)
    lost = noticed_losses(contrast, worn.lost.astype(np.float32), sound.has_margin)
    label = np.maximum(visible_damage(contrast, grain_strength), lost)
    return Scan(pixels.clip(0, 1), grainy.clip(0, 1), label, clean.clip(0, 1))
