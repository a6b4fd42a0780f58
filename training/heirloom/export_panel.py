"""Writes the panel's four models: python -m heirloom.export_panel CHECKPOINT --out ../models"""

import argparse
from pathlib import Path

import torch
from torch import Tensor

from heirloom.export import SIGNATURES, write_graph
from heirloom.export_describer import write_describer
from heirloom.tasks.panel import Panel

TUNED_SHARE, KEEPER_SHARE = 0.6, 0.5

Weights = dict[str, Tensor]


def pulled_back(tuned: Weights, start: Weights) -> Weights:
    """Part of the way from `start`. Fully tuned, the keeper takes real flakes for ornaments."""

    def mixed(name: str) -> Tensor:
        # A correction is a product, so scaling one factor is enough.
        if name.endswith(".down") or not tuned[name].is_floating_point():
            return tuned[name]
        share = KEEPER_SHARE if name.startswith("keeper.") else TUNED_SHARE
        return start[name].lerp(tuned[name], share)

    return {name: mixed(name) for name in tuned}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="folder for the ONNX files")
    parser.add_argument("--towards", type=Path, help="earlier checkpoint to average with")
    arguments = parser.parse_args()
    weights = torch.load(arguments.checkpoint)
    if arguments.towards:
        weights = pulled_back(weights, torch.load(arguments.towards))
    panel = Panel()
    panel.load_state_dict(weights)
    write_describer(panel.describer.merged(), arguments.out)
    for name, reader in panel.readers().items():
        signature = SIGNATURES[name.removesuffix("-eager")]
        write_graph(reader, signature, arguments.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
