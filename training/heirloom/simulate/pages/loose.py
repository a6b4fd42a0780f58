"""Loose prints that are easily cut wrongly: pale on a white lid, instant, or torn apart."""

import cv2
import numpy as np

from heirloom.arrays import Array, Random, as_rgb, blur, log_uniform, paint, wandering
from heirloom.simulate.pages import grounds
from heirloom.simulate.pages.drawing import Pose, cover_of, grey
from heirloom.simulate.pages.layouts import scattered_prints
from heirloom.simulate.pages.page import Page, blank_page, seen_aslant, sides_of
from heirloom.simulate.pages.sheets import SheetMaker

# Width to height: Polaroid's, Instax Mini's and Instax Square's.
INSTANT_ASPECTS = (0.82, 0.82, 0.82, 0.63, 0.84)


def pale_on_lid(rng: Random, maker: SheetMaker, size: int) -> Page:
    page, shadow = blank_page(grounds.lid(rng, size)), max(0, rng.uniform(-0.2, 0.3))
    for corners in scattered_prints(rng, size, rng.uniform(1, 1.5)):
        page.lay(rng, maker.make(rng, *sides_of(corners), border_share=0.55), corners, shadow)
    return page


def instant_prints(rng: Random, maker: SheetMaker, size: int) -> Page:
    is_snapshot = rng.random() < 0.3
    ground = grounds.table(rng, size, maker.library) if is_snapshot else grounds.lid(rng, size)
    page, shadow = blank_page(ground), rng.uniform(0.02, 0.3)
    for corners in scattered_prints(rng, size, rng.choice(INSTANT_ASPECTS)):
        page.lay(rng, maker.instant(rng, *sides_of(corners)), corners, shadow)
    return seen_aslant(rng, page) if is_snapshot else page


def beyond_tear(rng: Random, size: int) -> Array:
    """How many pixels each lies to the right of a tear down the page."""
    rows = np.arange(size) - size / 2
    course = size * rng.uniform(0.4, 0.6) + rng.normal(0, 0.2) * rows
    for period, depth in ((90, 8), (20, 3), (5, 1.2)):
        course += wandering(rng, size, period) * depth * rng.uniform(0.3, 1)
    return np.asarray(np.arange(size) - course[:, None], np.float32)


def torn_print(rng: Random, maker: SheetMaker, size: int) -> Page:
    """The pieces and the gap between them are one print."""
    pose = Pose(np.full(2, size / 2), size, rng.normal(0, 2))
    corners = pose.box(*rng.uniform(0.45, 0.85, 2))
    whole = blank_page(np.ones((size, size, 3), np.float32))
    whole.show(maker.make(rng, *sides_of(corners)), corners)
    beyond, across = beyond_tear(rng, size), np.array([1, 0])
    if rng.random() < 0.35:
        beyond, across = np.ascontiguousarray(beyond.T), across[::-1]
    bared = (np.abs(beyond - rng.normal(0, 1)) < rng.uniform(-1, 2.5)).astype(np.float32)
    face = paint(whole.picture, grey(rng.uniform(0.85, 0.97)), bared)

    picture = grounds.lid(rng, size) if rng.random() < 0.8 else grounds.wood(rng, size)
    gap, shadow, covered = size * log_uniform(rng, 0.01, 0.09), rng.uniform(0, 0.3), []
    for way in (-1, 1):
        move = cv2.getRotationMatrix2D((size / 2, size / 2), rng.normal(0, 1), 1)
        move[:, 2] += way * across * gap / 2 + rng.normal(0, 1.5, 2)
        piece = whole.owners * (way * beyond + 0.5).clip(0, 1)
        cover, moved = (cv2.warpAffine(each, move, (size, size)) for each in (piece, face))
        picture = paint(picture * as_rgb(1 - shadow * blur(cover, 1.5)), moved, cover)
        covered.append(np.argwhere(cover > 0.5)[:, ::-1])
    hull = cv2.convexHull(np.concatenate(covered).astype(np.int32))[:, 0]
    return Page(picture, (cover_of(size, [hull]) > 0.5).astype(np.uint8), whole.sheets)
