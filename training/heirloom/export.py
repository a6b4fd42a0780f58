"""Writes a checkpoint as ONNX: python -m heirloom.export detector CHECKPOINT --out ../models

Each graph takes and returns bytes in the engine's own layout, height x width x channel,
because ONNX Runtime converts pixels faster than JavaScript does.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import DESCRIPTION_WIDTH, PATCH_SIDE
from heirloom.layers import luma_of
from heirloom.tasks.catalogue import RECIPES
from heirloom.tasks.colour_cells import SAMPLE_SIDE, measure_cells
from heirloom.tasks.colour_judge import QUANTILES
from heirloom.tasks.enhancer import Enhancer
from heirloom.tasks.face_mender import FACE_SIDE, with_other_side
from heirloom.tasks.keeper import Keeper
from heirloom.tasks.keepsakes import FAMILIES


def from_bytes(pixels: Tensor) -> Tensor:
    return pixels.permute(2, 0, 1)[None].float() * (1 / 255)


def to_bytes(pictures: Tensor) -> Tensor:
    return (pictures * 255 + 0.5).clamp(0, 255).to(torch.uint8)[0].permute(1, 2, 0)


class Graph(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network


class DetectorGraph(Graph):
    def forward(self, pixels: Tensor, highlight: Tensor) -> Tensor:
        return to_bytes(self.network(from_bytes(pixels), highlight).sigmoid())


class ReviewerGraph(Graph):
    def forward(self, description: Tensor) -> Tensor:
        logits, _ = self.network(description)
        return to_bytes(functional.interpolate(logits.sigmoid(), scale_factor=2.0, mode="bilinear"))


class HandsGraph(Graph):
    def forward(self, description: Tensor) -> Tensor:
        chance = self.network(description).sigmoid()
        return to_bytes(functional.interpolate(chance, scale_factor=PATCH_SIDE, mode="bilinear"))


class KeeperGraph(Graph):
    network: Keeper

    def forward(self, pixels: Tensor, description: Tensor) -> list[Tensor]:
        """A description of zeros stands for none."""
        context = self.network.context_from(description) * description.amax().sign()
        chances = self.network(luma_of(from_bytes(pixels)), context).sigmoid()
        return [to_bytes(chance) for chance in chances.chunk(len(FAMILIES), 1)]


class OutlinerGraph(Graph):
    def forward(self, pixels: Tensor, detected: Tensor, reviewed: Tensor, known: Tensor) -> Tensor:
        """`known` is 0 when there is no review, and otherwise 1."""
        planes = (from_bytes(plane) for plane in (pixels, detected, reviewed))
        return to_bytes(self.network(*planes, known.view(1, 1, 1, 1)).sigmoid())


class FillerGraph(Graph):
    def forward(self, pixels: Tensor, mask: Tensor) -> Tensor:
        return to_bytes(self.network(from_bytes(pixels), from_bytes(mask)))


class FaceMenderGraph(Graph):
    def forward(self, pixels: Tensor, filled: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        scan, fill = luma_of(from_bytes(pixels)), luma_of(from_bytes(filled))
        face = with_other_side(scan, fill, from_bytes(mask))
        both_ways = self.network(torch.cat([face, face.flip(3)]))
        kept, lighter = ((answers[:1] + answers[1:].flip(3)) / 2 for answers in both_ways)
        return to_bytes(kept), to_bytes(lighter + 128 / 255)


class FacesGraph(Graph):
    def forward(self, pixels: Tensor) -> Tensor:
        return to_bytes(self.network(luma_of(from_bytes(pixels))).sigmoid())


def doubled_blocks(brightness: Tensor) -> Tensor:
    """A bilinear enlargement, as the 4 x 4 pixels of each 2 x 2. ONNX's Resize is slow."""
    taps = torch.tensor([[1, 3, 0, 0], [0, 3, 1, 0], [0, 1, 3, 0], [0, 0, 3, 1]]) / 4
    filters = (taps[:, None, :, None] * taps[None, :, None, :]).reshape(16, 1, 4, 4)
    padded = functional.pad(brightness, (1, 1, 1, 1), mode="replicate")
    return functional.conv2d(padded, filters, stride=2)


def laid_out(blocks: Tensor) -> Tensor:
    """Bytes of 4 x 4 blocks as a plane. ONNX's DepthToSpace is slow."""
    rows, columns, _ = blocks.shape
    return blocks.reshape(rows, columns, 4, 4).transpose(1, 2).reshape(4 * rows, 4 * columns, 1)


