"""The reviewer's examples: simulated scans, with what DINOv2 and a detector make of them."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from heirloom.arrays import Array, luma, to_bytes, to_float
from heirloom.photos import Crop
from heirloom.shipped import ShippedDescriber, ShippedDetector
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.lookalikes import add_lookalike
from heirloom.simulate.prints import DamagedPrint, simulate_print
from heirloom.tasks.scenes import Scenes
from heirloom.tasks.task import Materials

SCENE_SIDE = 288  # on the detector's grid
CASE_SIDE = 280  # on DINOv2's
CONTENDERS = 2
EXTRA_LOOKALIKES = 0.6  # on average, since a scene has room for more than a detector's crop
DAMAGED_SHARE = 0.75
PORTRAIT_HARM = 1.5
# What calling a sound pixel damage costs: anywhere, on detail, and where the detector does too.
HARM_ANYWHERE, HARM_ON_DETAIL, HARM_ON_FALSE_ALARM = 0.03, 8, 8


@dataclass(frozen=True)
class Case:
    description: Array  # int8, rows x columns x DESCRIPTION_WIDTH
    # At half the scan's size: the cost of missing damage there, and of seeing any.
    if_missed: Array
    if_accused: Array


@dataclass(frozen=True)
class Contender:
    scanned: DamagedPrint
    false_alarms: Array
    is_sound: Array
    stakes: float

    @staticmethod
    def of(scanned: DamagedPrint, detected: Array, stakes: float) -> "Contender":
        # Pixels beside damage count neither way, since the detectors draw a mark's outline.
        is_sound = cv2.blur(scanned.label, (5, 5)) < 0.02
        return Contender(scanned, detected * is_sound, is_sound, stakes)

    def severity(self) -> float:
        return float((self.false_alarms**2).sum())


def halved(weights: Array) -> Array:
    size = (CASE_SIDE // 2, CASE_SIDE // 2)
    kept = weights[:CASE_SIDE, :CASE_SIDE].astype(np.float32)
    return cv2.resize(kept, size, interpolation=cv2.INTER_AREA).astype(np.float16)


def cost_if_missed(scanned: DamagedPrint) -> Array:
    """Thin and glaring damage weigh most."""
    thinness = (0.4 / (cv2.blur(scanned.label, (11, 11)) + 0.06)).clip(0.8, 3)
    return np.asarray(scanned.label * thinness * (0.5 + 3 * scanned.contrast))


def cost_if_accused(contender: Contender) -> Array:
    brightness = luma(contender.scanned.scan)
    detail = np.abs(brightness - cv2.blur(brightness, (11, 11)))
    harm = HARM_ANYWHERE + HARM_ON_DETAIL * detail + HARM_ON_FALSE_ALARM * contender.false_alarms
    return np.asarray(contender.stakes * contender.is_sound * harm)


class CaseMaker:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.scenes = Scenes(materials)
        self.painter = DamagePainter(materials.rng, materials.dust_outlines)
        self.describer = ShippedDescriber()
        self.detector = ShippedDetector()

    def _scene(self) -> Crop:
        crop = self.scenes.telling_crop(SCENE_SIDE)
        picture = to_float(crop.pixels)
        for _ in range(self.rng.poisson(EXTRA_LOOKALIKES)):
            picture = add_lookalike(self.rng, picture)
        return replace(crop, pixels=to_bytes(picture))

    def _contender(self) -> Contender:
        crop = self._scene()
        scanned = simulate_print(self.rng, crop, self.painter, DAMAGED_SHARE)
        stakes = PORTRAIT_HARM if crop.is_portrait else 1
        return Contender.of(scanned, self.detector.chance(scanned), stakes)

    def make(self) -> Case:
        """Describing is the slow part, so it is spent on the scan that fools the detector most."""
        contenders = [self._contender() for _ in range(CONTENDERS)]
        hardest = max(contenders, key=Contender.severity)
        return Case(
            self.describer.in_bytes(hardest.scanned.scan[:CASE_SIDE, :CASE_SIDE]),
            halved(cost_if_missed(hardest.scanned)),
            halved(cost_if_accused(hardest)),
        )
