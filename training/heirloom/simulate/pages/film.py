"""Strips of film and mounted slides, lit from behind. Only their frames are photos."""

from typing import NamedTuple

import numpy as np

from heirloom.arrays import Array, Random, blur, coordinates, log_uniform, paint, smooth_noise
from heirloom.simulate.mounts import card_colour
from heirloom.simulate.pages import grounds
from heirloom.simulate.pages.drawing import Pose, cover_of, filled, grey, pen_colour, written
from heirloom.simulate.pages.page import Page, blank_page, seen_aslant, sides_of
from heirloom.simulate.pages.sheets import SheetMaker
from heirloom.simulate.pages.stock import any_stock


class Format(NamedTuple):
    """In millimetres."""

    film_width: float
    frame_length: float
    frame_width: float
    has_holes: bool


FORMATS = {
    Format(35, 36, 24, True): 0.56,
    Format(35, 18, 24, True): 0.04,
    Format(61, 56, 56, False): 0.18,
    Format(61, 42, 56, False): 0.07,
    Format(61, 69, 56, False): 0.05,
    Format(61, 84, 56, False): 0.1,
}
HOLE_PITCH, HOLE_SIDES, HOLE_OFFSET = 4.75, (2.0, 2.8), 14.1
MOUNT_SIDE = 50
SLIDE_WINDOWS = ((35, 23), (35, 23), (35, 23), (23, 35), (27, 27), (38, 38))
# With less of it in view, a frame is a neighbour that got into the shot.
LEAST_IN_VIEW = 0.6


def light_pad(rng: Random, size: int) -> Array:
    x, y = coordinates(size)
    falloff = ((x - rng.normal(0, 0.3)) ** 2 + (y - rng.normal(0, 0.3)) ** 2) * rng.uniform(0, 0.12)
    colour = rng.uniform(0.6, 1.1) * (1 + rng.normal(0, 0.03, 3))
    return grounds.plain(colour, 0.01 * smooth_noise(rng, size, size / 3) - falloff).clip(0, 1)


def in_dark_room(rng: Random, picture: Array, lit: list[Array]) -> Array:
    """A holder, or the table around the pad, hides all but `lit`."""
    size = len(picture)
    shade = grey(log_uniform(rng, 0.01, 0.2)) * (1 + rng.normal(0, 0.1, 3))
    dark = grounds.plain(shade, smooth_noise(rng, size, size / 3) * rng.uniform(0, 0.2))
    return paint(dark, picture, cover_of(size, lit))


def with_strip(
    rng: Random, pad: Array, pose: Pose, film: Format, length: float, base: Array
) -> Array:
    """The bare film, with its holes and the maker's writing along its edges."""
    picture = filled(pad, [pose.box(length, film.film_width)], base * pad / pad.max())
    ink = base * rng.uniform(0.1, 0.5) if base.max() > 0.3 else np.array([0.9, 0.7, 0.3])
    for side in (-1, 1):
        edge = pose.box(length, 2, 0, side * (film.film_width / 2 - 1.1))
        if rng.random() < 0.7:
            is_upright = np.subtract(*sides_of(edge)) < 0
            picture = written(rng, picture, np.roll(edge, int(is_upright), 0), ink)
    if not film.has_holes:
        return picture
    places = np.arange(-length / 2 + rng.uniform(1, 4), length / 2, HOLE_PITCH)
    holes = [pose.box(*HOLE_SIDES, x, side * HOLE_OFFSET) for x in places for side in (-1, 1)]
    return filled(picture, holes, pad, 0.4 * pose.scale)


def share_in_view(size: int, corners: Array) -> float:
    width, height = sides_of(corners)
    return float(cover_of(size, [corners]).sum()) / (width * height)


