"""What each pair of thresholds would find and harm, on scans of held-out photos."""

from collections.abc import Iterator
from itertools import pairwise

import cv2
import numpy as np
import torch

from heirloom.arrays import Array, to_bytes
from heirloom.calibrate import CalibratedDetector, as_inputs
from heirloom.decide import repainted
from heirloom.layers import DEVICE
from heirloom.tasks.described_scans import DescribedScans

# Candidates for lib/imaging/engine/detect/decide.ts.
POSSIBLE, SURE = (0.1, 0.2, 0.3), (0.4, 0.5, 0.6, 0.7, 0.8)
VISIBLE_DETAIL = 10 / 255
CHANCE_BANDS = (0.1, 0.3, 0.5, 0.7, 0.9, 1.01)


def detections(
    detector: CalibratedDetector, scans: DescribedScans, numbers: range
) -> Iterator[tuple[Array, Array, Array]]:
    """Each scan's chance, label and detail: how much of it a smooth fill would wipe out."""
    for number in numbers:
        pixels, description, label = as_inputs(scans.get(number))
        with torch.no_grad():
            chance = detector(pixels, description, torch.ones(1, device=DEVICE))
        brightness = pixels[0].mean(0).cpu().numpy()
        detail = np.abs(brightness - cv2.blur(brightness, (7, 7)))
        yield chance[0, 0].cpu().numpy(), label[0, 0].cpu().numpy(), detail


def detection_table(detector: CalibratedDetector, scans: DescribedScans, numbers: range) -> str:
    found = list(detections(detector, scans, numbers))
    chance, label, detail = (
        np.concatenate([part.ravel() for part in parts]) for parts in zip(*found, strict=True)
    )
    lines = ["chance      really damaged"]
    for low, high in pairwise(CHANCE_BANDS):
        is_in_band = (chance >= low) & (chance < high)
        lines.append(
            f"{low:.1f} to {high:.1f}  {label[is_in_band].sum() / max(is_in_band.sum(), 1):.2f}"
        )

    near = np.concatenate([cv2.dilate(each, np.ones((5, 5))).ravel() for _, each, _ in found])
    is_sound_detail, at_stake = (near == 0) & (detail > VISIBLE_DETAIL), label * detail
    lines.append("possible  sure  damage found  sound pixels harmed")
    for possible in POSSIBLE:
        for sure in SURE:
            masks = [repainted(to_bytes(each), possible, sure).ravel() for each, _, _ in found]
            is_repainted = np.concatenate(masks)
            recall = at_stake[is_repainted].sum() / max(at_stake.sum(), 1e-6)
            harm = (is_sound_detail & is_repainted).sum() / (near == 0).sum()
            lines.append(f"{possible:8.1f}  {sure:4.1f}  {recall:12.1%}  {harm:19.3%}")
    return "\n".join(lines)
