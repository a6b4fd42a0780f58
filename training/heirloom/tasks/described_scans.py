"""Simulated scans with DINOv2's description. Describing is slow, so they are kept on disk."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import torch

from heirloom.arrays import Array, Random, luma, resize, to_bytes, to_float
from heirloom.describer import PATCH_SIDE, STEPS_PER_UNIT, Describer
from heirloom.layers import DEVICE, HAS_BFLOAT16, to_batch
from heirloom.library import Kind
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.prints import Print, sound_print
from heirloom.simulate.scans import FEATURES, Scan, scan_of
from heirloom.tasks.task import Materials

PATCHES_ACROSS = 24
SIDES = (384, 416, 448, 496, 544, 592)  # so a patch spans 16 to 25 pixels
KIND_SHARES = {Kind.SCENE: 0.42, Kind.PORTRAIT: 0.2, Kind.OLD: 0.21, Kind.OLD_PORTRAIT: 0.17}
DAMAGED_SHARE = 0.86
SUMMARY_SIDE = 2 * PATCHES_ACROSS
PARTS = ("pixels", "summary", "description")


@dataclass(frozen=True)
class DescribedScan:
    pixels: Array  # bytes: red, green, blue, the label and how dear each pixel is
    summary: Array  # for each quarter of a patch: brightness, its square, the label and interest
    description: Array  # rows x columns x features, in bytes


def dearness_of(sound: Print) -> Array:
    """From 0 to 1. Highest on what a customer would miss most: writing, jewellery and features."""
    dearness = ((sound.keepsakes - 0.04) / 0.16).clip(0, 1).astype(np.float32)
    if sound.face:
        for feature in FEATURES:
            centre = sound.face.at(*feature).astype(int).tolist()
            cv2.circle(dearness, centre, round(sound.face.eye_gap / 5), 1, -1)
    return np.asarray(dearness)


def summary_of(scan: Scan, dearness: Array) -> Array:
    brightness = luma(scan.pixels)
    busyness = np.abs(brightness - cv2.blur(brightness, (7, 7)))
    label_edges = np.abs(scan.label - cv2.blur(scan.label, (7, 7)))
    interest = 0.004 + busyness + 0.08 * label_edges + 0.035 * scan.label + 0.15 * dearness
    planes = (brightness, brightness**2, scan.label, interest)
    return resize(np.dstack(planes), SUMMARY_SIDE, SUMMARY_SIDE)


class DescribedScans:
    """Each number always gives the same scan."""

    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.bank = MarkBank(materials.library, materials.seed)
        materials.folder.mkdir(parents=True, exist_ok=True)

    @cached_property
    def describer(self) -> Describer:
        describer = Describer()
        describer.eval().to(DEVICE, torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
        return describer

    def simulate(self, number: int) -> tuple[Scan, Array]:
        rng: Random = np.random.default_rng([*self.materials.seed, number])
        photo = self.materials.library.pick(rng, KIND_SHARES)
        sound = sound_print(rng, photo, int(rng.choice(SIDES)))
        return scan_of(rng, sound, self.bank, DAMAGED_SHARE), dearness_of(sound)

    def describe(self, pixels: Array) -> Array:
        side = PATCHES_ACROSS * PATCH_SIDE
        picture = to_batch([to_float(resize(pixels, side, side))]).to(self.describer.model.dtype)
        with torch.inference_mode():
            steps = (self.describer(picture)[0].float() * STEPS_PER_UNIT).round()
        return np.ascontiguousarray(steps.permute(1, 2, 0).cpu().numpy(), np.int8)

    def get(self, number: int) -> DescribedScan:
        paths = [self.materials.folder / f"{number}.{part}.npy" for part in PARTS]
        if not paths[-1].exists():
            scan, dearness = self.simulate(number)
            pixels = to_bytes(scan.pixels)
            labelled = np.dstack([pixels, to_bytes(scan.label), to_bytes(dearness)])
            parts = labelled, summary_of(scan, dearness), self.describe(pixels)
            for path, part in zip(paths, parts, strict=True):
                unfinished = path.with_suffix(".partial.npy")
                np.save(unfinished, part)
                unfinished.replace(path)
        return DescribedScan(*(np.load(path, mmap_mode="r") for path in paths))