def strips(rng: Random, maker: SheetMaker, size: int) -> Page:
    """From one frame between its neighbours' ends to a sleeve of several strips."""
    film = list(FORMATS)[rng.choice(len(FORMATS), p=list(FORMATS.values()))]
    stock = any_stock(rng) if rng.random() < 0.9 else None
    base = stock.as_seen(stock.base) if stock else grey(rng.uniform(0.01, 0.1))
    pitch = film.frame_length + (rng.uniform(1.3, 3) if film.has_holes else rng.uniform(2, 9))
    is_close = rng.random() < 0.35
    count = 3 if is_close else int(rng.integers(1, 7 if film.has_holes else 5))
    length = count * pitch + rng.uniform(0, 6)
    span = pitch * rng.uniform(1.05, 2.2) if is_close else length * rng.uniform(0.9, 1.3)
    scale = size / max(span, film.film_width * rng.uniform(0.95, 1.2))
    spacing = film.film_width * rng.uniform(1.03, 1.5)
    rows = 1 if rng.random() < 0.6 else max(1, min(4, int(size / scale / spacing)))
    degrees = rng.choice([0, 90], p=[0.6, 0.4]) + rng.normal(0, rng.choice([0.4, 3]))
    sleeve = Pose(size / 2 + rng.normal(0, 0.03 * size, 2), scale, degrees)
    poses = [
        Pose(sleeve.box(1, 1, rng.normal(0, 2), y).mean(0), scale, degrees + rng.normal(0, 0.4))
        for y in (np.arange(rows) - (rows - 1) / 2) * spacing
    ]

    page = blank_page(light_pad(rng, size))
    for pose in poses:
        page.picture = with_strip(rng, page.picture, pose, film, length, base)
        for x in (np.arange(count) - (count - 1) / 2) * pitch:
            corners = pose.box(film.frame_length, film.frame_width, x + rng.normal(0, 0.2))
            in_view = share_in_view(size, corners)
            if in_view > 0:
                sheet = maker.frame(rng, *sides_of(corners), stock)
                page.show(sheet, corners, is_photo=in_view > LEAST_IN_VIEW)
    if rng.random() < 0.4:
        opening = rng.uniform(film.frame_width + 0.5, film.film_width + 3)
        lit = [pose.box(length, opening) for pose in poses]
        page.picture = in_dark_room(rng, page.picture, lit)
    elif rng.random() < 0.25:
        lit = [sleeve.box(length * rng.uniform(1, 1.2), rows * spacing * rng.uniform(1.1, 2))]
        page.picture = in_dark_room(rng, page.picture, lit)
    return seen_aslant(rng, page, 0.06) if rng.random() < 0.3 else page


def held_frame(rng: Random, maker: SheetMaker, size: int) -> Page:
    """One negative, with the clear rim of its film and the ragged black edge of a holder."""
    stock = any_stock(rng)
    pose = Pose(size / 2 + rng.normal(0, 0.01 * size, 2), size, rng.normal(0, 0.5))
    sides = rng.uniform(0.72, 0.97, 2)
    page = blank_page(grounds.plain(stock.as_seen(stock.base), np.zeros((size, size))))
    corners = pose.box(*sides)
    page.show(maker.frame(rng, *sides_of(corners), stock), corners)
    opening = blur(cover_of(size, [pose.box(*(sides + rng.uniform(-0.02, 0.08, 2).clip(0)))]), 2)
    ragged = opening + smooth_noise(rng, size, 8) * rng.uniform(0, 0.15)
    page.picture = paint(page.picture, grey(rng.uniform(0, 0.08)), (3 - 5 * ragged).clip(0, 1))
    return page


def slides(rng: Random, maker: SheetMaker, size: int) -> Page:
    """Against the light a mount is black, unless the room is bright too."""
    columns = int(rng.choice([1, 2, 3, 4, 5], p=[0.22, 0.2, 0.3, 0.2, 0.08]))
    rows = int(rng.integers(max(1, columns - 2), columns + 1))
    cell = size / columns * rng.uniform(0.75, 1.3 if columns == 1 else 1)
    fill = rng.uniform(0.68, 1)
    tilt = rng.uniform(0.3, 1 + 30 * (1 - fill))
    is_dark, room_light = rng.random() < 0.55, rng.uniform(0.35, 1)
    page = blank_page(light_pad(rng, size))
    if columns > 1 and rng.random() < 0.25:
        lit = Pose(np.full(2, size / 2), cell, rng.normal(0, 1)).box(columns + 0.2, rows + 0.4)
        page.picture = in_dark_room(rng, page.picture, [lit])
    for place in np.ndindex(columns, rows):
        middle = (np.array(place) - (np.array([columns, rows]) - 1) / 2) * cell + size / 2
        shift = rng.uniform(-0.35, 0.35, 2) * cell * (1 - fill)
        pose = Pose(middle + shift, cell * fill / MOUNT_SIDE, rng.normal(0, tilt))
        card = grey(log_uniform(rng, 0.01, 0.14)) if is_dark else card_colour(rng) * room_light
        mount = pose.box(MOUNT_SIDE, MOUNT_SIDE)
        page.picture = filled(page.picture, [mount], card, pose.scale * rng.uniform(0, 3))
        for y in (-21, 21):
            if not is_dark and rng.random() < 0.5:
                label = pose.box(38, rng.uniform(3, 6), 0, y)
                page.picture = written(rng, page.picture, label, pen_colour(rng) * room_light)
        window = pose.box(*SLIDE_WINDOWS[rng.integers(len(SLIDE_WINDOWS))])
        page.show(maker.frame(rng, *sides_of(window), None), window)
    return seen_aslant(rng, page, 0.08) if rng.random() < 0.3 else page
