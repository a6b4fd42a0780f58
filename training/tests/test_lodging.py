import shutil
import tempfile
import unittest
from pathlib import Path

import numpy as np
from samples import SHIPPED

from heirloom.describer import DESCRIPTION_WIDTH
from heirloom.export import SIGNATURES, write_graph
from heirloom.halfway import write_halfway
from heirloom.lodging import own_file
from heirloom.runners import file_runner
from heirloom.tasks.regions import RegionReader

INPUTS = {
    "pixels": np.full((32, 48, 3), 90, np.uint8),
    "description": np.random.default_rng(1).normal(size=(1, DESCRIPTION_WIDTH, 3, 5)).astype("f"),
    "known": np.ones(1, np.float32),
}


class LodgingTest(unittest.TestCase):
    def test_a_new_lodger_leaves_its_host_as_it_was(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shared = Path(shutil.copy(SHIPPED / "layout.onnx", folder))
        *before, _ = file_runner(shared)(INPUTS)
        with own_file("regions", folder, folder) as alone:
            write_graph(RegionReader(), SIGNATURES["regions"], alone)
            new = file_runner(alone)({"description": INPUTS["description"]})
        np.testing.assert_equal(file_runner(shared)(INPUTS), [*before, *new])
        with own_file("layout", folder, folder) as alone:
            np.testing.assert_equal(file_runner(alone)(INPUTS), before)

    def test_a_lodger_can_be_averaged_with_its_successor(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copy(SHIPPED / "layout.onnx", folder)
        successor, halfway = folder / "successor.onnx", folder / "halfway.onnx"
        write_graph(RegionReader(), SIGNATURES["regions"], successor)
        with own_file("regions", folder, folder) as alone:
            shutil.copy(successor, alone)
        with own_file("regions", folder, folder) as alone:
            write_halfway(alone, successor, halfway)
        inputs = {"description": INPUTS["description"]}
        np.testing.assert_equal(file_runner(halfway)(inputs), file_runner(successor)(inputs))
