"""Every model by name."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import nn

from heirloom.tasks.colour import ColourTask
from heirloom.tasks.colour_judge import ColourJudge
from heirloom.tasks.detector import Detector, DetectorTask
from heirloom.tasks.enhancer import Enhancer, EnhancerTask
from heirloom.tasks.face_mender import FaceMender, FaceMenderTask
from heirloom.tasks.faces import FaceFinder, FaceTask
from heirloom.tasks.filler import Filler, FillerTask
from heirloom.tasks.hands import HandFinder, HandTask
from heirloom.tasks.ink_filler import InkFiller, InkFillerTask
from heirloom.tasks.inspector import InspectorTask
from heirloom.tasks.keeper import Keeper, KeeperTask
from heirloom.tasks.outliner import Outliner, OutlinerTask
from heirloom.tasks.panel import Panel, PanelTask
from heirloom.tasks.reviewer import Reviewer, ReviewerTask
from heirloom.tasks.task import Materials, Task


@dataclass(frozen=True)
class Recipe:
    network: Callable[[], nn.Module]
    task: Callable[[Materials], Task]


RECIPES = {
    "detector": Recipe(Detector, DetectorTask),
    "reviewer": Recipe(Reviewer, ReviewerTask),
    "inspector": Recipe(Reviewer, InspectorTask),
    "keeper": Recipe(Keeper, KeeperTask),
    "panel": Recipe(Panel, PanelTask),
    "outliner": Recipe(Outliner, OutlinerTask),
    "filler": Recipe(Filler, FillerTask),
    "ink-filler": Recipe(InkFiller, InkFillerTask),
    "face-mender": Recipe(FaceMender, FaceMenderTask),
    "colour": Recipe(ColourJudge, ColourTask),
    "enhancer": Recipe(Enhancer, EnhancerTask),
    "faces": Recipe(FaceFinder, FaceTask),
    "hands": Recipe(HandFinder, HandTask),
}
