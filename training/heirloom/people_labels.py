"""Fills the empty `people` cells of outlines.tsv: DETR boxes each, and SAM 2.1 outlines them."""

import argparse
import re
from functools import cache
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from heirloom.arrays import Array, resize, to_float
from heirloom.layers import DEVICE, to_batch
from heirloom.library import read_rgb
from heirloom.listing import TRAINING_FOLDER, read_rows
from heirloom.outlines import LISTING, NOBODY, as_rings

FINDER = "facebook/detr-resnet-50", "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"
OUTLINER = "facebook/sam2.1-hiera-tiny", "de431c4043854a71d8101e17995dfe596bf101a5"
# Both are far below their usual sizes, at which labelling would take ten times as long.
FINDING_SIDE, OUTLINING_SIDE = 320, 384
PERSON, SURE = 1, 0.7
IMAGENET_MEAN, IMAGENET_DEVIATION = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])


@cache
def open_finder() -> nn.Module:
    """With transformers' own ResNet, since the published file's would need timm and torchvision."""
    from transformers import DetrConfig, DetrForObjectDetection, ResNetConfig

    weights = load_file(hf_hub_download(FINDER[0], "model.safetensors", revision=FINDER[1]))
    backbone = ResNetConfig(out_features=["stage4"])
    config = DetrConfig(backbone_config=backbone, num_labels=91)
    renamed = {in_own_resnet(name): values for name, values in weights.items()}
    return DetrForObjectDetection.from_pretrained(None, config=config, state_dict=renamed).to(
        DEVICE
    )


def in_own_resnet(name: str) -> str:
    if "backbone" not in name:
        return name
    name = name.replace("downsample.0", "shortcut.convolution")
    name = name.replace("downsample.1", "shortcut.normalization")
    name = re.sub(r"model\.(conv|bn)1", r"model.embedder.embedder.\g<1>", name)
    name = re.sub(r"layer(\d)", lambda at: f"encoder.stages.{int(at[1]) - 1}.layers", name)
    name = re.sub(r"(conv|bn)(\d)", lambda at: f"layer.{int(at[2]) - 1}.{at[1]}", name)
    return name.replace(".conv.", ".convolution.").replace(".bn.", ".normalization.")


@cache
def open_outliner() -> nn.Module:
    from transformers import Sam2Config, Sam2Model

    config = Sam2Config.from_pretrained(OUTLINER[0], revision=OUTLINER[1])
    config.prompt_encoder_config.image_size = OUTLINING_SIDE
    config.vision_config.backbone_feature_sizes = [[OUTLINING_SIDE // by] * 2 for by in (4, 8, 16)]
    return Sam2Model.from_pretrained(OUTLINER[0], revision=OUTLINER[1], config=config).to(DEVICE)


def as_input(pixels: Array, width: int, height: int) -> Tensor:
    picture = to_float(resize(pixels, width, height))
    return to_batch([(picture - IMAGENET_MEAN) / IMAGENET_DEVIATION]).to(DEVICE)


def people_boxes(pixels: Array) -> Tensor:
    """Left, top, right and bottom, in shares of the sides."""
    height, width = pixels.shape[:2]
    scale = FINDING_SIDE / np.sqrt(height * width)
    found = open_finder()(as_input(pixels, round(width * scale), round(height * scale)))
    middles, sides = found.pred_boxes[found.logits.softmax(2)[..., PERSON] > SURE].split(2, 1)
    return torch.cat([middles - sides / 2, middles + sides / 2], 1).clamp(0, 1)


def people_in(pixels: Array) -> str:
    boxes = people_boxes(pixels)
    if len(boxes) == 0:
        return NOBODY
    outlined = open_outliner()(
        pixel_values=as_input(pixels, OUTLINING_SIDE, OUTLINING_SIDE),
        input_boxes=boxes[None] * OUTLINING_SIDE,
        multimask_output=False,
    )
    return as_rings(outlined.pred_masks[0, :, 0].amax(0).cpu().numpy())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m heirloom.people_labels", description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="folder of the listed files")
    parser.add_argument("--outlines", type=Path, default=TRAINING_FOLDER / LISTING)
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    rows = read_rows(arguments.outlines)
    for row in rows:
        row["people"] = row["people"] or people_in(read_rgb(arguments.photos / row["file"]))
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    arguments.outlines.write_text("".join("\t".join(line) + "\n" for line in lines))


if __name__ == "__main__":
    main()
