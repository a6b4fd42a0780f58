"""The real mottle of old portraits' backdrops, which no drawn wear quite resembles. In bytes."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, luma, resize, to_float
from heirloom.library import Kind, Library
from heirloom.simulate.things.worn import Face

# In eye gaps from the bridge: hair reaches this far aside, and the shoulders this far down.
BESIDE_HEAD, ABOVE_SHOULDERS = 2.1, 1.6
CORNER_SHARE = 0.26  # of a portrait's shorter side
# A corner with a bolder step than this shows a frame, a curtain or the sitter.
BOLDEST_STEP = 0.09
TRIES = 12


def without_mottle(brightness: Array) -> Array:
    """An old photo's own mottle would be learnt as picture."""
    denoised = cv2.fastNlMeansDenoising(brightness, h=5, templateWindowSize=5, searchWindowSize=15)
    return cv2.bilateralFilter(denoised, 13, 7, 5)


def as_painted_afresh(brightness: Array) -> Array:
    """Only bold edges are left."""
    small = cv2.pyrDown(brightness)
    for _ in range(3):
        small = cv2.bilateralFilter(small, 15, 11, 6)
    smooth = to_float(resize(small, *brightness.shape[::-1]))
    departure = to_float(brightness) - smooth
    is_bold = blur((np.abs(departure) > 0.07).astype(np.float32), 1.5)
    return np.asarray(255 * (smooth + departure * (3 * is_bold).clip(0, 1)))


def beside_sitter(face: Face, size: int) -> Array:
    """From 0 to 1."""
    across, down = (np.arange(size) - face.bridge[:, None]) / face.eye_gap
    clear = np.minimum(np.abs(across)[None] - BESIDE_HEAD, ABOVE_SHOULDERS - down[:, None])
    return np.asarray((3 * clear).clip(0, 1), np.float32)


def lifted_mottle(rng: Random, library: Library, side: int) -> Array | None:
    """Upper corners of old portraits, side by side. None if no plain ones turn up."""
    portraits, corners = library.of(Kind.OLD_PORTRAIT), []
    for _ in range(TRIES if portraits else 0):
        pixels = portraits[rng.integers(len(portraits))].pixels[:, :: rng.choice([-1, 1])]
        span = round(CORNER_SHARE * min(pixels.shape[:2]))
        inset = span // 6
        corner = luma(np.ascontiguousarray(pixels[inset : inset + span, inset : inset + span]))
        brightness = to_float(resize(corner, side // 2, side // 2))
        mottle = brightness - blur(brightness, 14)
        if np.abs(blur(mottle, 2.5)).max() < BOLDEST_STEP and mottle.std() > 0.004:
            corners.append(mottle / mottle.std())
        if len(corners) == 2:
            top = np.hstack([corners[0], corners[0][:, ::-1]])
            bottom = np.hstack([corners[1], corners[1][:, ::-1]])
            return np.asarray(np.vstack([top, bottom]), np.float32)
    return None
