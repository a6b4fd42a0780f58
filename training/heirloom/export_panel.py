"""Writes the panel's four models: python -m heirloom.export_panel CHECKPOINT --out ../models"""

import argparse
from pathlib import Path

import torch

from heirloom.export import SIGNATURES, write_graph
from heirloom.export_describer import write_describer
from heirloom.tasks.panel import Panel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="folder for the ONNX files")
    arguments = parser.parse_args()
    panel = Panel()
    panel.load_state_dict(torch.load(arguments.checkpoint))
    write_describer(panel.describer.merged(), arguments.out)
    for name, reader in panel.readers().items():
        signature = SIGNATURES[name.removesuffix("-eager")]
        write_graph(reader, signature, arguments.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
