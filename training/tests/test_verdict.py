import unittest

import numpy as np
from samples import WithLibrary
from skimage import data

from heirloom.arrays import to_float
from heirloom.verdict.fit import CELLS_ACROSS, cell_means, cells_of, correlation, fit, joined
from heirloom.verdict.worn_scans import WornScans

CELL = 40


class FitTest(unittest.TestCase):
    def blotched(self, seed):
        """The sign `honest` says how deep each cell's blotch is, and `idle` says nothing."""
        rng = np.random.default_rng(seed)
        sound = to_float(data.astronaut()[: CELL * CELLS_ACROSS, : CELL * CELLS_ACROSS])
        depths = rng.uniform(0, 20, (CELLS_ACROSS, CELLS_ACROSS))
        blotch = np.pad(np.ones((CELL // 2, CELL // 2)), CELL // 4)
        result = sound - (np.kron(depths, blotch) / 255)[..., None].astype(np.float32)
        signs = {"honest": cell_means(np.kron(depths, np.ones((CELL, CELL))))}
        signs["idle"] = rng.uniform(0, 20, signs["honest"].size)
        return cells_of(signs, result, sound)

    def test_weighs_the_sign_that_tells_of_flaws(self):
        weights = fit(joined([self.blotched(1), self.blotched(2)]))
        self.assertGreater(weights["honest"], 0.1)
        self.assertLess(abs(weights["idle"]), weights["honest"] / 5)
        self.assertGreater(correlation(weights, self.blotched(3)), 0.8)

    def test_a_change_of_tone_is_no_flaw(self):
        sound = to_float(data.astronaut())
        self.assertEqual(cells_of({}, sound + 0.1, sound).flaws.max(), 0)


class WornScansTest(WithLibrary):
    def test_a_number_gives_one_pair(self):
        scan, sound = WornScans(self.library, seed=1).get(3)
        again, _ = WornScans(self.library, seed=1).get(3)
        np.testing.assert_array_equal(scan, again)
        self.assertEqual(scan.shape, sound.shape)
        self.assertGreater(np.abs(scan - sound).max(), 0.02)
