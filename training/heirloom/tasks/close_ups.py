"""The inspector's examples: enlarged places where a repair would be both bold and doubtful."""

from dataclasses import dataclass

import numpy as np

from heirloom.arrays import Array, blur, luma, resize, weighted_place
from heirloom.shipped import ShippedDescriber, ShippedDetector
from heirloom.simulate.prints import DamagedPrint
from heirloom.tasks.cases import Case, Contender, cost_if_accused, cost_if_missed
from heirloom.tasks.crossings import POSSIBLE, is_clear
from heirloom.tasks.mixed_scans import MixedScanner, Scene
from heirloom.tasks.task import Materials

# The engine cuts and enlarges the same in lib/imaging/engine/repair/close-look.ts.
WINDOW_SIDE, VIEW_SIDE = 76, 224
# Real damage is often wider and softer than the simulator's, as it is in a narrower window.
NARROWED_SHARE, NARROWEST_WINDOW = 0.35, 38
# How far from the middle of its window a place may lie, as a share of the side.
OFF_CENTRE = 0.22
# In a small copy of a print, a badge is hardly wider than a crack.
REDUCED_SHARE, REDUCED_SIDE = 0.35, 160
CONTENDERS = 3
SURROUNDINGS = 4


@dataclass(frozen=True)
class Scan:
    contender: Contender
    # The risk of repairing each place, from sound pixels and from damaged ones.
    sound_risk: Array
    damaged_risk: Array


def reduced(scanned: DamagedPrint) -> DamagedPrint:
    planes = (scanned.clean, scanned.scan, scanned.label, scanned.contrast)
    clean, scan, label, contrast = (resize(plane, REDUCED_SIDE, REDUCED_SIDE) for plane in planes)
    return DamagedPrint(clean, scan, label, contrast, scanned.highlight)


class CloseUpMaker:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.scanner = MixedScanner(materials)
        self.detector, self.describer = ShippedDetector(), ShippedDescriber()

    def _scan(self, scene: Scene) -> Scan:
        scanned = self.scanner.scan(*scene)
        if self.rng.random() < REDUCED_SHARE:
            scanned = reduced(scanned)
        detected, is_sound = self.detector.chance(scanned), is_clear(scanned)
        brightness = luma(scanned.scan)
        change = np.square(brightness - blur(brightness, SURROUNDINGS)) * (detected > POSSIBLE)
        return Scan(
            Contender(scanned, detected * is_sound, is_sound, stakes=1),
            sound_risk=blur(change * detected * is_sound, 3),
            damaged_risk=blur(change * (1.2 - detected) * scanned.label, 3),
        )

    def _close_up(self, contender: Contender, risk: Array) -> Case:
        place = np.array(weighted_place(self.rng, np.square(risk) + 1e-14))
        is_narrowed = self.rng.random() < NARROWED_SHARE
        span = self.rng.integers(NARROWEST_WINDOW, WINDOW_SIDE) if is_narrowed else WINDOW_SIDE
        corner = place - span * (0.5 + self.rng.uniform(-OFF_CENTRE, OFF_CENTRE, 2))
        top, left = corner.clip(0, len(risk) - span).astype(int)

        def enlarged(plane: Array, side: int) -> Array:
            window = plane[top : top + span, left : left + span]
            return resize(window.astype(np.float32), side, side).clip(0)

        scanned = contender.scanned
        return Case(
            self.describer.in_bytes(enlarged(scanned.scan, VIEW_SIDE)),
            enlarged(cost_if_missed(scanned), VIEW_SIDE // 2).astype(np.float16),
            enlarged(cost_if_accused(contender), VIEW_SIDE // 2).astype(np.float16),
        )

    def make_pair(self) -> tuple[Case, Case]:
        """A thing that the detector takes for damage, and damage of which it is unsure."""
        scans = [self._scan(scene) for scene in self.scanner.scenes_of_one_kind(CONTENDERS)]
        fooling = max(scans, key=lambda scan: float(scan.sound_risk.max()))
        puzzling = max(scans, key=lambda scan: float(scan.damaged_risk.max()))
        return (
            self._close_up(fooling.contender, fooling.sound_risk),
            self._close_up(puzzling.contender, puzzling.damaged_risk),
        )
