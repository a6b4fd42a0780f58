"""Marks where faces are, so the engine can spare eyes and own up to damage across a face.

The labels are model-labelled: scikit-image's frontal face cascade finds them in the clean photos.
"""

import cv2
import numpy as np
import torch
from skimage import data, feature
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, as_rgb, blur, log_uniform, luma, resize, to_float
from heirloom.layers import UNet, to_batch
from heirloom.photos import Photo
from heirloom.simulate.ageing import ToneCurve, grain
from heirloom.simulate.damage import DamagePainter
from heirloom.tasks.task import Materials

CROP_SIDE = 96
BATCH_SIZE = 16
LABELLING_SIDE = 320
FACE_WIDTHS = (18, 64)  # pixels; the engine looks at several sizes of each photo


class FaceFinder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.unet = UNet(inputs=1, outputs=1, widths=(8, 16, 32, 48), depths=(0, 1, 1, 2))

    def forward(self, brightness: Tensor) -> Tensor:
        return torch.sub(self.unet(4 * (brightness - 0.5)), 2)


def face_cascade() -> feature.Cascade:
    return feature.Cascade(data.lbp_frontal_face_cascade_filename())


def labelling_copy(photo: Photo) -> tuple[Array, float]:
    """The small grey picture that the cascade reads, and its scale."""
    height, width = photo.pixels.shape[:2]
    scale = LABELLING_SIDE / max(height, width)
    grey = to_float(luma(resize(photo.pixels, int(width * scale), int(height * scale))))
    return grey, scale


def label_faces(cascade: feature.Cascade, grey: Array) -> tuple[Array, list[dict[str, int]]]:
    boxes = cascade.detect_multi_scale(
        grey, 1.15, 1, (24, 24), (LABELLING_SIDE, LABELLING_SIDE), min_neighbor_number=6
    )
    label = np.zeros(grey.shape, np.float32)
    for box in boxes:
        width = box["width"]
        centre = (box["c"] + width // 2, box["r"] + int(width * 0.53))
        cv2.ellipse(label, centre, (int(width * 0.42), int(width * 0.5)), 0, 0, 360, 1, -1)
    return label, boxes


class FaceTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.painter = DamagePainter(self.rng, materials.dust_outlines)
        self.scenes: list[Array] = []  # brightness and label as two channels
        self.faces: list[tuple[Array, dict[str, int]]] = []
        cascade = face_cascade()
        for photo in materials.photos:
            grey, _ = labelling_copy(photo)
            label, boxes = label_faces(cascade, grey)
            self.scenes.append(np.dstack([grey, label]))
            self.faces += [(self.scenes[-1], box) for box in boxes]

    def _window(self) -> Array:
        rng = self.rng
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

    def _example(self) -> tuple[Array, Array]:
        rng, window = self.rng, self._window()
        picture = as_rgb(ToneCurve.random(rng)(blur(window[..., 0], rng.uniform(0.2, 0.9))))
        if rng.random() < 0.2:
            picture = self.painter.damage(picture, highlight=0.9)
        return luma(picture + grain(rng, CROP_SIDE, rng.uniform(0, 0.02))), window[..., 1]

    def loss(self, network: nn.Module) -> Tensor:
        examples = [self._example() for _ in range(BATCH_SIZE)]
        brightness, label = (to_batch(part) for part in zip(*examples, strict=True))
        return 4 * functional.binary_cross_entropy_with_logits(network(brightness), label)
