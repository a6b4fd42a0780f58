"""Finds damage: a probability for each pixel."""

from functools import reduce

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import to_bytes
from heirloom.layers import UNet, luma_of, to_batch
from heirloom.photos import Crop
from heirloom.simulate.damage import DamagePainter
from heirloom.simulate.prints import MONOCHROME_SHARE, age_crop, simulate_print
from heirloom.tasks.hard_crops import HardCrops
from heirloom.tasks.scenes import Scenes
from heirloom.tasks.task import Materials

# In a smaller crop every pixel sees the padding, and the model is lost inside a whole photo.
CROP_SIDE = 176
BATCH_SIZE = 7
SCOUT_SIDE = 352
HARD_SHARE = 0.22
PORTRAIT_HARM = 2.0


def box_mean(planes: Tensor, side: int) -> Tensor:
    """Sums shifted copies, which trains ten times faster than average pooling."""
    reach, (height, width) = side // 2, planes.shape[2:]
    padded = functional.pad(planes, (reach, reach, reach, reach), mode="replicate")
    rows = reduce(torch.add, (padded[..., shift : shift + width] for shift in range(side)))
    total = reduce(torch.add, (rows[:, :, shift : shift + height] for shift in range(side)))
    return torch.div(total, side**2)


def harm_of_filling(scan: Tensor) -> Tensor:
    """A false alarm costs as much as filling that pixel would change it."""
    return torch.add(0.7, 12 * (luma_of(scan) - box_mean(luma_of(scan), 11)).abs())


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=5, outputs=1, widths=(32, 48, 80, 112), depths=(1, 1, 2, 3))

    def forward(self, scan: Tensor, highlight: Tensor) -> Tensor:
        brightness = luma_of(scan)
        detail = brightness - box_mean(brightness, 7)
        features = [
            4 * (brightness - 0.5),
            2 * detail / (detail.abs() + 0.08),  # makes faint marks as loud as bright ones
            4 * (scan[:, 0:1] - brightness),
            4 * (scan[:, 2:3] - brightness),
            (8 * (brightness - highlight) + 1).clamp(0, 3),
        ]
        return torch.sub(self.unet(torch.cat(features, 1)), 3)  # damage is rare


class DetectorTask:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.painter = DamagePainter(materials.rng, materials.dust_outlines)
        self.scenes = Scenes(materials)
        self.hard_crops = HardCrops(materials.rng, CROP_SIDE)

    def _pick_crop(self) -> Crop:
        if self.hard_crops.can_replay() and self.materials.rng.random() < HARD_SHARE:
            return self.hard_crops.replay()
        return self.scenes.telling_crop(CROP_SIDE)

    def _scout(self, network: nn.Module) -> None:
        """Searches a sound print for false alarms. Looking is far cheaper than learning."""
        rng, crop = self.materials.rng, self.scenes.telling_crop(SCOUT_SIDE)
        # Some drawn look-alikes cannot be told from damage, and they would crowd out the real ones.
        picture, highlight = age_crop(rng, crop, rng.random() < MONOCHROME_SHARE, 0.06)
        scan, was_training = to_batch([picture]), network.training
        with torch.no_grad():
            chance = network.eval()(scan, torch.tensor(highlight)).sigmoid()
            false_alarms = box_mean(chance**2 * harm_of_filling(scan), 15)
        network.train(was_training)
        aged = Crop(to_bytes(picture), highlight, crop.is_portrait, is_aged=True)
        stakes = PORTRAIT_HARM if crop.is_portrait else 1.0
        self.hard_crops.keep_worst_part(aged, stakes * false_alarms[0, 0].numpy())

    def loss(self, network: nn.Module) -> Tensor:
        self._scout(network)
        crops = [self._pick_crop() for _ in range(BATCH_SIZE)]
        prints = [simulate_print(self.materials.rng, crop, self.painter, 0.72) for crop in crops]
        label = to_batch([item.label for item in prints])
        contrast = to_batch([item.contrast for item in prints])
        highlight = torch.tensor([item.highlight for item in prints]).view(-1, 1, 1, 1)
        scan = to_batch([item.scan for item in prints])
        logits = network(scan, highlight.float())

        # Thin and glaring damage weigh most; flagging a pixel right beside damage costs little.
        density = box_mean(label, 11)
        damage_weight = (0.4 / (density + 0.06)).clamp(0.8, 3) * (0.5 + 3 * contrast)
        is_far = (box_mean(label, 3) < 0.05).float()
        harm = is_far * harm_of_filling(scan)
        stakes = [PORTRAIT_HARM if crop.is_portrait else 1.0 for crop in crops]
        harm = harm * torch.tensor(stakes).view(-1, 1, 1, 1)
        weight = label * damage_weight + (1 - label) * (0.6 + harm)
        entropy = functional.binary_cross_entropy_with_logits(logits, label, weight)
        chance = logits.sigmoid()
        overlap = (2 * (chance * label).sum() + 1) / (chance.sum() + label.sum() + 1)
        return torch.add(4 * entropy, 0.5 * (1 - overlap))
