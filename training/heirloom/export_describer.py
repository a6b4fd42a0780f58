"""Writes the describer's graph, without its weights.

The engine downloads the publisher's own file, and the graph points at offsets in that.
"""

import io
from functools import partial
from pathlib import Path

import onnx
import torch
from huggingface_hub import hf_hub_download
from onnx.external_data_helper import set_external_data
from torch import Tensor
from torch.nn import functional

from heirloom.describer import (
    HEADS,
    LAYER_WIDTH,
    PATCH_SIDE,
    REPOSITORY,
    REVISION,
    WEIGHTS_FILE,
    Describer,
)
from heirloom.export import Graph, blank, from_bytes
from heirloom.fuse_attention import fuse_attention
from heirloom.quantise_products import quantise_products

POSITIONS_ACROSS = 37


class DescriberGraph(Graph):
    def forward(self, pixels: Tensor) -> Tensor:
        return self.network(from_bytes(pixels))


def stretched_positions(positions: Tensor, _tokens: Tensor, height: int, width: int) -> Tensor:
    """DINOv2's bicubic stretch of its position codes, as two products. ONNX's Resize is slow."""

    def stretch_to(pixels: int) -> Tensor:
        identity = torch.eye(POSITIONS_ACROSS)[None, None]
        size = (pixels // PATCH_SIDE, POSITIONS_ACROSS)
        return functional.interpolate(identity, size, mode="bicubic")[0, 0]

    rows = stretch_to(height) @ positions[0, 1:].reshape(POSITIONS_ACROSS, -1)
    patches = stretch_to(width) @ rows.reshape(-1, POSITIONS_ACROSS, LAYER_WIDTH)
    return torch.cat([positions[:, :1], patches.reshape(1, -1, LAYER_WIDTH)], 1)


def traced(describer: Describer) -> onnx.ModelProto:
    embeddings = describer.model.embeddings
    embeddings.interpolate_pos_encoding = partial(
        stretched_positions, embeddings.position_embeddings
    )
    file = io.BytesIO()
    torch.onnx.export(
        DescriberGraph(describer).eval(),
        (blank(3, 4 * PATCH_SIDE),),
        file,
        input_names=["pixels"],
        output_names=["description"],
        dynamic_axes={"pixels": {0: "height", 1: "width"}},
        opset_version=17,
        dynamo=False,
        do_constant_folding=False,  # it would rearrange the weights
    )
    return onnx.load_from_string(file.getvalue())


def point_at_file(weights: onnx.TensorProto, published: bytes) -> None:
    offset = published.index(weights.raw_data)
    set_external_data(weights, WEIGHTS_FILE, offset, len(weights.raw_data))
    weights.ClearField("raw_data")


def write_describer(folder: Path) -> None:
    published = Path(hf_hub_download(REPOSITORY, WEIGHTS_FILE, revision=REVISION)).read_bytes()
    model = traced(Describer())
    fuse_attention(model, HEADS)
    for weights in model.graph.initializer:
        point_at_file(weights, published)
    quantise_products(model)
    (folder / "describer.onnx").write_bytes(model.SerializeToString())
