"""One photo amid things that are none: on a written card, in a frame or on a phone's screen."""

import numpy as np

from heirloom.arrays import Array, Random, log_uniform
from heirloom.simulate.mounts import card_colour
from heirloom.simulate.pages import grounds
from heirloom.simulate.pages.drawing import Pose, filled, grey, pen_colour, written
from heirloom.simulate.pages.page import Page, blank_page, seen_aslant, sides_of, with_reflections
from heirloom.simulate.pages.sheets import SheetMaker


def on_written_card(rng: Random, maker: SheetMaker, size: int) -> Page:
    """An archive's mount or a page, with notes beside or below the print."""
    card = grounds.album_paper(rng, size) if rng.random() < 0.4 else grounds.lid(rng, size)
    pose = Pose(np.full(2, size / 2), size, rng.normal(0, 0.5))
    margin, rim = rng.uniform(0.14, 0.42), rng.uniform(0, 0.06)
    way, axes = rng.choice([-1, 1]), slice(None, None, rng.choice([-1, 1]))
    notes = np.array([margin * rng.uniform(0.7, 0.95), rng.uniform(0.25, 0.9)])
    place = np.array([way * (0.5 - margin / 2), rng.uniform(-0.5, 0.5) * (1 - notes[1])])
    ink = pen_colour(rng) if card.mean() > 0.4 else grey(0.9)
    lines = max(1, int(notes[axes][1] / rng.uniform(0.03, 0.08)))
    page = blank_page(written(rng, card, pose.box(*notes[axes], *place[axes]), ink, lines))
    sides = np.array([1 - margin - rim, rng.uniform(0.7, 1)])
    corners = pose.box(*sides[axes], *np.array([-way * (margin - rim) / 2, 0])[axes])
    page.lay(rng, maker.make(rng, *sides_of(corners)), corners, rng.uniform(0, 0.2))
    return page


def with_moulding(rng: Random, wall: Array, pose: Pose, sides: Array, breadth: float) -> Array:
    """A frame around `sides`. Each step of its profile catches the light on two sides."""
    timber = grounds.wood(rng, len(wall)) * rng.uniform(0.3, 1)
    finish = timber if rng.random() < 0.6 else grey(rng.choice([0.05, 0.6, 0.92]))
    for share in (1, *np.sort(rng.random(rng.integers(1, 4)))[::-1]):
        outer = pose.box(*(sides + 2 * breadth * share))
        wall = filled(wall, [outer], finish * rng.uniform(0.5, 1.3))
        wall = filled(wall, [outer[1:]], finish * rng.uniform(0.4, 1.2))
    return wall


def framed(rng: Random, maker: SheetMaker, size: int) -> Page:
    is_plain = rng.random() < 0.6
    wall = grounds.album_paper(rng, size) if is_plain else grounds.table(rng, size, maker.library)
    aspect = log_uniform(rng, 0.65, 1.5)
    sides = np.array([aspect, 1]) / max(aspect, 1)
    mat = rng.uniform(0.06, 0.3) if rng.random() < 0.75 else 0
    breadth = rng.uniform(0.03, 0.16)
    scale = size * rng.uniform(0.65, 1.02) / (1 + 2 * mat + 2 * breadth)
    pose = Pose(size / 2 + rng.normal(0, 0.02 * size, 2), scale, rng.normal(0, 2))
    picture = with_moulding(rng, wall, pose, sides + 2 * mat, breadth)
    picture = filled(picture, [pose.box(*(sides + 2 * mat))], card_colour(rng))
    if mat and rng.random() < 0.4:
        picture = filled(picture, [pose.box(*(sides + rng.uniform(0.01, 0.04)))], card_colour(rng))
    page, corners = blank_page(picture), pose.box(*sides)
    page.show(maker.unbordered(rng, *sides_of(corners)), corners)
    if rng.random() < 0.5:
        page.picture = with_reflections(rng, page.picture)
    return seen_aslant(rng, page, 0.15)


def with_controls(rng: Random, screen: Array, pose: Pose, y: float, ink: Array) -> Array:
    """A row of a phone's words and icons."""
    height = rng.uniform(0.025, 0.06)
    for x in np.linspace(-0.38, 0.38, rng.integers(2, 6)):
        if rng.random() < 0.65:
            screen = written(rng, screen, pose.box(rng.uniform(0.1, 0.22), height, x, y), ink)
        else:
            screen = filled(screen, [pose.box(height, 0.7 * height, x, y)], ink, 3)
    return screen


def screenshot(rng: Random, maker: SheetMaker, size: int) -> Page:
    level = rng.choice([0, 0.1, 1], p=[0.55, 0.15, 0.3])
    pose, ink = Pose(np.full(2, size / 2), size, 0), grey(0.95 if level < 0.5 else 0.1)
    screen = np.full((size, size, 3), level, np.float32)
    height = rng.uniform(0.3, 0.78)
    middle = rng.uniform(-0.2, 0.2) * (1 - height)
    for way in (-1, 1):
        room = 0.5 - height / 2 - way * middle
        if rng.random() < 0.35:
            tint = grey(abs(level - 0.12)) if rng.random() < 0.6 else rng.uniform(0.1, 0.7, 3)
            bar = pose.box(1.1, 2 * room * rng.uniform(0.3, 1), 0, way / 2)
            screen = filled(screen, [bar], tint)
        for inset in np.arange(0.03, room - 0.02, rng.uniform(0.05, 0.08))[: rng.integers(1, 4)]:
            screen = with_controls(rng, screen, pose, way * (0.5 - inset), ink)
    page = blank_page(screen)
    corners = pose.box(1.01 if rng.random() < 0.8 else rng.uniform(0.6, 0.95), height, 0, middle)
    page.show(maker.unbordered(rng, *sides_of(corners)), corners)
    return page
