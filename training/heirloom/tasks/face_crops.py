"""Squares around faces, framed as loosely as the engine frames them.

The cascade's false alarms stay among them, since the engine's face finder has some too.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform, smooth_noise
from heirloom.photos import Crop, Photo
from heirloom.tasks.faces import face_cascade, label_faces, labelling_copy

NARROWEST_FACE = 56  # pixels
# The crop's side, in widths of the cascade's box.
FRAMING = (0.85, 1.4)
# There are few faces to learn from, so each is bent and lit anew, and some are blended in pairs.
BLENDED_SHARE = 0.3
MOST_BENDING, MOST_SHADING = 0.012, 0.25


@dataclass(frozen=True)
class FoundFace:
    photo: Photo
    centre: Array
    width: float


def faces_in(photo: Photo) -> list[FoundFace]:
    grey, scale = labelling_copy(photo)
    _, boxes = label_faces(face_cascade(), grey)
    return [
        FoundFace(photo, (np.array([box["c"], box["r"]]) + side / 2) / scale, side / scale)
        for box in boxes
        if (side := box["width"]) / scale >= NARROWEST_FACE
    ]


class FaceCrops:
    def __init__(self, rng: Random, photos: list[Photo]) -> None:
        self.rng = rng
        self.faces = [face for photo in photos for face in faces_in(photo)]
        self.portraits = [face for face in self.faces if face.photo.is_portrait] or self.faces

    def _pose(self, side: int) -> Array:
        """Takes each pixel of the crop to its place on a face, in face widths from the centre."""
        rng = self.rng
        steps = np.linspace(-0.5, 0.5, side, dtype=np.float32)
        grid = np.dstack(np.meshgrid(steps * rng.choice([-1, 1]), steps))
        bends = np.dstack([smooth_noise(rng, side, side / 4) for _ in range(2)])
        angle = rng.normal(0, 0.13)
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        linear = log_uniform(rng, *FRAMING) * turn + rng.normal(0, 0.025, (2, 2))
        places = (grid + rng.uniform(0, MOST_BENDING) * bends) @ linear
        return np.asarray(places + rng.normal((0, 0.02), 0.06))

    def _posed(self, face: FoundFace, pose: Array) -> Array:
        pixels, places = face.photo.pixels, face.centre + pose * face.width
        if face.width > 1.6 * len(pose):
            pixels, places = cv2.pyrDown(pixels), places / 2
        return cv2.remap(
            pixels, places.astype(np.float32), None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT
        )

    def crop(self, side: int) -> Crop:
        rng = self.rng
        face, pose = self.faces[rng.integers(len(self.faces))], self._pose(side)
        picture = self._posed(face, pose).astype(np.float32)
        if face.photo.is_portrait and rng.random() < BLENDED_SHARE:
            other = self._posed(self.portraits[rng.integers(len(self.portraits))], pose)
            picture += rng.uniform(0.1, 0.4) * (other - picture)
        light = np.exp(rng.uniform(0, MOST_SHADING) * smooth_noise(rng, side, side / 2))
        relit = 255 * (picture / 255) ** light[..., None]
        return Crop(relit.astype(np.uint8), face.photo.highlight, is_portrait=True)
