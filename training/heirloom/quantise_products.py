"""Makes a traced transformer multiply in bytes, in under half the time.

The weights are in the publisher's file, so the graph itself rounds them. ONNX Runtime does that
once, as it opens the model.
"""

import numpy as np
import onnx
from onnx import NodeProto, TensorProto, helper, numpy_helper

from heirloom.fuse_attention import RUNTIME_DOMAIN

LARGEST_WEIGHT = 63  # eight-bit weights overflow on a processor without VNNI
# A few of its inputs dwarf the rest, so rounding this layer would double the whole error.
KEPT_IN_FLOATS = "/layer.0/"


def in_bytes(product: NodeProto) -> list[NodeProto]:
    features, weights = product.input
    parts = ("sizes", "largest", "scales", "scaled", "rounded", "steps")
    sizes, largest, scales, scaled, rounded, steps = (f"{product.name}/{part}" for part in parts)
    return [
        helper.make_node("Abs", [weights], [sizes]),
        helper.make_node("ReduceMax", [sizes], [largest], axes=[0], keepdims=0),
        helper.make_node("Div", [largest, "largest_weight"], [scales]),
        helper.make_node("Div", [weights, scales], [scaled]),
        helper.make_node("Round", [scaled], [rounded]),
        helper.make_node("Cast", [rounded], [steps], to=TensorProto.INT8),
        helper.make_node(
            "DynamicQuantizeMatMul",
            [features, steps, scales],
            product.output,
            domain=RUNTIME_DOMAIN,
        ),
    ]


def quantise_products(model: onnx.ModelProto) -> None:
    nodes = []
    for node in model.graph.node:
        is_linear_layer = node.op_type == "MatMul" and "/layer." in node.name
        nodes += in_bytes(node) if is_linear_layer and KEPT_IN_FLOATS not in node.name else [node]
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    largest_weight = np.array(LARGEST_WEIGHT, np.float32)
    model.graph.initializer.append(numpy_helper.from_array(largest_weight, "largest_weight"))
