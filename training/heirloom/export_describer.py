"""Writes DINOv2's graph without its weights: python -m heirloom.export_describer --out ../models

The engine downloads the publisher's own file, and the graph points at offsets in that.
"""

import argparse
import io
from pathlib import Path

import onnx
import torch
from huggingface_hub import hf_hub_download
from onnx.external_data_helper import set_external_data
from torch import Tensor

from heirloom.describer import PATCH_SIDE, REPOSITORY, REVISION, WEIGHTS_FILE, Describer
from heirloom.export import Graph, blank, from_bytes


class DescriberGraph(Graph):
    def forward(self, pixels: Tensor) -> Tensor:
        return self.network(from_bytes(pixels))


def traced() -> onnx.ModelProto:
    file = io.BytesIO()
    torch.onnx.export(
        DescriberGraph(Describer()).eval(),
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="folder for the ONNX file")
    folder = parser.parse_args().out
    published = Path(hf_hub_download(REPOSITORY, WEIGHTS_FILE, revision=REVISION)).read_bytes()
    model = traced()
    for weights in model.graph.initializer:
        point_at_file(weights, published)
    (folder / "describer.onnx").write_bytes(model.SerializeToString())


if __name__ == "__main__":
    main()
