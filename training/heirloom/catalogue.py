"""Every model by name."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import nn

from heirloom.tasks.colour import ColourExamples, colour_loss
from heirloom.tasks.colour_judge import ColourJudge
from heirloom.tasks.colourist import Colourist
from heirloom.tasks.colourist_task import ColouristExamples, colourist_loss
from heirloom.tasks.detector import Detector
from heirloom.tasks.detector_task import DetectorExamples, detector_loss
from heirloom.tasks.enhancer import Enhancer, EnhancerExamples, enhancer_loss
from heirloom.tasks.filler import Filler
from heirloom.tasks.filler_task import FillerExamples, filler_loss
from heirloom.tasks.finisher import Finisher
from heirloom.tasks.finisher_task import FinisherExamples, finisher_loss
from heirloom.tasks.layout import LayoutReader
from heirloom.tasks.layout_task import LayoutExamples, layout_loss
from heirloom.tasks.regions import RegionReader
from heirloom.tasks.regions_task import RegionExamples, regions_loss
from heirloom.tasks.stains import StainFinder
from heirloom.tasks.stains_on_colour import BlotchFinder
from heirloom.tasks.stains_on_colour_task import BlotchExamples, blotches_loss
from heirloom.tasks.stains_task import StainExamples, stains_loss
from heirloom.tasks.task import Examples, Loss, Materials
from heirloom.trials.real_prints import RealPrints
from heirloom.trials.real_wear import RealWear
from heirloom.trials.trial import HeldOut, Trial


@dataclass(frozen=True)
class Recipe:
    network: Callable[[], nn.Module]
    examples: Callable[[Materials], Examples]
    loss: Loss
    trial: Callable[[Materials], Trial]
    steps: int
    validate_every: int = 500


RECIPES = {
    "detector": Recipe(Detector, DetectorExamples, detector_loss, RealPrints, 16_800, 1_000),
    "filler": Recipe(Filler, FillerExamples, filler_loss, HeldOut(FillerExamples), 20_000),
    "finisher": Recipe(Finisher, FinisherExamples, finisher_loss, RealWear, 2_500),
    "stains": Recipe(StainFinder, StainExamples, stains_loss, HeldOut(StainExamples), 8_000),
    "blotches": Recipe(
        BlotchFinder, BlotchExamples, blotches_loss, HeldOut(BlotchExamples), 16_000
    ),
    # Its rarer kinds of picture need a larger trial to count in it.
    "colour": Recipe(
        ColourJudge, ColourExamples, colour_loss, HeldOut(ColourExamples, 1_200), 27_000
    ),
    "colourist": Recipe(
        Colourist, ColouristExamples, colourist_loss, HeldOut(ColouristExamples), 6_000
    ),
    "layout": Recipe(LayoutReader, LayoutExamples, layout_loss, HeldOut(LayoutExamples), 6_000),
    "regions": Recipe(RegionReader, RegionExamples, regions_loss, HeldOut(RegionExamples), 700),
    "enhancer": Recipe(
        Enhancer, EnhancerExamples, enhancer_loss, HeldOut(EnhancerExamples), 24_000
    ),
}
