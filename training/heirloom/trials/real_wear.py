"""Judges the finisher on real prints: the wear that it leaves, and the detail that it takes."""

import numpy as np

from heirloom.arrays import Array, blur, luma, to_float
from heirloom.library import Kind
from heirloom.places import Truth
from heirloom.runners import Runner
from heirloom.tasks.task import Materials
from heirloom.trials.trial import Scores
from heirloom.trials.views import described_inputs, finishing_view

# A customer forgives a blotchy wall sooner than waxen hair.
COST_OF_SMOOTHING = 3
CHANGE_STEPS_PER_LEVEL = 2


def band(brightness: Array, finest: float, widest: float) -> Array:
    return np.asarray(blur(brightness, finest) - blur(brightness, widest))


def share_kept(before: Array, after: Array) -> float:
    return min(1, float((before * after).sum() / (before * before).sum()))


class RealWear:
    def __init__(self, materials: Materials) -> None:
        self.library, self.folder = materials.library, materials.folder

    def __call__(self, run: Runner) -> Scores:
        shares: dict[Truth, list[float]] = {Truth.PLAIN: [], Truth.TEXTURE: [], Truth.KEEP: []}
        for photo in self.library.of(Kind.VALIDATION):
            view = finishing_view(photo.pixels)
            change, _ = run({"pixels": view, **described_inputs(photo, self.folder)})
            before = luma(to_float(view))
            after = before + (to_float(change[..., 0]) - 128 / 255) / CHANGE_STEPS_PER_LEVEL
            mottles = band(before, 0.7, 6), band(after, 0.7, 6)
            details = band(before, 0.5, 3), band(after, 0.5, 3)
            for place in self.library.places_on(photo):
                if place.truth is Truth.PLAIN:
                    was, remains = (np.abs(place.window(each)).mean() for each in mottles)
                    shares[place.truth].append(float(remains / was))
                elif place.truth in shares:
                    shares[place.truth].append(share_kept(*map(place.window, details)))
        left, texture, things = (float(np.mean(each)) for each in shares.values())
        return {
            "error": left + COST_OF_SMOOTHING * (2 - texture - things) / 2,
            "wear_left": left,
            "texture_kept": texture,
            "things_kept": things,
        }
