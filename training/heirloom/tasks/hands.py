"""Marks where hands are, from DINOv2's description. Only its place tells a ring from dust."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, log_uniform, resize
from heirloom.describer import PATCH_SIDE, STEPS_PER_UNIT, description_reader
from heirloom.layers import to_batch
from heirloom.photos import Crop, Photo
from heirloom.shipped import ShippedDescriber
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.prints import simulate_print
from heirloom.tasks.hand_labels import HandBox, HandLabeller
from heirloom.tasks.task import Materials

WIDTH = 64
PATCHES_ACROSS = 16
CROP_SIDE = PATCHES_ACROSS * PATCH_SIDE
BATCH_SIZE = 16
# For each process: 400 kB each, all made before the first step.
EXAMPLE_COUNT = 4000
HAND_SHARE = 0.6
HAND_SIDES = (26, 150)  # pixels; on a smaller hand no ring shows
MOST_ZOOM = 2.2
DAMAGED_SHARE = 0.5


class HandFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.read = description_reader(WIDTH, depth=1)
        self.head = nn.Conv2d(WIDTH, 1, 1)

    def forward(self, description: Tensor) -> Tensor:
        """A logit for each patch."""
        return torch.sub(self.head(self.read(description)), 3)  # hands are rare


@dataclass(frozen=True)
class Example:
    description: Array
    # For each patch: the share of it that is surely a hand, and that is surely none.
    hand: Array
    elsewhere: Array


def label_planes(photo: Photo, boxes: list[HandBox]) -> Array:
    """Hand and elsewhere as two channels. A box's corners and a doubtful box are neither."""
    hand = np.zeros(photo.pixels.shape[:2], np.float32)
    elsewhere = np.ones_like(hand)
    for box in boxes:
        start = np.round(box.middle - box.size / 2).astype(int).tolist()
        end = np.round(box.middle + box.size / 2).astype(int).tolist()
        cv2.rectangle(elsewhere, start, end, 0, -1)
        if box.is_sure:
            cv2.ellipse(hand, (box.middle.tolist(), (0.9 * box.size).tolist(), 0), 1, -1)
    return np.dstack([hand, elsewhere])


class HandTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.painter = DamagePainter(self.rng, materials.dust_outlines)
        self.describer = ShippedDescriber()
        labeller = HandLabeller()
        self.scenes = [(photo, labeller.label(photo.pixels)) for photo in materials.photos]
        self.hands = [
            (scene, box)
            for scene in self.scenes
            for box in scene[1]
            if box.is_sure and box.size.max() * MOST_ZOOM > HAND_SIDES[0]
        ]
        self.examples = [self._example() for _ in range(EXAMPLE_COUNT)]

    def _place(self) -> tuple[Photo, list[HandBox], Array, float]:
        """A labelled photo, a point to crop around and the scale of the crop."""
        rng = self.rng
        if rng.random() < HAND_SHARE:
            (photo, boxes), box = self.hands[rng.integers(len(self.hands))]
            scale = min(log_uniform(rng, *HAND_SIDES) / box.size.max(), MOST_ZOOM)
            return photo, boxes, box.middle, scale
        photo, boxes = self.scenes[rng.integers(len(self.scenes))]
        middle = rng.uniform(0.2, 0.8, 2) * photo.pixels.shape[1::-1]
        return photo, boxes, middle, log_uniform(rng, 0.6, MOST_ZOOM)

    def _example(self) -> Example:
        rng = self.rng
        photo, boxes, middle, scale = self._place()
        angle = rng.uniform(0, 360) if rng.random() < 0.3 else rng.normal(0, 10)
        matrix: Array = cv2.getRotationMatrix2D(middle.tolist(), angle, scale)
        matrix[:, 2] += rng.uniform(0.15, 0.85, 2) * CROP_SIDE - middle
        pixels, labels = (
            cv2.warpAffine(layer, matrix, (CROP_SIDE, CROP_SIDE), borderMode=cv2.BORDER_REFLECT)
            for layer in (photo.pixels, label_planes(photo, boxes))
        )
        crop = Crop(pixels, photo.highlight)
        scan = simulate_print(rng, crop, self.painter, DAMAGED_SHARE, lookalike_chance=0).scan
        shares = resize(labels, PATCHES_ACROSS, PATCHES_ACROSS)
        return Example(self.describer.in_bytes(scan), shares[..., 0], shares[..., 1])

    def loss(self, network: nn.Module) -> Tensor:
        picks = self.rng.integers(len(self.examples), size=BATCH_SIZE)
        examples = [self.examples[index] for index in picks]
        logits = network(to_batch([example.description for example in examples]) / STEPS_PER_UNIT)
        missed = to_batch([example.hand for example in examples]) * functional.softplus(-logits)
        false = to_batch([example.elsewhere for example in examples]) * functional.softplus(logits)
        return 10 * torch.mean(missed + false)
