"""Training gives the answers that lib/imaging/engine/agrees-with-training.test.ts records."""

import hashlib
import json
import unittest
from pathlib import Path

import cv2
import numpy as np

from heirloom.decide import repainted
from heirloom.trials.views import damage_chance, patch_grid

FOLDER = Path(__file__).parents[2] / "tests" / "fixtures" / "agreed"
CASES = json.loads((FOLDER / "cases.json").read_text())


def read_plane(name):
    return cv2.imread(str(FOLDER / f"{name}.png"), cv2.IMREAD_GRAYSCALE)


def digest_of(plane):
    return hashlib.sha256(plane.tobytes()).hexdigest()


def blank(width, height):
    return np.zeros((height, width, 3), np.uint8)


class AgreementTest(unittest.TestCase):
    def assert_agreed(self, name, lines):
        self.assertEqual(lines, (FOLDER / f"{name}.txt").read_text().splitlines())

    def test_which_pixels_are_repainted(self):
        self.assert_agreed("repainted", [digest_of(repainted(read_plane("chance")))])

    def test_which_pixels_are_repainted_where_little_is_certain(self):
        chance = read_plane("chance").clip(max=240)
        chance[0, :14] = 255
        self.assert_agreed("repainted-cautiously", [digest_of(repainted(chance))])

    def test_which_pixels_are_repainted_where_the_marks_are_few(self):
        chance = np.zeros((200, 500), np.uint8)
        chance[0, :4], chance[0, 100:140], chance[0, 200:240] = 255, 210, 190
        self.assert_agreed("repainted-few", [digest_of(repainted(chance))])

    def test_how_many_patches_a_photo_is_seen_as(self):
        grids = [patch_grid(blank(*size)) for size in CASES["sizes"]]
        self.assert_agreed("grids", [f"{columns} {rows}" for columns, rows in grids])

    def test_how_the_detectors_views_become_one_chance(self):
        def stripes_on(view):
            stripes = np.arange(view[..., 0].size) % 251
            return [stripes.astype(np.uint8).reshape(*view.shape[:2], 1)]

        chance = damage_chance(blank(*CASES["detectedSize"]), stripes_on)
        self.assert_agreed("views", [digest_of(chance)])
