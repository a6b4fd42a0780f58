"""Weighs each sign by how much a result still differs from the sound print where it shows."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from heirloom.arrays import Array, blur, luma, resize

CELLS_ACROSS = 12  # as in lib/imaging/engine/judge/flaws.ts
GRAIN, TONE = 1, 40  # in pixels: a finer or a broader difference is no flaw
UNSEEN, GLARING = 2, 30  # in levels


@dataclass(frozen=True)
class Cells:
    """One value for each cell of one or more prints."""

    signs: dict[str, Array]
    flaws: Array
    detail: Array


def cell_means(plane: Array) -> Array:
    """The cells overlap by half."""
    quarters = resize(plane, 2 * CELLS_ACROSS, 2 * CELLS_ACROSS)
    return np.asarray(sliding_window_view(quarters, (2, 2)).mean((2, 3)).ravel())


def flaw_levels(plane: Array) -> Array:
    levels = 255 * blur(plane, GRAIN)
    return np.asarray((np.abs(levels - blur(levels, TONE)) - UNSEEN).clip(0, GLARING))


def cells_of(signs: dict[str, list[float]], result: Array, sound: Array) -> Cells:
    return Cells(
        signs={name: np.array(means) for name, means in signs.items()},
        flaws=cell_means(flaw_levels(luma(result) - luma(sound))),
        detail=cell_means(flaw_levels(luma(sound))),
    )


def joined(prints: list[Cells]) -> Cells:
    return Cells(
        signs={name: np.hstack([each.signs[name] for each in prints]) for name in prints[0].signs},
        flaws=np.hstack([each.flaws for each in prints]),
        detail=np.hstack([each.detail for each in prints]),
    )


def fit(cells: Cells) -> dict[str, float]:
    """A busy picture hides its errors and has more of them, so its detail is fitted and dropped."""
    columns = np.stack([*cells.signs.values(), cells.detail], 1)
    weights, *_ = np.linalg.lstsq(columns, cells.flaws)
    return {name: round(float(weights[at]), 4) for at, name in enumerate(cells.signs)}


def correlation(weights: dict[str, float], cells: Cells) -> float:
    expected = sum(weight * cells.signs[name] for name, weight in weights.items())
    return float(np.corrcoef(expected, cells.flaws)[0, 1])
