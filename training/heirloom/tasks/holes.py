"""The filler's examples: a damaged scan, the map that would be laid on it, and the truth."""

from dataclasses import replace

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    log_uniform,
    paint,
    ragged_noise,
    resize,
    smooth_noise,
)
from heirloom.library import Kind, Library
from heirloom.simulate.ageing import grain
from heirloom.simulate.bank import MarkBank, placed
from heirloom.simulate.prints import sound_print
from heirloom.simulate.scans import Scan, scan_of
from heirloom.simulate.shapes import envelope, top_share
from heirloom.simulate.things.worn import Face
from heirloom.tasks.mirrors import mirror_plane

KIND_SHARES = {Kind.SCENE: 0.4, Kind.PORTRAIT: 0.42, Kind.OLD: 0.18}
# The engine fills wide holes on a small copy, and fine ones at up to twice the size it judged.
SMALLEST_SIDE, LARGEST_SIDE = 130, 400
FINE_SCAN_SHARE = 0.1
BRUSHED_SHARE = 0.22
DECAYED_SHARE = 0.22
BRUSH_CERTAINTY = 0.5  # a little above that in lib/imaging/engine/fill/mend-strokes.ts
LEAST_CERTAINTY = 0.1


def grown(mask: Array, reach: int) -> Array:
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach + 1,) * 2)
    return cv2.dilate(mask.astype(np.float32), disc)


def detected(rng: Random, scan: Scan, bank: MarkBank) -> Array:
    """A stand-in for the detector's map: unsure in places, and with false alarms."""
    size = len(scan.label)
    chance = blur(scan.label, rng.uniform(0.5, 1.2)) * 1.15
    chance *= (rng.uniform(0.8, 1.3) + 0.2 * smooth_noise(rng, size, 30)).clip(0.4, 1)
    if rng.random() < 0.4:
        mark = bank.line(rng) if rng.random() < 0.6 else bank.debris(rng)
        alarm = blur(placed(rng, mark, size, rng.uniform(0.8, 2), rng.uniform(0, size, 2)), 0.8)
        chance = np.maximum(chance, alarm * rng.uniform(0.3, 1))
    if rng.random() < 0.25:
        alarm = top_share(ragged_noise(rng, size, rng.uniform(10, 50), 0.5), 0.03, 1)
        chance = np.maximum(chance, alarm * rng.uniform(0.25, 0.7))
    mask = grown(chance > rng.uniform(0.12, 0.4), 1 if rng.random() < 0.8 else 2)
    return np.asarray(mask * chance.clip(LEAST_CERTAINTY, 1))


def brushed(rng: Random, scan: Scan) -> Array:
    """A customer's stroke covers the damage and much that is sound beside it."""
    return np.asarray(BRUSH_CERTAINTY * grown(scan.label > 0.5, int(rng.integers(2, 9))))


def with_lost_feature(rng: Random, scan: Scan, face: Face) -> Scan:
    """Chance seldom takes away a whole eye, or half of a mouth."""
    size, side = len(scan.label), rng.choice([-1, 1])
    centre = face.at(0.5 * side, 0) if rng.random() < 0.7 else face.at(0.3 * side, 1)
    centre = centre + rng.normal(0, 0.1 * face.eye_gap, 2)
    steps = np.arange(size, dtype=np.float32)
    distance = np.hypot(steps - centre[0], steps[:, None] - centre[1]) / face.eye_gap
    distance = distance + 0.07 * ragged_noise(rng, size, face.eye_gap / 2, 0.55)
    lost = (distance < log_uniform(rng, 0.08, 0.4)).astype(np.float32)
    paper = np.full(3, rng.uniform(0.6, 1), np.float32)
    pixels = np.where(lost[..., None] > 0, paper, scan.pixels)
    return replace(scan, pixels=pixels, label=np.maximum(scan.label, lost))


def with_decay(rng: Random, scan: Scan) -> Scan:
    """Rotten emulsion is as busy as foliage. Without it, whatever is busy would be kept."""
    size = len(scan.label)
    field = ragged_noise(rng, size, log_uniform(rng, 20, 110), 0.55) + envelope(rng, size)
    patch = top_share(field, log_uniform(rng, 0.03, 0.22), log_uniform(rng, 0.1, 1))
    crumbs = ragged_noise(rng, size, log_uniform(rng, 2, 14), rng.uniform(0.7, 1.2))
    crumbs = np.tanh(crumbs * log_uniform(rng, 0.4, 2)) * log_uniform(rng, 0.06, 0.45)
    tint = scan.clean.mean((0, 1)) - scan.clean.mean()
    ground = scan.clean + rng.uniform(0.3, 1) * (tint + rng.uniform(0.1, 0.8) - scan.clean)
    decayed = (ground + as_rgb(crumbs)).clip(0, 1).astype(np.float32)
    label = np.maximum(scan.label, (3 * patch).clip(0, 1))
    return replace(scan, pixels=paint(scan.pixels.astype(np.float32), decayed, patch), label=label)


def make_holes(rng: Random, library: Library, bank: MarkBank) -> tuple[Array, Face | None]:
    """Eight planes: the scan, its map, its faces' other sides and the truth."""
    size = round(rng.uniform(SMALLEST_SIDE, LARGEST_SIDE))
    sound = sound_print(rng, library.pick(rng, KIND_SHARES), size)
    scan, face = scan_of(rng, sound, bank, damage_chance=1), sound.face
    scan = with_decay(rng, scan) if rng.random() < DECAYED_SHARE else scan
    found = face if rng.random() < 0.85 else None
    scan = with_lost_feature(rng, scan, found) if found and rng.random() < 0.6 else scan
    damage = brushed(rng, scan) if rng.random() < BRUSHED_SHARE else detected(rng, scan, bank)
    mirrored = mirror_plane(rng, scan, damage, found) if found else np.zeros_like(damage)
    planes = np.dstack([scan.pixels, damage, mirrored, scan.clean]).astype(np.float32)
    if face or rng.random() > FINE_SCAN_SHARE:
        return planes, face
    return as_fine_scan(rng, planes), None


def as_fine_scan(rng: Random, planes: Array) -> Array:
    side = round(len(planes) * rng.uniform(1.4, 2))
    scan, clean = resize(planes[..., :3], side, side), resize(planes[..., 5:], side, side)
    damage = cv2.resize(planes[..., 3], (side, side))
    damage[damage < LEAST_CERTAINTY / 2] = 0
    noise = grain(rng, side, log_uniform(rng, 0.002, 0.02))
    return np.dstack([scan + noise, damage, np.zeros_like(damage), clean + noise])
