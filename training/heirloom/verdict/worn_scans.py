"""Whole scans with damage and wear, and the prints that they should come out as."""

from dataclasses import replace

import numpy as np

from heirloom.arrays import Array, Random, as_rgb, luma, resize
from heirloom.library import Kind, Library
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.prints import sound_print
from heirloom.simulate.scans import scan_of
from heirloom.simulate.strokes import SIDE as WEAR_SIDE
from heirloom.simulate.wear import WearBank

SIDE = 512
# Old photos would bring wear of their own, which the truth would then show too.
KIND_SHARES = {Kind.PORTRAIT: 0.6, Kind.SCENE: 0.4}
DAMAGED_SHARE, WORN_SHARE = 0.85, 0.6


class WornScans:
    """Each number always gives the same pair."""

    def __init__(self, library: Library, seed: int) -> None:
        self.library, self.seed = library, seed
        self.marks = MarkBank(library, [seed])
        self.wear = WearBank(library, self.marks)

    def _wear_for(self, rng: Random, picture: Array) -> Array:
        small = resize(luma(picture), WEAR_SIDE, WEAR_SIDE)
        return as_rgb(resize(self.wear.wear_on(rng, small), SIDE, SIDE))

    def get(self, number: int) -> tuple[Array, Array]:
        rng = np.random.default_rng([self.seed, number])
        sound = sound_print(rng, self.library.pick(rng, KIND_SHARES), SIDE)
        wear = self._wear_for(rng, sound.picture) * (rng.random() < WORN_SHARE)
        worn = replace(sound, picture=(sound.picture + wear).clip(0, 1))
        scan = scan_of(rng, worn, self.marks, DAMAGED_SHARE)
        return scan.pixels, (scan.clean - wear).clip(0, 1)
