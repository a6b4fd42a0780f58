"""The face mender's examples: a damaged face, the engine's mask and fill, and the truth."""

import cv2
import numpy as np

from heirloom.arrays import Array, blur, log_uniform, luma, resize, to_bytes, to_float
from heirloom.shipped import ShippedDetector, ShippedFiller
from heirloom.simulate.damage import DamagePainter, OneCrackPainter
from heirloom.simulate.prints import DamagedPrint, simulate_print
from heirloom.tasks.face_crops import FaceCrops
from heirloom.tasks.holes import OVERRUN, grown
from heirloom.tasks.task import Materials

# The sides at which a face is damaged and filled, on the filler's grid, and the side it is kept at.
SCAN_SIDES = (64, 96, 96, 128, 128, 160, 160, 192, 224)
EXAMPLE_SIDE = 168
# Real cracks have a halo, so their masks are wider than those of simulated ones.
WIDENED_SHARE = 0.4
FALSE_ALARM_SHARE = 0.15
CONTENDERS = 3
# Most real faces have one crack and a sound other side, which is when that side can be trusted.
ONE_CRACK_SHARE = 0.55


def feature_mask(pixels: Array) -> Array:
    """The darkest details in the middle of the crop: mostly eyes, brows, nostrils and lips."""
    side, brightness = len(pixels), to_float(luma(pixels))
    darkness = blur(brightness, side / 14) - blur(brightness, side / 80)
    middle = np.zeros_like(darkness)
    cv2.circle(middle, (side // 2, side // 2), round(side * 0.34), 1, -1)
    return np.asarray(darkness * middle >= np.percentile(darkness * middle, 96))


class FaceExampleMaker:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.crops = FaceCrops(materials.rng, materials.photos)
        self.painter = DamagePainter(materials.rng, materials.dust_outlines)
        self.one_crack = OneCrackPainter(materials.rng, materials.dust_outlines)
        self.detector, self.filler = ShippedDetector(), ShippedFiller()

    def _damaged_face(self) -> DamagedPrint:
        """The filler does well enough on bare skin, so damage that hits a feature is preferred."""
        crop = self.crops.crop(int(self.rng.choice(SCAN_SIDES)))
        features = feature_mask(crop.pixels)
        painter = self.one_crack if self.rng.random() < ONE_CRACK_SHARE else self.painter
        painter.aim_at([features])
        contenders = [
            simulate_print(self.rng, crop, painter, damage_chance=1, lookalike_chance=0)
            for _ in range(self.rng.integers(CONTENDERS) + 1)
        ]
        return max(contenders, key=lambda item: float(item.label[features].mean()))

    def _mask(self, item: DamagedPrint) -> Array:
        rng = self.rng
        is_damage = item.label > rng.uniform(0.2, 0.9)
        is_near = cv2.dilate(is_damage.astype(np.uint8), OVERRUN) > 0
        mask = is_damage | (is_near & (self.detector.chance(item) > log_uniform(rng, 0.06, 0.4)))
        if rng.random() < FALSE_ALARM_SHARE:
            mask |= self.painter.any_coverage(len(mask)) > 0.4
        mask = grown(rng, mask)
        return grown(rng, mask) if rng.random() < WIDENED_SHARE else mask

    def make(self) -> Array:
        """Bytes in four channels: the scan's brightness, the fill's, the mask and the truth."""
        item = self._damaged_face()
        mask = self._mask(item)
        filled = self.filler.fill(item.scan, mask)
        planes = np.dstack([luma(item.scan), luma(filled), mask, luma(item.clean)])
        return to_bytes(resize(planes, EXAMPLE_SIDE, EXAMPLE_SIDE))
