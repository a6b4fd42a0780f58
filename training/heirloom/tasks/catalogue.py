"""Every model by name."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import nn

from heirloom.tasks.colour import ColourTask
from heirloom.tasks.colour_judge import ColourJudge
from heirloom.tasks.colourist import Colourist
from heirloom.tasks.colourist_task import ColouristTask
from heirloom.tasks.detector import Detector
from heirloom.tasks.detector_task import DetectorTask
from heirloom.tasks.enhancer import Enhancer, EnhancerTask
from heirloom.tasks.faces import FaceFinder, FaceTask
from heirloom.tasks.filler import Filler
from heirloom.tasks.filler_task import FillerTask
from heirloom.tasks.layout import LayoutReader
from heirloom.tasks.layout_task import LayoutTask
from heirloom.tasks.stains import StainFinder
from heirloom.tasks.stains_task import StainsTask
from heirloom.tasks.task import Materials, Task


@dataclass(frozen=True)
class Recipe:
    network: Callable[[], nn.Module]
    task: Callable[[Materials], Task]
    steps: int


RECIPES = {
    "detector": Recipe(Detector, DetectorTask, steps=16_800),
    "filler": Recipe(Filler, FillerTask, steps=20_000),
    "stains": Recipe(StainFinder, StainsTask, steps=8_000),
    "faces": Recipe(FaceFinder, FaceTask, steps=6_000),
    "colour": Recipe(ColourJudge, ColourTask, steps=27_000),
    "colourist": Recipe(Colourist, ColouristTask, steps=6_000),
    "layout": Recipe(LayoutReader, LayoutTask, steps=6_000),
    "enhancer": Recipe(Enhancer, EnhancerTask, steps=24_000),
}
