"""A whole scan, with the print that each of its pixels shows."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import Array, Random, as_rgb, blur, log_uniform, paint, smooth_noise
from heirloom.simulate.ageing import grain, through_jpeg
from heirloom.simulate.pages import grounds
from heirloom.simulate.pages.layouts import UNIT_SQUARE, many_prints, one_print
from heirloom.simulate.pages.sheets import Sheet, SheetMaker
from heirloom.simulate.pages.stock import any_stock

SINGLE_SHARE = 0.36
WORDS = ("Summer 1952", "Anna and Tom", "At the lake", "June '61", "Grandma's house")


@dataclass
class Page:
    picture: Array
    owners: Array  # 0 for the ground, else one more than an index of `sheets`
    sheets: list[Sheet]

    def _placed(self, sheet: Sheet, corners: Array) -> tuple[Array, Array]:
        """The sheet on a page of its own, and how much of each pixel it covers."""
        height, width = sheet.picture.shape[:2]
        flat = ((UNIT_SQUARE + 0.5) * (width, height) - 0.5).astype(np.float32)
        matrix, size = cv2.getPerspectiveTransform(flat, corners), self.owners.shape
        cover = cv2.warpPerspective(np.ones((height, width), np.float32), matrix, size)
        moved = cv2.warpPerspective(sheet.picture, matrix, size, borderMode=cv2.BORDER_REPLICATE)
        return moved, cover

    def _own(self, sheet: Sheet, cover: Array) -> None:
        self.sheets.append(sheet)
        self.owners[cover > 0.5] = len(self.sheets)

    def show(self, sheet: Sheet, corners: Array, is_photo: bool = True) -> None:
        """For a picture with no paper of its own."""
        moved, cover = self._placed(sheet, corners)
        self.picture = paint(self.picture, moved, cover)
        if is_photo:
            self._own(sheet, cover)

    def lay(self, rng: Random, sheet: Sheet, corners: Array, shadow: float) -> None:
        moved, cover = self._placed(sheet, corners)
        self._own(sheet, cover)
        if rng.random() < 0.1:
            # A corner that is torn off is still the print's.
            corner, reach = (
                corners[rng.integers(4)].astype(int).tolist(),
                min(sides_of(corners)) / 4,
            )
            cv2.circle(cover, corner, int(reach * rng.random()), 0, -1)
        shade = np.roll(blur(cover, rng.uniform(0.7, 2.5)), rng.integers(-2, 3, 2), (0, 1))
        self.picture = paint(self.picture * as_rgb(1 - shadow * shade), moved, cover)


def blank_page(ground: Array) -> Page:
    return Page(ground, np.zeros(ground.shape[:2], np.uint8), [])


def sides_of(corners: Array) -> tuple[int, int]:
    width, height = (max(24, int(np.hypot(*(corners[index] - corners[0])))) for index in (1, 3))
    return width, height


def add_photo_corners(rng: Random, picture: Array, corners: Array, colour: list[float]) -> None:
    for index, corner in enumerate(corners):
        along = [corners[(index + step) % 4] - corner for step in (1, -1)]
        reach = rng.uniform(7, 13)
        tips = [corner + side / np.hypot(*side) * reach for side in along]
        cv2.fillConvexPoly(picture, np.array([corner, *tips], np.int32), colour, cv2.LINE_AA)


def add_caption(rng: Random, ground: Array, corners: Array) -> None:
    place = (corners[3] + (rng.uniform(0, 30), rng.uniform(8, 14))).astype(int).tolist()
    ink = (0.1, 0.1, 0.25) if ground.mean() > 0.4 else (0.9, 0.9, 0.9)
    if rng.random() < 0.3:
        cv2.rectangle(
            ground, (place[0] - 4, place[1] - 10), (place[0] + 70, place[1] + 4), (1, 1, 0.95), -1
        )
    letters = np.zeros(ground.shape[:2], np.uint8)
    cv2.putText(letters, str(rng.choice(WORDS)), place, cv2.FONT_HERSHEY_SCRIPT_SIMPLEX, 0.35, 255)
    ground[letters > 100] = ink


def with_reflections(rng: Random, picture: Array) -> Array:
    """Creases in an album's film or a sleeve catch the light, and so does a glossy print."""
    size = len(picture)
    creases = grounds.streaks(rng, size, rng.uniform(80, 300)) - rng.uniform(0.6, 1.6)
    where = (smooth_noise(rng, size, size / 2) + 0.2).clip(0, 1)
    glare = (smooth_noise(rng, size, size / 3) - 0.8).clip(0, 1) * rng.uniform(0, 0.6)
    light = creases.clip(0, 1) * where * rng.uniform(0, 1.2) + glare + rng.uniform(0, 0.12)
    return paint(picture, np.ones(3, np.float32), light.clip(0, 0.9))


