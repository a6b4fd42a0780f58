"""Damaged scans with writing, ornaments and rigging drawn in, and where those lie."""

from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from heirloom.arrays import Array, blur, largest_gap, to_bytes, to_float
from heirloom.photos import Crop
from heirloom.shipped import ShippedDetector
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.lookalikes import OVERSAMPLE, Drawing, add_thing
from heirloom.simulate.prints import DamagedPrint, simulate_print
from heirloom.simulate.things import captions, dress, metal, ropes, scenery, worn, writing
from heirloom.tasks.scenes import Scenes
from heirloom.tasks.sitters import Sitters, eye_features
from heirloom.tasks.task import Materials

SIDE = 224  # on DINOv2's grid
SITTER_SHARE = 0.28
SOFT_SHARE = 0.35  # of photos: ink is often crisper than the picture under it
# How often a thing is light, on a dark picture and on a light one.
LIGHT_ON_DARK, LIGHT_ON_LIGHT = 0.9, 0.45
# Bold things are the ones taken for damage, so they are drawn up to this much bolder.
MOST_BOLDNESS = 1.9
FAINTEST_THING = 0.05
# The detectors draw a mark a little wide, so a thing is labelled with this much around it.
RIM = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


@dataclass(frozen=True)
class Family:
    share: float
    drawings: tuple[Drawing, ...]


WRITING = Family(0.6, (*[captions.caption] * 6, writing.signature, writing.lettering))
ORNAMENTS = Family(
    0.75,
    (
        *[dress.locket] * 4,
        *[dress.necklace, dress.badges, dress.gems, metal.stars] * 2,
        dress.beads,
        dress.braid,
        dress.lace,
        dress.piping,
        dress.eyelets,
        metal.glasses,
        metal.bands,
        dress.ruffle,
        dress.buttons,
        *[scenery.flowers] * 2,
    ),
)
# Apart from the ornaments, since only ropes are easily confused with cracks.
RIGGING = Family(0.16, (ropes.rigging, ropes.moorings, ropes.moorings))
FAMILIES = (WRITING, ORNAMENTS, RIGGING)


@dataclass(frozen=True)
class KeepsakeScan:
    scanned: DamagedPrint
    things: Array  # a mask for each family, damaged or not
    detected: Array  # the detector's chance


def with_rims(things: list[Array]) -> list[Array]:
    return [cv2.dilate(thing, RIM) for thing in things]


class KeepsakeScanner:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.scenes = Scenes(materials)
        self.sitters = Sitters(materials.rng, materials.photos)
        self.painter = DamagePainter(materials.rng, materials.dust_outlines)
        self.detector = ShippedDetector()

    def _add(self, family: Family, picture: Array) -> tuple[Array, Array]:
        if self.rng.random() > family.share:
            return picture, np.zeros(picture.shape[:2], np.uint8)
        draw = family.drawings[self.rng.integers(len(family.drawings))]
        return self._draw(draw, picture, LIGHT_ON_DARK if picture.mean() < 0.55 else LIGHT_ON_LIGHT)

    def _draw(self, draw: Drawing, picture: Array, light_chance: float) -> tuple[Array, Array]:
        """Returns the new picture, and a mask of where the thing can be seen."""
        changed, coverage = add_thing(self.rng, picture, draw, light_chance)
        changed = (picture + (changed - picture) * self.rng.uniform(1, MOST_BOLDNESS)).clip(0, 1)
        is_visible = (coverage > 0.2) & (largest_gap(changed, picture) > FAINTEST_THING)
        return changed, is_visible.astype(np.uint8)

    def _still_life(self) -> tuple[Crop, list[Array]]:
        crop = self.scenes.telling_crop(SIDE)
        picture = to_float(crop.pixels)
        if self.rng.random() < SOFT_SHARE:
            picture = blur(picture, self.rng.uniform(0.7, 2.5))
        things = []
        for family in FAMILIES:
            picture, thing = self._add(family, picture)
            things.append(thing)
        return replace(crop, pixels=to_bytes(picture)), things

    def _portrait(self) -> tuple[Crop, list[Array]]:
        crop, face = self.sitters.in_front_of(self.scenes.telling_crop(SIDE))
        picture = to_float(crop.pixels)
        features = eye_features(picture, face)
        outfit = partial(worn.outfit, face=face.scaled(OVERSAMPLE))
        picture, ornaments = self._draw(outfit, picture, LIGHT_ON_DARK)
        things = [
            ornaments | features if family is ORNAMENTS else np.zeros_like(features)
            for family in FAMILIES
        ]
        return replace(crop, pixels=to_bytes(picture)), things

    def scene(self, sitter_share: float = SITTER_SHARE) -> tuple[Crop, list[Array]]:
        """An undamaged picture, and a mask for each family."""
        is_portrait = self.sitters.found and self.rng.random() < sitter_share
        return self._portrait() if is_portrait else self._still_life()

    def scan(self, damage_chance: float) -> KeepsakeScan:
        crop, things = self.scene()
        self.painter.aim_at(things)
        scanned = simulate_print(self.rng, crop, self.painter, damage_chance, lookalike_chance=0)
        return KeepsakeScan(
            scanned, np.dstack(with_rims(things)) > 0, self.detector.chance(scanned)
        )
