"""Which pixels the engine repaints with DINOv2, as lib/imaging/engine/detect/decide.ts does."""

import cv2
import numpy as np

from heirloom.arrays import Array

POSSIBLE, SURE, CERTAIN = 0.2, 0.6, 0.95
DAMAGED_SHARE, TRUSTED_SHARE = 0.001, 0.1
LIKELIEST = 0.25
FOUR_NEIGHBOURS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def trust_in(chance: Array, sure: float) -> float:
    certain, likely = (float((chance >= level * 255).mean()) for level in (CERTAIN, sure))
    return min(1, certain / min(DAMAGED_SHARE, TRUSTED_SHARE * likely)) if certain else 0


def repainted(chance: Array, possible: float = POSSIBLE, sure: float = SURE) -> Array:
    """`chance` is in bytes. A pixel of a mark goes if it or the mark's likeliest part is sure."""
    count, marks = cv2.connectedComponents((chance >= possible * 255).astype(np.uint8))
    owners, chances = marks[marks > 0], chance[marks > 0]
    ordered = chances[np.lexsort((chances, owners))]
    sizes = np.bincount(owners, minlength=count)[1:]
    likeliest = ordered[np.cumsum(sizes) - sizes + (sizes * (1 - LIKELIEST)).astype(int)]
    of_mark = np.append(0, likeliest).take(np.asarray(marks, int))
    caution = (CERTAIN - sure) * (1 - trust_in(chance, sure))
    is_sure = (marks > 0) & (np.maximum(chance, of_mark) >= (sure + caution) * 255)
    return np.asarray(cv2.dilate(is_sure.astype(np.uint8), FOUR_NEIGHBOURS), bool)
