"""Makes the detector's answers true chances, on scans of photos that it never trained on."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import to_float
from heirloom.describer import STEPS_PER_UNIT
from heirloom.layers import DEVICE, to_batch
from heirloom.tasks.described_scans import DescribedScan, DescribedScans
from heirloom.tasks.detector import Detector
from heirloom.tasks.detector_task import cost_of_mistakes

SAMPLE_STEP = 3


class CalibratedDetector(nn.Module):
    def __init__(self, detector: Detector) -> None:
        super().__init__()
        self.detector = detector
        # The first of each serves without a description, and the second with one.
        self.slopes, self.shifts = nn.Parameter(torch.ones(2)), nn.Parameter(torch.zeros(2))

    def calibrated(self, logits: Tensor, is_known: Tensor) -> Tensor:
        slope, shift = (torch.lerp(*pair.unbind(), is_known) for pair in (self.slopes, self.shifts))
        return torch.add(slope * logits, shift)

    def forward(self, pixels: Tensor, description: Tensor, is_known: Tensor) -> Tensor:
        logits = self.detector.judge_whole(pixels, description, is_known)
        return self.calibrated(logits, is_known).sigmoid()


def as_inputs(scan: DescribedScan) -> tuple[Tensor, Tensor, Tensor]:
    """The pixels, their description and their label."""
    pixels, label, _ = to_batch([to_float(np.array(scan.pixels))]).to(DEVICE).split([3, 1, 1], 1)
    return pixels, to_batch([scan.description]).to(DEVICE) / STEPS_PER_UNIT, label


def answers(detector: Detector, scan: DescribedScan, is_known: Tensor) -> Tensor:
    """Rows of logits, labels and weights, for a sample of the pixels."""
    pixels, description, label = as_inputs(scan)
    with torch.no_grad():
        logits = detector.judge_whole(pixels, description, is_known)
    planes = torch.cat([logits, label, cost_of_mistakes(pixels)], 1)
    return planes[0, :, ::SAMPLE_STEP, ::SAMPLE_STEP].flatten(1)


def calibrate(detector: Detector, scans: DescribedScans, count: int) -> CalibratedDetector:
    """Platt scaling."""
    network = CalibratedDetector(detector)
    network.to(DEVICE)
    for is_known in torch.tensor([0.0, 1.0], device=DEVICE):
        samples = [answers(detector, scans.get(number), is_known) for number in range(count)]
        fit(network, torch.cat(samples, 1), is_known)
    return network


def fit(network: CalibratedDetector, samples: Tensor, is_known: Tensor) -> None:
    logits, label, weights = samples
    optimiser = torch.optim.LBFGS([network.slopes, network.shifts], line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        calibrated = network.calibrated(logits, is_known)
        entropy = functional.binary_cross_entropy_with_logits(calibrated, label, weights)
        entropy.backward()
        return entropy

    optimiser.step(loss)
