"""Teaches the colourist what is skin, hair and clothes, on the photos that parts.tsv labels."""

from pathlib import Path

import cv2
import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, log_uniform, luma, resize, to_bytes, to_float
from heirloom.describer import PATCH_SIDE
from heirloom.listing import read_rows
from heirloom.simulate.ageing import grain
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.simulate.prints import aged
from heirloom.simulate.things.held import with_held_thing
from heirloom.tasks.colourist import PIXELS_PER_PATCH
from heirloom.tasks.described import describe, in_deviations, kept
from heirloom.tasks.parts import Part
from heirloom.tasks.task import Materials

# In the order of `Part`. Any other letter is a patch without a label.
LETTERS = ".shc"
UNLABELLED = -1
PATCHES = 20
VIEWS_PER_PHOTO = 8
HOLDING_SHARE = 0.4
# So few photos would be learnt by heart.
WEIGHT_COST = 0.005


def read_labels() -> dict[str, Array]:
    """Each photo's grid of parts, by its name in data.tsv."""
    return {
        row["file"]: np.array(
            [[LETTERS.find(letter) for letter in line] for line in row["rows"].split("/")]
        )
        for row in read_rows(Path(__file__).with_name("parts.tsv"))
    }


class PartExamples:
    def __init__(self, materials: Materials, bank: MarkBank) -> None:
        self.materials, self.bank = materials, bank
        labels = read_labels()
        self.labelled = [
            (photo, labels[name])
            for photo in materials.library.files
            if (name := f"{photo.path.parent.name}/{photo.path.name}") in labels
        ]

    def __len__(self) -> int:
        return VIEWS_PER_PHOTO * len(self.labelled)

    def _window(self, rng: Random, labels: Array) -> tuple[int, int, int]:
        """Its top, left and side, in labels. It lies around a person, if there is one."""
        side = int(min(labels.shape) * rng.uniform(0.45, 1))
        places = np.argwhere(labels > 0 if (labels > 0).any() else labels == 0)
        top, left = np.clip(rng.choice(places) - side // 2, 0, np.subtract(labels.shape, side))
        return top, left, side

    def _holding_something(self, rng: Random, view: Array, parts: Array) -> tuple[Array, Array]:
        row, column = rng.choice(np.argwhere(parts == Part.CLOTHES)) * PATCH_SIDE
        view, coverage = with_held_thing(rng, view, (row, column), self.materials.library)
        covered = resize(coverage, PATCHES, PATCHES)
        return view, np.select([covered > 0.7, covered > 0.3], [Part.OTHER, UNLABELLED], parts)

    def _make(self, number: int) -> list[Array]:
        """A crack across a coat is still the coat, since it is mended before it is coloured."""
        rng = np.random.default_rng([*self.materials.seed, number])
        photo, labels = self.labelled[number % len(self.labelled)]
        top, left, side = self._window(rng, labels)
        scale, mirror = len(photo.pixels) / len(labels), rng.choice([-1, 1])
        down, across = (slice(round(at * scale), round((at + side) * scale)) for at in (top, left))
        size = PATCHES * PATCH_SIDE
        view = to_float(resize(photo.pixels[down, across][:, ::mirror], size, size))
        window = labels[top : top + side, left : left + side][:, ::mirror].astype(np.int16)
        parts = cv2.resize(window, (PATCHES, PATCHES), interpolation=cv2.INTER_NEAREST_EXACT)
        if rng.random() < HOLDING_SHARE and (parts == Part.CLOTHES).any():
            view, parts = self._holding_something(rng, view, parts)
        sound = aged(rng, view, is_monochrome=True).clip(0, 1).astype(np.float32)
        worn = DamagedPrint(rng, sound, self.bank, targets=[], lid=None)
        if rng.random() < 0.7:
            worn.add_layers()
        scan = worn.picture + grain(rng, size, log_uniform(rng, 0.002, 0.025))
        brightness = luma(resize(sound, PATCHES * PIXELS_PER_PATCH, PATCHES * PIXELS_PER_PATCH))
        return [parts, brightness, describe(to_bytes(scan), PATCHES, PATCHES)]

    def example(self, number: int) -> list[Array]:
        stem = self.materials.folder / f"parts-{number}"
        return kept(stem, ("labels", "brightness", "description"), lambda: self._make(number))


def parts_loss(head: nn.Conv2d, descriptions: Tensor, labels: Tensor) -> Tensor:
    logits = head(in_deviations(descriptions, is_training=False))
    error = functional.cross_entropy(logits, labels, ignore_index=UNLABELLED)
    return error + WEIGHT_COST * head.weight.square().sum()
