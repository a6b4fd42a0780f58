"""The model-labelled outlines on sound photos that outlines.tsv lists."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from heirloom.arrays import Array
from heirloom.listing import read_rows

LISTING = "outlines.tsv"
# Every place is on a square of this side, which stands for the whole photo.
SIDE = 400
NOBODY = "nobody"


@dataclass(frozen=True)
class Outlines:
    file: str
    picture: tuple[int, ...]  # left, top, right and bottom of what lies inside any border or mount
    people: str  # rings of "x,y x,y ...", with "|" between them. One inside another is a gap

    def planes(self) -> Array:
        """1 on people, and 1 on the border."""
        people, border = np.zeros((SIDE, SIDE), np.float32), np.ones((SIDE, SIDE), np.float32)
        if self.people != NOBODY:
            rings = [[at.split(",") for at in ring.split()] for ring in self.people.split("|")]
            cv2.fillPoly(people, [np.array(ring, np.int32) for ring in rings], 1)
        left, top, right, bottom = self.picture
        border[top:bottom, left:right] = 0
        return np.dstack([people * (1 - border), border])


def as_rings(logits: Array) -> str:
    is_person = cv2.resize(logits, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC) > 0
    found, _ = cv2.findContours(is_person.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    rings = [
        cv2.approxPolyDP(ring, 1.5, True) for ring in found if cv2.contourArea(ring) > SIDE / 2
    ]
    return "|".join(" ".join(f"{x},{y}" for x, y in ring[:, 0]) for ring in rings) or NOBODY


def read_outlines(listing: Path) -> list[Outlines]:
    return [
        Outlines(row["file"], tuple(map(int, row["picture"].split())), row["people"])
        for row in read_rows(listing)
    ]