def seen_aslant(rng: Random, page: Page, most_slant: float = 0.22) -> Page:
    """As a phone sees it, in uneven light."""
    size = len(page.picture)
    frame = ((UNIT_SQUARE + 0.5) * size).astype(np.float32)
    seen = frame - UNIT_SQUARE * rng.uniform(0, rng.uniform(0.03, most_slant), (4, 2)) * size
    matrix = cv2.getPerspectiveTransform(seen.astype(np.float32), frame)
    light = 1 + smooth_noise(rng, size, size / 2) * rng.uniform(0, 0.12)
    picture = cv2.warpPerspective(page.picture, matrix, (size, size)) * as_rgb(light)
    owners = cv2.warpPerspective(page.owners, matrix, (size, size), flags=cv2.INTER_NEAREST)
    return Page(picture * rng.uniform(0.8, 1.05, 3).astype(np.float32) ** 0.5, owners, page.sheets)


def arranged(rng: Random, maker: SheetMaker, size: int) -> Page:
    is_snapshot, is_single = rng.random() < 0.4, rng.random() < SINGLE_SHARE
    ground = grounds.table(rng, size, maker.library) if is_snapshot else grounds.lid(rng, size)
    insets = rng.uniform(-0.1, 0.3, 4).clip(-0.01) * rng.choice([0.15, 1], 4) * size
    box = np.array([*insets[:2], *(size - insets[2:])]).astype(int)
    is_album = rng.random() < (0.12 if is_single else 0.65)
    if is_album:
        ground = grounds.with_album(rng, ground, box)
    margin = is_album * rng.uniform(0, 25, 4) * (1, 1, -1, -1)
    layout = one_print(rng, size) if is_single else many_prints(rng, box + margin)
    for corners in layout if is_album and rng.random() < 0.35 else []:
        add_caption(rng, ground, corners)

    page = blank_page(ground)
    shadow, corner_colour = rng.uniform(-0.1, 0.45), [rng.choice([0.05, 0.9])] * 3
    has_photo_corners = is_album and rng.random() < 0.2
    for corners in layout:
        page.lay(rng, maker.make(rng, *sides_of(corners)), corners, max(0, shadow))
        if has_photo_corners:
            add_photo_corners(rng, page.picture, corners, corner_colour)
    if rng.random() < (0.4 if is_album or is_snapshot else 0.03):
        page.picture = with_reflections(rng, page.picture)
    return seen_aslant(rng, page) if is_snapshot else page


def bare(rng: Random, maker: SheetMaker, size: int, negative_share: float = 0.12) -> Page:
    """A photo and nothing else, however many frames, windows and edges it shows."""
    if rng.random() < negative_share:
        sheet = maker.frame(rng, size, size, any_stock(rng))
    else:
        sheet = maker.make(rng, size, size)
    return Page(sheet.picture, np.ones((size, size), np.uint8), [sheet])


def scanned(rng: Random, page: Page) -> Page:
    picture = page.picture + grain(rng, len(page.picture), log_uniform(rng, 0.002, 0.015))
    return Page(through_jpeg(picture, int(rng.integers(75, 98))), page.owners, page.sheets)
