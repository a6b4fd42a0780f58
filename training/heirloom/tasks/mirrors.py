"""The other side of a face, for the filler's examples.

The engine finds it by landmarks. These faces are seen from the front, so a flat mirror stands in.
"""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, blur, luma
from heirloom.simulate.scans import Scan
from heirloom.simulate.things.worn import Face

# In eye gaps: the middle of the face below the bridge, and half of its width and height.
MIDDLE, HALF_WIDTH, HALF_HEIGHT = 0.35, 1.05, 1.35
# A label is this far off the line about which the face is most alike, in eye gaps and radians.
SHIFTS, TILTS = np.linspace(-0.3, 0.3, 25), np.linspace(-0.3, 0.3, 13)
SAMPLE_SIDE, SAMPLE_GAP = 40, 24


def placing(middle: Array, tilt: float, scale: float = 1) -> Array:
    """The matrix that takes a point from the face's upright frame into the picture."""
    cos, sin = scale * np.cos(tilt), scale * np.sin(tilt)
    return np.array([[cos, -sin, middle[0]], [sin, cos, middle[1]], [0, 0, 1]])


def axis_of(clean: Array, face: Face) -> tuple[Array, float]:
    """A point on the face's middle line, and that line's tilt."""
    features = luma(clean) - blur(luma(clean), face.eye_gap / 6)
    centring = placing(np.full(2, (1 - SAMPLE_SIDE) / 2), 0)

    def unlikeness(axis: tuple[Array, float]) -> float:
        frame = placing(*axis, face.eye_gap / SAMPLE_GAP) @ centring
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        sample = cv2.warpAffine(features, frame[:2], (SAMPLE_SIDE,) * 2, flags=flags)
        return float(np.square(sample - sample[:, ::-1]).sum() / (np.square(sample).sum() + 1e-6))

    return min(((face.at(s, MIDDLE), tilt) for s in SHIFTS for tilt in TILTS), key=unlikeness)


def mirror_plane(rng: Random, scan: Scan, damage: Array, face: Face) -> Array:
    """The filler's third input, from an axis that is a little off, so that it learns to doubt.
    It is 0 outside the face, and where its other side is damaged."""
    middle, tilt = axis_of(scan.clean, face)
    middle = rng.normal(middle, 0.015 * face.eye_gap)
    frame = placing(middle, rng.normal(tilt, 0.015))
    mirror = frame @ np.diag([-1, 1, 1]) @ np.linalg.inv(frame)
    sound = np.where(damage > 0, 0, luma(scan.pixels).clip(1 / 255, 1)).astype(np.float32)
    mirrored = cv2.warpAffine(sound, mirror[:2], sound.shape[::-1], flags=cv2.INTER_NEAREST)
    rows, columns = np.indices(sound.shape)
    across, down = (columns - middle[0]) / HALF_WIDTH, (rows - middle[1]) / HALF_HEIGHT
    return np.where(np.hypot(across, down) < face.eye_gap, mirrored, 0)
