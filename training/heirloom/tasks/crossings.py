"""Damaged scans in which cracks run through small things."""

from dataclasses import replace

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, luma, to_bytes, to_float, weighted_place
from heirloom.photos import Crop, random_crop
from heirloom.shipped import ShippedDetector
from heirloom.simulate.ageing import in_harsh_light
from heirloom.simulate.crossing import CrossingPainter
from heirloom.simulate.lookalikes import add_lookalike
from heirloom.simulate.prints import DamagedPrint, simulate_print
from heirloom.tasks.keepsakes import SIDE, KeepsakeScanner
from heirloom.tasks.scenes import Scenes
from heirloom.tasks.task import Materials

KIND_SHARES = (0.4, 0.2, 0.4)  # anywhere, with keepsakes, patchwork
DISTANT_SHARE, HARSH_LIGHT_SHARE, LOOKALIKE_SHARE = 0.5, 0.3, 0.25
KEEPSAKE_CONTENDERS, PATCH_CONTENDERS = 3, 24
# The engine's marks reach as far as this chance does.
POSSIBLE = 0.15
CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def lure_of(pixels: Array) -> Array:
    """High where something small stands out, the more so if it is pale. At half the size."""
    brightness = cv2.pyrDown(luma(pixels))
    lift = to_float(brightness) - to_float(cv2.medianBlur(brightness, 13))
    return np.asarray(blur(np.maximum(lift, -0.4 * lift), 1) ** 4)


def allure(crop: Crop) -> float:
    return float(lure_of(crop.pixels).sum())


def small_things(rng: Random, pixels: Array, count: int) -> list[Array]:
    """Places that are apart from one another, as x and y."""
    odds, places = lure_of(pixels), []
    for _ in range(count):
        row, column = weighted_place(rng, odds + 1e-12)
        cv2.circle(odds, (column, row), 16, 0, -1)
        places.append(2 * np.array([column, row]))
    return places


def is_clear(scanned: DamagedPrint) -> Array:
    """Pixels beside damage count neither way, since the engine grows its marks."""
    return np.asarray(cv2.dilate(scanned.label, CROSS) < 0.3)


def two_by_two(parts: list[Array]) -> Array:
    return np.vstack([np.hstack(parts[:2]), np.hstack(parts[2:])])


class CrossingScanner:
    def __init__(self, materials: Materials) -> None:
        self.materials, self.rng = materials, materials.rng
        self.scenes, self.keepsakes = Scenes(materials), KeepsakeScanner(materials)
        self.painter = CrossingPainter(materials.rng, materials.dust_outlines)
        self.detector = ShippedDetector()

    def scene(self, side: int) -> Crop:
        rng = self.rng
        if rng.random() < DISTANT_SHARE:
            # From afar, collars, hands and flowers are hardly wider than a crack.
            crop = random_crop(rng, self.materials.any_photo(), side, zoom=(1.5, 5))
        else:
            crop = self.scenes.telling_crop(side)
        picture = to_float(crop.pixels)
        if rng.random() < HARSH_LIGHT_SHARE:
            picture = in_harsh_light(rng, picture)
        if rng.random() < LOOKALIKE_SHARE:
            picture = add_lookalike(rng, picture)
        return replace(crop, pixels=to_bytes(picture))

    def cracked_at(self, crop: Crop, targets: list[Array]) -> DamagedPrint:
        self.painter.targets = targets
        return simulate_print(self.rng, crop, self.painter, damage_chance=1, lookalike_chance=0)

    def cracked(self, crop: Crop, most_cracks: int) -> DamagedPrint:
        count = int(self.rng.integers(most_cracks)) + 1
        return self.cracked_at(crop, small_things(self.rng, crop.pixels, count))

    def _swallowed(self, scanned: DamagedPrint) -> float:
        """How bold the boldest detail is that a mask would take along with the damage."""
        brightness = luma(scanned.clean)
        detail = np.abs(brightness - cv2.blur(brightness, (15, 15)))
        taken = (self.detector.chance(scanned) - POSSIBLE).clip(0)
        is_near = cv2.blur(scanned.label, (21, 21)) > 0.02
        return float(blur(detail * taken * is_near * is_clear(scanned), 3).max())

    def cracked_anywhere(self, crop: Crop) -> DamagedPrint:
        """Aimed at nothing. Without these, all odd damage would pass for a thing."""
        count = self.rng.integers(2, 6)
        return self.cracked_at(crop, list(self.rng.uniform(0, len(crop.pixels), (count, 2))))

    def _anywhere(self) -> DamagedPrint:
        photo = self.materials.any_photo()
        return self.cracked_anywhere(random_crop(self.rng, photo, SIDE, zoom=(0.5, 2.5)))

    def _with_keepsakes(self) -> DamagedPrint:
        contenders = (
            self.cracked(self.keepsakes.scene()[0], 5) for _ in range(KEEPSAKE_CONTENDERS)
        )
        return max(contenders, key=self._swallowed)

    def _patchwork(self) -> DamagedPrint:
        """Few cracks draw the detector into a thing, so small scans are tried and four are kept."""
        scenes = sorted((self.scene(SIDE // 2) for _ in range(2 * PATCH_CONTENDERS)), key=allure)
        contenders = [self.cracked(crop, 2) for crop in scenes[PATCH_CONTENDERS:]]
        hardest = sorted(contenders, key=self._swallowed)[-4:]
        return DamagedPrint(
            clean=two_by_two([patch.clean for patch in hardest]),
            scan=two_by_two([patch.scan for patch in hardest]),
            label=two_by_two([patch.label for patch in hardest]),
            contrast=two_by_two([patch.contrast for patch in hardest]),
            highlight=float(np.mean([patch.highlight for patch in hardest])),
        )

    def scan(self) -> DamagedPrint:
        kinds = (self._anywhere, self._with_keepsakes, self._patchwork)
        return kinds[int(self.rng.choice(len(kinds), p=KIND_SHARES))]()
