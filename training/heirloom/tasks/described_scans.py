"""Simulated scans with DINOv2's description."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from torch import Tensor
from torch.nn import functional

from heirloom.arrays import Array, Random, luma, resize, to_bytes, to_float
from heirloom.library import Kind
from heirloom.runners import file_runner
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.occasions import draw_occasion
from heirloom.simulate.prints import Print, sound_print
from heirloom.simulate.scans import FEATURES, Scan, scan_of
from heirloom.tasks.described import describe, description_input, kept
from heirloom.tasks.task import Materials

PATCHES_ACROSS = 24
WINDOW_PATCHES = 11
SIDES = (384, 416, 448, 496, 544, 592)  # so a patch spans 16 to 25 pixels
KIND_SHARES = {Kind.SCENE: 0.3, Kind.PORTRAIT: 0.35, Kind.OLD: 0.17, Kind.OLD_PORTRAIT: 0.18}
DAMAGED_SHARE = 0.78
INTEREST_OF_MISTAKES = 6
SUMMARY_SIDE = 2 * PATCHES_ACROSS
PARTS = ("pixels", "summary", "description")


@dataclass(frozen=True)
class DescribedScan:
    pixels: Array  # bytes: red, green, blue, the label and how dear each pixel is
    summary: Array  # for each quarter of a patch: brightness, its square, the label and interest
    description: Array  # rows x columns x features, in bytes


class Window(NamedTuple):
    """The patches around a crop."""

    row: int
    column: int
    description: Array
    places: Array  # of the crop's eighths within the window, from -1 to 1


def window_over(scan: DescribedScan, top: int, left: int, side: int) -> Window:
    patch = len(scan.pixels) / PATCHES_ACROSS
    first = (np.array([top, left]) + side / 2) / patch - WINDOW_PATCHES / 2
    row, column = first.round().clip(0, PATCHES_ACROSS - WINDOW_PATCHES).astype(int)
    description = scan.description[row : row + WINDOW_PATCHES, column : column + WINDOW_PATCHES]
    eighths = np.arange(4, side, 8)
    across, down = (left + eighths) / patch - column, (top + eighths) / patch - row
    places = np.dstack(np.meshgrid(across, down)) * 2 / WINDOW_PATCHES - 1
    return Window(row, column, description, places)


def context_at(windows: Tensor, places: Tensor) -> Tensor:
    return functional.grid_sample(
        windows, places.permute(0, 2, 3, 1), padding_mode="border", align_corners=False
    )


def dearness_of(sound: Print) -> Array:
    """From 0 to 1. Highest on what a customer would miss most: writing, jewellery and features."""
    dearness = ((sound.keepsakes - 0.04) / 0.16).clip(0, 1).astype(np.float32)
    if sound.face:
        for feature in FEATURES:
            centre = sound.face.at(*feature).astype(int).tolist()
            cv2.circle(dearness, centre, round(sound.face.eye_gap / 5), 1, -1)
    return np.asarray(dearness)


def summary_of(scan: Scan, dearness: Array, mistakes: Array) -> Array:
    brightness = luma(scan.pixels)
    busyness = np.abs(brightness - cv2.blur(brightness, (7, 7)))
    label_edges = np.abs(scan.label - cv2.blur(scan.label, (7, 7)))
    interest = 0.004 + busyness + 0.08 * label_edges + 0.035 * scan.label + 0.15 * dearness
    interest = interest + INTEREST_OF_MISTAKES * mistakes
    planes = (brightness, brightness**2, scan.label, interest)
    return resize(np.dstack(planes), SUMMARY_SIDE, SUMMARY_SIDE)


class DescribedScans:
    """Each number always gives the same scan."""

    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.bank = MarkBank(materials.library, materials.seed)
        self.predecessor = materials.predecessor and file_runner(materials.predecessor)

    def simulate(self, number: int) -> tuple[Scan, Print]:
        rng: Random = np.random.default_rng([*self.materials.seed, number])
        library = self.materials.library
        occasion = draw_occasion(np.random.default_rng([*self.materials.seed, number, 1]))
        if occasion:
            sound = occasion(rng, library, int(rng.choice(SIDES)))
        else:
            sound = sound_print(rng, library.pick(rng, KIND_SHARES), int(rng.choice(SIDES)))
        return scan_of(rng, sound, self.bank, DAMAGED_SHARE), sound

    def _mistakes(self, scan: Scan, description: Array) -> Array:
        """Where the last detector was wrong. Crops are drawn there.

        Its false alarms alone would teach it to find less, and not to tell things apart.
        """
        if not self.predecessor:
            return np.zeros_like(scan.label)
        inputs = {
            "pixels": to_bytes(scan.pixels),
            "description": description_input(description),
            "known": np.ones(1, np.float32),
        }
        (chance,) = self.predecessor(inputs)
        found, window = to_float(chance[..., 0]), np.ones((7, 7), np.uint8)
        false_alarms = found * (cv2.dilate(scan.label, window) == 0)
        misses = scan.label * (1 - cv2.dilate(found, window))
        return np.asarray(false_alarms**2 + misses**2)

    def _make(self, number: int) -> list[Array]:
        scan, sound = self.simulate(number)
        pixels, dearness = to_bytes(scan.pixels), dearness_of(sound)
        labelled = np.dstack([pixels, to_bytes(scan.label), to_bytes(dearness)])
        description = describe(pixels, PATCHES_ACROSS, PATCHES_ACROSS)
        summary = summary_of(scan, dearness, self._mistakes(scan, description))
        return [labelled, summary, description]

    def get(self, number: int) -> DescribedScan:
        stem = self.materials.folder / str(number)
        return DescribedScan(*kept(stem, PARTS, lambda: self._make(number)))
