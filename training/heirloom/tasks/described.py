"""Examples with DINOv2's description. Describing is slow, so they are kept on disk."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from heirloom.arrays import Array, resize, to_float
from heirloom.describer import PATCH_SIDE, STEPS_PER_UNIT, Describer
from heirloom.layers import DEVICE, HAS_BFLOAT16, to_batch

PRECISION = torch.bfloat16 if HAS_BFLOAT16 else torch.float32


@cache
def open_describer() -> Describer:
    describer = Describer()
    describer.eval().to(DEVICE, PRECISION)
    return describer


def describe(pixels: Array, columns: int, rows: int) -> Array:
    """Rows x columns x features, in bytes."""
    view = resize(pixels, columns * PATCH_SIDE, rows * PATCH_SIDE)
    picture = to_batch([to_float(view)]).to(DEVICE, PRECISION)
    with torch.inference_mode():
        steps = (open_describer()(picture)[0].float() * STEPS_PER_UNIT).round()
    return np.ascontiguousarray(steps.permute(1, 2, 0).cpu().numpy(), np.int8)


def stack_descriptions(descriptions: Sequence[Array]) -> Tensor:
    """Still in bytes, which cross between processes four times as fast."""
    return torch.from_numpy(np.stack(descriptions)).permute(0, 3, 1, 2)


def in_deviations(descriptions: Tensor, is_training: bool) -> Tensor:
    return descriptions.to(PRECISION if is_training else torch.float32) / STEPS_PER_UNIT


def description_input(description: Array) -> Array:
    """As a graph takes it."""
    return np.ascontiguousarray(description.transpose(2, 0, 1)[None], np.float32) / STEPS_PER_UNIT


def kept(stem: Path, parts: Sequence[str], make: Callable[[], Sequence[Array]]) -> list[Array]:
    paths = [stem.with_suffix(f".{part}.npy") for part in parts]
    if not paths[-1].exists():
        stem.parent.mkdir(parents=True, exist_ok=True)
        for path, part in zip(paths, make(), strict=True):
            unfinished = path.with_suffix(f".partial-{os.getpid()}.npy")
            np.save(unfinished, part)
            unfinished.replace(path)
    return [np.load(path, mmap_mode="r") for path in paths]
