"""The clean training photos, and random crops of them."""

from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, luma, resize

SUFFIXES = {".jpg", ".jpeg", ".png", ".webp"}
PORTRAIT_FOLDER_WORDS = ("headshot", "portrait")
THUMBNAIL_SIDE = 128


@dataclass(frozen=True)
class Photo:
    pixels: Array  # uint8
    is_portrait: bool
    highlight: float


@dataclass(frozen=True)
class Crop:
    pixels: Array  # uint8
    highlight: float  # of the whole photo
    is_portrait: bool = False
    is_aged: bool = False  # it has a print's tones already


def highlight_level(pixels: Array) -> float:
    """How bright the picture's own highlights are; bare paper is often brighter.

    The engine measures the same in lib/imaging/engine/repair/highlight-level.ts.
    """
    thumbnail = luma(resize(pixels, THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    return float(np.percentile(cv2.medianBlur(thumbnail, 5), 99)) / 255


def read_rgb(path: Path) -> Array:
    pixels = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
    if pixels is None:
        raise ValueError(f"{path} is not a readable picture")
    return pixels


def load_photos(folder: Path) -> list[Photo]:
    photos = []
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() in SUFFIXES:
            pixels = read_rgb(path)
            is_portrait = any(word in path.parent.name for word in PORTRAIT_FOLDER_WORDS)
            photos.append(Photo(pixels, is_portrait, highlight_level(pixels)))
    if not photos:
        raise ValueError(f"{folder} holds no photos")
    return photos


def turn_randomly(rng: Random, pixels: Array) -> Array:
    """Mostly upright, as scans are."""
    if rng.random() < 0.5:
        pixels = cv2.flip(pixels, 1)
    if rng.random() < 0.2:
        pixels = np.rot90(pixels, int(rng.integers(1, 4)))
    return np.ascontiguousarray(pixels)


def random_crop(rng: Random, photo: Photo, size: int, zoom: tuple[float, float]) -> Crop:
    """A `size` pixel square; `zoom` bounds the source pixels per crop pixel."""
    height, width = photo.pixels.shape[:2]
    span = min(round(size * log_uniform(rng, *zoom)), height, width)
    if photo.is_portrait and rng.random() < 0.7:
        # Eyes, teeth and glasses are what a repair must never touch.
        left = int(np.clip(rng.normal(0.5, 0.08) * width - span / 2, 0, width - span))
        top = int(np.clip(rng.normal(0.4, 0.12) * height - span / 2, 0, height - span))
    else:
        left = int(rng.integers(width - span + 1))
        top = int(rng.integers(height - span + 1))
    pixels = photo.pixels[top : top + span, left : left + span]
    if span > size and rng.random() < 0.4:
        # Sharper than area averaging, like a photo reduced with Lanczos.
        pixels = cv2.resize(pixels, (size, size), interpolation=cv2.INTER_LINEAR)
    else:
        pixels = resize(pixels, size, size)
    return Crop(turn_randomly(rng, pixels), photo.highlight, photo.is_portrait)


def skewed_crop(rng: Random, crop: Crop) -> Crop:
    """Turned, stretched and recoloured, a crop is new even when the photo is well known."""
    size = len(crop.pixels)
    angle = rng.uniform(0, 2 * np.pi) if rng.random() < 0.5 else rng.normal(0, 0.15)
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    stretch = np.diag([log_uniform(rng, 0.75, 1.3), log_uniform(rng, 0.75, 1.3)])
    linear = turn @ (stretch + rng.normal(0, 0.08, (2, 2)))
    shift = size / 2 - linear @ np.full(2, size / 2)
    pixels = cv2.warpAffine(
        crop.pixels,
        np.column_stack([linear, shift]),
        (size, size),
        flags=cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REFLECT,
    )
    if rng.random() < 0.3:
        pixels = cv2.transform(pixels, np.eye(3)[rng.permutation(3)])
    return replace(crop, pixels=pixels)


def with_inset(rng: Random, crop: Crop, inset: Crop) -> Crop:
    """A smaller picture laid on top brings finer detail and surroundings never seen before."""
    pixels, side = crop.pixels.copy(), len(inset.pixels)
    top, left = rng.integers(len(pixels) - side + 1, size=2)
    pixels[top : top + side, left : left + side] = inset.pixels
    return Crop(pixels, max(crop.highlight, inset.highlight))
