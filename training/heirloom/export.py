"""Writes a trained network as ONNX.

Each graph takes and returns bytes in the engine's own layout, height x width x channel,
because ONNX Runtime converts pixels faster than JavaScript does.
"""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.calibrate import CalibratedDetector
from heirloom.describer import DESCRIPTION_WIDTH
from heirloom.fuse_attention import RUNTIME_DOMAIN
from heirloom.layers import luma_of
from heirloom.tasks.colour_cells import SAMPLE_SIDE, measure_cells
from heirloom.tasks.colour_judge import QUANTILES
from heirloom.tasks.colourist import Colourist, attention
from heirloom.tasks.enhancer import Enhancer
from heirloom.tasks.finisher import Finisher
from heirloom.tasks.stains_on_colour import Blotches, where_sure


def from_bytes(pixels: Tensor) -> Tensor:
    return pixels.permute(2, 0, 1)[None].float() * (1 / 255)


def to_bytes(pictures: Tensor) -> Tensor:
    return (pictures * 255 + 0.5).clamp(0, 255).to(torch.uint8)[0].permute(1, 2, 0)


class Graph(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network


class DetectorGraph(Graph):
    network: CalibratedDetector

    def forward(self, pixels: Tensor, description: Tensor, known: Tensor) -> Tensor:
        """`known` is 1, or 0 when the description is only a placeholder."""
        return to_bytes(self.network(from_bytes(pixels), description, known.view(1, 1, 1, 1)))


class LayoutGraph(Graph):
    def forward(self, pixels: Tensor, description: Tensor, known: Tensor) -> tuple[Tensor, Tensor]:
        logits, votes = self.network(from_bytes(pixels), description, known.view(1, 1, 1, 1))
        return to_bytes(logits.sigmoid()), votes[0].permute(1, 2, 0)


class RegionsGraph(Graph):
    def forward(self, description: Tensor) -> Tensor:
        return to_bytes(self.network(description).sigmoid())


class FusedAttention(torch.autograd.Function):
    """ONNX Runtime's own, which never holds the whole table of weights: 200 MB for a photo."""

    @staticmethod
    def forward(_context: object, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        return attention(queries, keys, values)

    @staticmethod
    def symbolic(graph: torch.Graph, *inputs: torch.Value) -> torch.Value:
        name = f"{RUNTIME_DOMAIN}::MultiHeadAttention"
        return graph.op(name, *inputs, num_heads_i=1, scale_f=1.0).setType(inputs[0].type())


class ColouristGraph(Graph):
    network: Colourist

    def forward(self, pixels: Tensor, description: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The first two are in floats, as height x width x channel."""
        brightness = luma_of(from_bytes(pixels))
        chroma, kin, clothes = self.network.answer(brightness, description, FusedAttention.apply)
        return chroma[0].permute(1, 2, 0), kin[0].permute(1, 2, 0), to_bytes(clothes)


class FillerGraph(Graph):
    def forward(self, pixels: Tensor, damage: Tensor, mirrored: Tensor) -> tuple[Tensor, Tensor]:
        fill = self.network(from_bytes(pixels), from_bytes(damage), from_bytes(mirrored))
        return to_bytes(fill.picture), to_bytes(fill.kept)


class FinisherGraph(Graph):
    network: Finisher

    def forward(self, pixels: Tensor, description: Tensor, known: Tensor) -> tuple[Tensor, Tensor]:
        """The change is in half levels, and 128 stands for none."""
        brightness, is_known = luma_of(from_bytes(pixels)), known.view(1, 1, 1, 1)
        change, worn = self.network.finish_whole(brightness, description, is_known)
        return to_bytes(2 * change + 128 / 255), to_bytes(worn.sigmoid())


class StainsGraph(Graph):
    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The mean of the picture and its mirror image. 128 stands for no change in lightness."""
        picture = from_bytes(pixels)
        *planes, kinds = self.network(torch.cat([picture, picture.flip(3)]))
        own_colour, lighter = ((both[:1] + both[1:].flip(3)) / 2 for both in planes)
        chances = kinds.mean(0, keepdim=True).sigmoid()
        return to_bytes(own_colour.sigmoid()), to_bytes(lighter + 128 / 255), chances


class BlotchesGraph(Graph):
    def forward(self, pixels: Tensor) -> Tensor:
        """From the picture and its mirror image. 128 is no stain, and 256 a gain of e."""
        picture = from_bytes(pixels)
        both = self.network(torch.cat([picture, picture.flip(3)]))
        found = Blotches(*((plane[:1] + plane[1:].flip(3)) / 2 for plane in both))
        return to_bytes((1 + where_sure(found)) * (128 / 255))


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
MAYBE_DESCRIBED = {"pixels": blank(3), "description": BLANK_DESCRIPTION, "known": torch.ones(1)}
SIGNATURES = {
    "detector": Signature(DetectorGraph, MAYBE_DESCRIBED, ["chance"]),
    "finisher": Signature(FinisherGraph, MAYBE_DESCRIBED, ["change", "worn"]),
    "layout": Signature(LayoutGraph, MAYBE_DESCRIBED, ["inside", "votes"]),
    "regions": Signature(RegionsGraph, {"description": BLANK_DESCRIPTION}, ["regions"]),
    "colourist": Signature(
        ColouristGraph,
        {"pixels": blank(3), "description": BLANK_DESCRIPTION},
        ["chroma", "kinship", "clothes"],
    ),
    "filler": Signature(
        FillerGraph,
        {"pixels": blank(3), "damage": blank(1), "mirrored": blank(1)},
        ["filled", "kept"],
    ),
    "stains": Signature(StainsGraph, {"pixels": blank(3)}, ["own_colour", "lighter", "kinds"]),
    "blotches": Signature(BlotchesGraph, {"pixels": blank(3)}, ["blotches"]),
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
        signature.graph(network).cpu().eval(),
        tuple(signature.inputs.values()),
        path,
        input_names=list(signature.inputs),
        output_names=signature.outputs,
        dynamic_axes=sizes if signature.takes_any_size else None,
        opset_version=17,
        dynamo=False,  # the newer exporter writes source paths into the file
    )
