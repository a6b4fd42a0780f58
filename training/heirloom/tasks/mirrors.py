"""The other side of a face. lib/imaging/engine/fill/other-side.ts finds it in the same way."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, coordinates, luma
from heirloom.simulate.things.worn import Face

SAMPLE_SIDE = 40
# In eye gaps: the middle of the face below the bridge, and half of its width and height.
MIDDLE, HALF_WIDTH, HALF_HEIGHT = 0.35, 1.05, 1.35
SHIFTS, TILTS = np.linspace(-0.3, 0.3, 13), np.linspace(-0.24, 0.24, 9)


def face_frame(centre: Array, tilt: float, reach: float) -> Array:
    """From the pixels of an upright sample of the face to those of the picture."""
    turn = np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]])
    linear = turn * 2 * reach / SAMPLE_SIDE
    return np.column_stack([linear, centre - linear @ np.full(2, (SAMPLE_SIDE - 1) / 2)])


def axis_of(picture: Array, face: Face) -> tuple[Array, float]:
    """A point on the line about which the face is most alike, and that line's tilt."""
    brightness = luma(picture)
    features = blur(brightness, face.eye_gap / 25) - blur(brightness, face.eye_gap / 5)

    def unlikeness(axis: tuple[Array, float]) -> float:
        frame = face_frame(*axis, reach=0.85 * face.eye_gap)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        sample = cv2.warpAffine(features, frame, (SAMPLE_SIDE, SAMPLE_SIDE), flags=flags)
        return float(np.square(sample - sample[:, ::-1]).sum() / (np.square(sample).sum() + 1e-6))

    axes = [(face.at(shift, MIDDLE), float(tilt)) for shift in SHIFTS for tilt in TILTS]
    return min(axes, key=unlikeness)


def other_side(rng: Random, clean: Array, label: Array, face: Face) -> Array:
    """Mirrored brightness within the face, and 0 outside it and where that side is damaged."""
    size = len(clean)
    centre, tilt = axis_of(clean, face)
    centre, tilt = centre + rng.normal(0, 0.015 * face.eye_gap, 2), tilt + rng.normal(0, 0.015)
    normal = np.array([np.cos(tilt), np.sin(tilt)])
    linear = np.eye(2) - 2 * np.outer(normal, normal)
    reflection = np.column_stack([linear, centre - linear @ centre])
    is_sound = cv2.dilate(label, np.ones((3, 3), np.uint8)) < 0.5
    planes = np.dstack([luma(clean).clip(1 / 255), is_sound.astype(np.float32)])
    brightness, soundness = cv2.split(cv2.warpAffine(planes, reflection, (size, size)))
    x, y = ((axis + 1) * size / 2 for axis in coordinates(size))
    reach = np.hypot((x - centre[0]) / HALF_WIDTH, (y - centre[1]) / HALF_HEIGHT)
    return np.asarray(brightness * (soundness > 0.99) * (reach < face.eye_gap), np.float32)
