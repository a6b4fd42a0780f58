"""Where the faces in sound photos are. Model-labelled, by scikit-image's frontal face cascade."""

from functools import cache

import numpy as np
from skimage import data, feature

from heirloom.arrays import Array, luma, resize, to_float
from heirloom.library import Photo
from heirloom.simulate.things.worn import Face

LABELLING_SIDE = 320
SMALLEST_SITTER = 56
# In widths of the cascade's box.
BRIDGE, EYE_GAP = (0.5, 0.37), 0.39

Box = dict[str, int]


@cache
def face_cascade() -> feature.Cascade:
    return feature.Cascade(data.lbp_frontal_face_cascade_filename())


def labelling_copy(photo: Photo) -> tuple[Array, float]:
    """The small grey picture that the cascade reads, and its scale."""
    height, width = photo.pixels.shape[:2]
    scale = LABELLING_SIDE / max(height, width)
    grey = to_float(luma(resize(photo.pixels, int(width * scale), int(height * scale))))
    return grey, scale


def face_boxes(grey: Array, smallest: int) -> list[Box]:
    sizes = (smallest, smallest), (LABELLING_SIDE, LABELLING_SIDE)
    return list(face_cascade().detect_multi_scale(grey, 1.15, 1, *sizes, min_neighbor_number=6))


@cache
def sitter_of(photo: Photo) -> Face | None:
    if not photo.is_portrait:
        return None
    grey, scale = labelling_copy(photo)
    boxes = face_boxes(grey, SMALLEST_SITTER)
    if not boxes:
        return None
    box = max(boxes, key=lambda each: each["width"])
    bridge = np.array([box["c"], box["r"]]) + box["width"] * np.array(BRIDGE)
    return Face(bridge, box["width"] * EYE_GAP).scaled(1 / scale)
