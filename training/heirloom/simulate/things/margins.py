"""Where the picture ends and its paper or mount begins."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, log_uniform


def mount(rng: Random, canvas: Array) -> None:
    """The corner of an oval or rounded mount. Its edge is a clean curve, unlike a tear's."""
    side = len(canvas)
    axes = (log_uniform(rng, 0.15, 1.6) * side * rng.uniform(0.8, 1.2, 2)).astype(int)
    centre = axes + int(rng.uniform(-0.01, 0.1) * side)
    canvas[:] = 255
    cv2.ellipse(canvas, centre.tolist(), axes.tolist(), 0, 0, 360, 0, -1)
    canvas[centre[1] :, max(0, centre[0] - axes[0]) :] = 0
    canvas[max(0, centre[1] - axes[1]) :, centre[0] :] = 0
    canvas[:] = np.rot90(canvas, int(rng.integers(4))).copy()


def border(rng: Random, canvas: Array) -> None:
    """A print's margin or a ruled frame line, slightly askew."""
    side = len(canvas)
    inset = int(log_uniform(rng, 3, 110))
    start = 0 if rng.random() < 0.75 else max(0, inset - int(rng.integers(3, 12)))
    canvas[start:inset] = 255
    if rng.random() < 0.4:
        canvas[:, start:inset] = 255
    angle = 90 * rng.integers(4) + rng.normal(0, 0.7)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), angle, 1)
    canvas[:] = cv2.warpAffine(canvas, turn, (side, side), borderMode=cv2.BORDER_REPLICATE)
