"""A small library, made from scikit-image's sample photos."""

import tempfile
import unittest
from pathlib import Path

import cv2
from skimage import data

from heirloom.library import Kind, Library, Photo
from heirloom.tasks.task import Materials

SHIPPED = Path(__file__).parents[2] / "models"
PLACES = """file\ttruth\twhat\tleft\ttop\tright\tbottom
scratched.png\tmarks\tscratch\t0.72\t0.05\t0.95\t0.2
scratched.png\tkeep\tface\t0.36\t0.16\t0.52\t0.33
scratched.png\tplain\twall\t0.6\t0.22\t0.68\t0.4
scratched.png\ttexture\thair\t0.34\t0.05\t0.54\t0.14
"""
PEOPLE = {"astronaut": "130,15 230,15 290,400 10,400", "coffee": "nobody"}


def write_library(folder):
    """Each photo is listed twice: for training, and under a name that is held out."""
    rows = ["file\tkind\tsource\tpath_in_source"]
    outlines = ["file\tpicture\tpeople"]
    for name, kind in (("astronaut", Kind.PORTRAIT), ("coffee", Kind.SCENE)):
        copies = [Photo(folder / f"{name}-{number}.jpg", kind) for number in range(200)]
        for is_held_out in (False, True):
            path = next(copy.path for copy in copies if copy.is_held_out == is_held_out)
            cv2.imwrite(str(path), getattr(data, name)()[..., ::-1])
            rows.append(f"{path.name}\t{kind}\tscikit-image\t{name}")
            outlines.append(f"{path.name}\t0 0 400 400\t{PEOPLE[name]}")

    scratched = cv2.resize(data.astronaut()[..., ::-1], (256, 256))
    cv2.line(scratched, (190, 16), (238, 48), (20, 20, 20), 2)
    cv2.imwrite(str(folder / "scratched.png"), scratched)
    rows.append(f"scratched.png\t{Kind.VALIDATION}\tscikit-image\tastronaut")
    (folder / "data.tsv").write_text("\n".join(rows) + "\n")
    (folder / "validation.tsv").write_text(PLACES)
    (folder / "outlines.tsv").write_text("\n".join(outlines) + "\n")


class WithLibrary(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_library(self.folder)
        lists = self.folder / "data.tsv", self.folder / "validation.tsv"
        self.library = Library.read(*lists, self.folder)
        self.materials = Materials(self.library, [1, 0], self.folder, steps=4)
