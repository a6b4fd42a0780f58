"""Marks where faces are, so the engine can mend one side from the other and own up to a guess."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, as_rgb, blur, log_uniform, luma, to_bytes, to_float
from heirloom.face_labels import Box, face_boxes, labelling_copy
from heirloom.layers import UNet, to_batch
from heirloom.library import Kind
from heirloom.runners import Runner
from heirloom.simulate.ageing import ToneCurve, grain
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.damage import DamagedPrint
from heirloom.tasks.task import Batch, Materials

CROP_SIDE = 96
BATCH_SIZE = 16
SMALLEST_LABELLED = 24
FACE_WIDTHS = (18, 64)  # pixels; the engine looks at several sizes of each photo


class FaceFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=1, outputs=1, widths=(8, 16, 32, 48), depths=(0, 1, 1, 2))

    def forward(self, brightness: Tensor) -> Tensor:
        return torch.sub(self.unet(4 * (brightness - 0.5)), 2)


def ovals(grey: Array, boxes: list[Box]) -> Array:
    label = np.zeros(grey.shape, np.float32)
    for box in boxes:
        width = box["width"]
        centre = (box["c"] + width // 2, box["r"] + int(width * 0.53))
        cv2.ellipse(label, centre, (int(width * 0.42), int(width * 0.5)), 0, 0, 360, 1, -1)
    return label


class FaceExamples:
    def __init__(self, materials: Materials) -> None:
        self.seed = materials.seed
        self.bank = MarkBank(materials.library, materials.seed)
        self.scenes: list[Array] = []  # brightness and label as two channels
        self.faces: list[tuple[Array, Box]] = []
        for photo in materials.library.of(Kind.SCENE, Kind.PORTRAIT, Kind.OLD):
            grey, _ = labelling_copy(photo)
            boxes = face_boxes(grey, SMALLEST_LABELLED)
            self.scenes.append(np.dstack([grey, ovals(grey, boxes)]))
            self.faces += [(self.scenes[-1], box) for box in boxes]

    def _window(self, rng: Random) -> Array:
        if rng.random() < 0.55:
            scene, box = self.faces[rng.integers(len(self.faces))]
            centre = np.array([box["c"], box["r"]]) + box["width"] / 2
            scale = log_uniform(rng, *FACE_WIDTHS) / box["width"]
        else:
            scene = self.scenes[rng.integers(len(self.scenes))]
            centre = rng.uniform(0.2, 0.8, 2) * scene.shape[1::-1]
            scale = log_uniform(rng, 0.35, 1.3)
        if scale < 0.7:
            scene, centre, scale = cv2.pyrDown(scene), centre / 2, scale * 2
        matrix = cv2.getRotationMatrix2D(centre.tolist(), rng.normal(0, 10), scale)
        matrix[:, 2] += rng.uniform(0.2, 0.8, 2) * CROP_SIDE - centre
        window = cv2.warpAffine(scene, matrix, (CROP_SIDE,) * 2, borderMode=cv2.BORDER_REPLICATE)
        return window[:, ::-1] if rng.random() < 0.5 else window

    def _example(self, rng: Random) -> tuple[Array, Array]:
        window = self._window(rng)
        picture = as_rgb(ToneCurve.random(rng)(blur(window[..., 0], rng.uniform(0.2, 0.9))))
        if rng.random() < 0.2:
            worn = DamagedPrint(rng, picture, self.bank, targets=[], lid=None)
            worn.add_layers()
            picture = worn.picture.clip(0, 1).astype(np.float32)
        return luma(picture + grain(rng, CROP_SIDE, rng.uniform(0, 0.02))), window[..., 1]

    def batch(self, rng: Random, step: int) -> Batch:
        examples = [self._example(rng) for _ in range(BATCH_SIZE)]
        return [to_batch(part) for part in zip(*examples, strict=True)]

    def error_on(self, number: int, run: Runner) -> float:
        brightness, label = self._example(np.random.default_rng([*self.seed, number]))
        (chance,) = run({"pixels": as_rgb(to_bytes(brightness))})
        return float(np.square(to_float(chance[..., 0]) - label).mean())


def faces_loss(network: nn.Module, batch: Batch) -> Tensor:
    brightness, label = batch
    return 4 * functional.binary_cross_entropy_with_logits(network(brightness), label)