class EnhancerGraph(Graph):
    network: Enhancer

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        picture = from_bytes(pixels)
        brightness = luma_of(picture)
        cleaned, double = self.network.clean(brightness)
        enlarged = laid_out(to_bytes(doubled_blocks(cleaned) + double))
        # Colour speckle is calmed by a small blur, limited so that real colour edges stay.
        chroma = picture - brightness
        halved = functional.avg_pool2d(chroma, 2)
        # Gives back the crispness that halving and doubling take from broad colour edges.
        padded = functional.pad(halved, (1, 1, 1, 1), mode="replicate")
        halved = halved + 0.9 * (halved - functional.avg_pool2d(padded, 3, stride=1))
        calm = functional.interpolate(halved, scale_factor=2.0, mode="bilinear")
        return to_bytes(cleaned + chroma + (calm - chroma).clamp(-0.015, 0.015)), enlarged


class ColourGraph(Graph):
    def forward(self, pixels: Tensor, quantiles: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        cells = measure_cells(from_bytes(pixels))
        logits, correction = self.network(cells, quantiles[None])[-1]
        levels = torch.linspace(0, 1, 256).expand(1, 3, 256)
        return logits.softmax(1), correction.curved(levels), correction.mix


@dataclass(frozen=True)
class Signature:
    graph: type[Graph]
    inputs: dict[str, Tensor]
    outputs: list[str]
    takes_any_size: bool = True


def blank(channels: int, side: int = 64) -> Tensor:
    return torch.zeros((side, side, channels), dtype=torch.uint8)


BLANK_DESCRIPTION = torch.zeros(1, DESCRIPTION_WIDTH, 4, 4)
FILLING = Signature(FillerGraph, {"pixels": blank(3), "mask": blank(1)}, ["filled"])
REVIEWING = Signature(ReviewerGraph, {"description": BLANK_DESCRIPTION}, ["chance"])
SIGNATURES = {
    "detector": Signature(
        DetectorGraph, {"pixels": blank(3), "highlight": torch.ones(1)}, ["chance"]
    ),
    "reviewer": REVIEWING,
    "inspector": REVIEWING,
    "keeper": Signature(
        KeeperGraph,
        {"pixels": blank(3, 4 * PATCH_SIDE), "description": BLANK_DESCRIPTION},
        ["writing", "ornament", "rigging"],
    ),
    "outliner": Signature(
        OutlinerGraph,
        {"pixels": blank(3), "detected": blank(1), "reviewed": blank(1), "known": torch.ones(1)},
        ["chance"],
    ),
    "filler": FILLING,
    "ink-filler": FILLING,
    "face-mender": Signature(
        FaceMenderGraph,
        {"pixels": blank(3, FACE_SIDE), "filled": blank(3, FACE_SIDE), "mask": blank(1, FACE_SIDE)},
        ["kept", "lighter"],
        # It is run at one size only, but with that fixed the file would hold 7 MB of constants.
    ),
    "faces": Signature(FacesGraph, {"pixels": blank(3)}, ["chance"]),
    "hands": Signature(HandsGraph, {"description": BLANK_DESCRIPTION}, ["chance"]),
    "enhancer": Signature(EnhancerGraph, {"pixels": blank(3)}, ["cleaned", "doubled"]),
    "colour": Signature(
        ColourGraph,
        {"pixels": blank(3, SAMPLE_SIDE), "quantiles": torch.zeros(3, len(QUANTILES))},
        ["conditions", "curves", "mix"],
        takes_any_size=False,
    ),
}


# By an input's number of dimensions: a picture, or a description.
SIZE_AXES = {3: {0: "height", 1: "width"}, 4: {2: "rows", 3: "columns"}}


def write_graph(network: nn.Module, signature: Signature, path: Path) -> None:
    sizes = {name: SIZE_AXES.get(example.ndim, {}) for name, example in signature.inputs.items()}
    sizes |= {name: {0: f"{name}_height", 1: f"{name}_width"} for name in signature.outputs}
    torch.onnx.export(
        signature.graph(network).eval(),
        tuple(signature.inputs.values()),
        path,
        input_names=list(signature.inputs),
        output_names=signature.outputs,
        dynamic_axes=sizes if signature.takes_any_size else None,
        opset_version=17,
        dynamo=False,  # the newer exporter writes source paths into the file
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=SIGNATURES)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="folder for the ONNX file")
    arguments = parser.parse_args()
    network = RECIPES[arguments.model].network()
    network.load_state_dict(torch.load(arguments.checkpoint))
    write_graph(network, SIGNATURES[arguments.model], arguments.out / f"{arguments.model}.onnx")


if __name__ == "__main__":
    main()
