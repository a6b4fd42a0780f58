"""Puts ONNX Runtime's own attention in a traced transformer: the same answers in less time."""

import onnx
from onnx import NodeProto, helper

RUNTIME_DOMAIN = "com.microsoft"


def needed_for(outputs: set[str], nodes: list[NodeProto]) -> list[NodeProto]:
    needed, kept = set(outputs), []
    for node in reversed(nodes):
        if needed.intersection(node.output):
            needed.update(node.input)
            kept.append(node)
    return kept[::-1]


def fuse_attention(model: onnx.ModelProto, heads: int) -> None:
    """Relies on the names that the transformers package gives to a layer's four projections."""
    nodes = []
    for node in model.graph.node:
        if node.name.endswith("o_proj/MatMul"):
            layer = node.name.removesuffix("o_proj/MatMul")
            projections = [f"{layer}{part}_proj/Add_output_0" for part in "qkv"]
            node.input[0] = attended = f"{layer}attended"
            nodes.append(
                helper.make_node(
                    "MultiHeadAttention",
                    projections,
                    [attended],
                    domain=RUNTIME_DOMAIN,
                    num_heads=heads,
                )
            )
        nodes.append(node)
    model.graph.ClearField("node")
    model.graph.node.extend(needed_for({output.name for output in model.graph.output}, nodes))
    model.opset_import.append(helper.make_opsetid(RUNTIME_DOMAIN, 1))
