"""Crops of portraits in which the face's place is known, as the face cascade finds it."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, log_uniform, luma, resize
from heirloom.photos import Crop, Photo
from heirloom.simulate.things.worn import Face
from heirloom.tasks.faces import face_cascade, label_faces, labelling_copy

# In widths of the cascade's box.
BRIDGE, EYE_GAP = (0.5, 0.37), 0.39
EYE_GAPS = (14, 100)  # pixels, in a crop
# Half the width and height of what glasses cover, in eye gaps.
EYE_BAND = (1.2, 0.55)
FAINTEST_FEATURE = 0.07


def largest_face(photo: Photo) -> Face | None:
    grey, scale = labelling_copy(photo)
    _, boxes = label_faces(face_cascade(), grey)
    if not boxes:
        return None
    box = max(boxes, key=lambda each: each["width"])
    bridge = np.array([box["c"], box["r"]]) + box["width"] * np.array(BRIDGE)
    return Face(bridge, box["width"] * EYE_GAP).scaled(1 / scale)


def eye_features(picture: Array, face: Face) -> Array:
    """A mask of the detail around the eyes: lashes, catchlights and the sitter's own glasses."""
    band = np.zeros(picture.shape[:2], np.uint8)
    axes = [round(face.eye_gap * half) for half in EYE_BAND]
    cv2.ellipse(band, face.at(0, 0.1).astype(int).tolist(), axes, 0, 0, 360, 1, -1)
    brightness = luma(picture)
    detail = np.abs(brightness - blur(brightness, 1 + face.eye_gap / 25))
    return np.asarray(band & (detail > FAINTEST_FEATURE))


class Sitters:
    def __init__(self, rng: Random, photos: list[Photo]) -> None:
        self.rng = rng
        portraits = [photo for photo in photos if photo.is_portrait]
        self.found = [(photo, face) for photo in portraits if (face := largest_face(photo))]

    def in_front_of(self, background: Crop) -> tuple[Crop, Face]:
        """The background shows only where the portrait is too small to fill the crop."""
        rng, side = self.rng, len(background.pixels)
        photo, face = self.found[rng.integers(len(self.found))]
        scale = log_uniform(rng, *EYE_GAPS) / face.eye_gap
        height, width = photo.pixels.shape[:2]
        pixels, face = (
            resize(photo.pixels, int(width * scale), int(height * scale)),
            face.scaled(scale),
        )

        place = side * rng.uniform((0.15, 0.1), (0.85, 0.75))
        matrix = cv2.getRotationMatrix2D(face.bridge.tolist(), rng.normal(0, 4), 1)
        matrix[:, 0] = matrix[:, 0] * rng.choice([-1, 1])
        matrix[:, 2] = place - matrix[:, :2] @ face.bridge
        placed = background.pixels.copy()
        cv2.warpAffine(
            pixels, matrix, (side, side), placed, cv2.INTER_CUBIC, cv2.BORDER_TRANSPARENT
        )
        return Crop(placed, photo.highlight, is_portrait=True), Face(place, face.eye_gap)
