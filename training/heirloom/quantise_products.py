"""Makes a traced transformer multiply in bytes, in under half the time.

The weights are in the publisher's file, so the graph itself rounds them. ONNX Runtime does that
once, as it opens the model.
"""

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

from heirloom.fuse_attention import RUNTIME_DOMAIN, needed_for

LARGEST_WEIGHT = 63  # eight-bit weights overflow on a processor without VNNI
# A few of its inputs dwarf the rest, so rounding this layer would double the whole error.
KEPT_IN_FLOATS = "/layer.0/"
ZERO = numpy_helper.from_array(np.zeros(1, np.int8))


def in_bytes(product: NodeProto, weights: str) -> list[NodeProto]:
    """`weights` has a row for each output. Every step on it in floats would be a copy to make."""
    parts = ("highest", "lowest", "deepest", "largest", "scales", "rounded", "steps")
    highest, lowest, deepest, largest, scales, rounded, steps = (
        f"{product.name}/{part}" for part in parts
    )
    return [
        helper.make_node("ReduceMax", [weights], [highest], axes=[1], keepdims=0),
        helper.make_node("ReduceMin", [weights], [lowest], axes=[1], keepdims=0),
        helper.make_node("Neg", [lowest], [deepest]),
        helper.make_node("Max", [highest, deepest], [largest]),
        helper.make_node("Div", [largest, "largest_weight"], [scales]),
        helper.make_node("Shape", [scales], [f"{scales}/shape"]),
        helper.make_node("ConstantOfShape", [f"{scales}/shape"], [f"{scales}/zeros"], value=ZERO),
        helper.make_node("QuantizeLinear", [weights, scales, f"{scales}/zeros"], [rounded], axis=0),
        helper.make_node("Transpose", [rounded], [steps]),
        helper.make_node(
            "DynamicQuantizeMatMul",
            [product.input[0], steps, scales],
            product.output,
            domain=RUNTIME_DOMAIN,
        ),
    ]


def quantise_products(model: onnx.ModelProto) -> None:
    turned = {n.output[0]: n.input[0] for n in model.graph.node if n.op_type == "Transpose"}
    nodes = []
    for node in model.graph.node:
        is_linear_layer = node.op_type == "MatMul" and "/layer." in node.name
        is_rounded = is_linear_layer and KEPT_IN_FLOATS not in node.name
        nodes += in_bytes(node, turned[node.input[1]]) if is_rounded else [node]
    model.graph.ClearField("node")
    model.graph.node.extend(needed_for({output.name for output in model.graph.output}, nodes))
    largest_weight = np.array(LARGEST_WEIGHT, np.float32)
    model.graph.initializer.append(numpy_helper.from_array(largest_weight, "largest_weight"))
