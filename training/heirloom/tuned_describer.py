"""DINOv2 with small trained corrections to its weights (LoRA, Hu et al. 2021)."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

from heirloom.describer import Describer
from heirloom.layers import fast_precision

RANK = 16


@cache
def published() -> Describer:
    """Kept outside the network, so that no checkpoint holds these weights."""
    describer = Describer()
    describer.requires_grad_(False).eval()
    describer.model.set_attn_implementation("eager")  # quicker to train through
    return describer


def linear_layers(describer: Describer) -> dict[str, nn.Linear]:
    modules = describer.named_modules()
    return {name: module for name, module in modules if isinstance(module, nn.Linear)}


def is_adapter(name: str) -> bool:
    return name.endswith((".down", ".up"))


def stored_adapters(path: Path) -> dict[str, onnx.TensorProto]:
    graph = onnx.load(path, load_external_data=False).graph
    return {item.name: item for item in graph.initializer if is_adapter(item.name)}


class Adapter(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(RANK, layer.in_features) / layer.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, RANK))

    def forward(self, weights: Tensor) -> Tensor:
        return torch.addmm(weights, self.up, self.down)

    def correct(self, _layer: nn.Module, inputs: tuple[Tensor], answer: Tensor) -> Tensor:
        """A forward hook. Correcting the weights instead would train a third slower."""
        return answer + functional.linear(functional.linear(inputs[0], self.down), self.up)


class TunedDescriber(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layers = linear_layers(published())
        self.adapters = nn.ModuleList(Adapter(layer) for layer in layers.values())

    def merged(self) -> Describer:
        """A DINOv2 of its own that corrects its weights, and so costs no more to run."""
        describer = Describer()
        for layer, adapter in zip(linear_layers(describer).values(), self.adapters, strict=True):
            parametrize.register_parametrization(layer, "weight", adapter)
        return describer

    def load_adapters(self, path: Path) -> None:
        """From the describer's exported graph. If that has none, tuning starts afresh."""
        stored = stored_adapters(path)
        if not stored:
            return
        with torch.no_grad():
            for name, weights in self.merged().named_parameters(prefix="network"):
                if is_adapter(name):
                    weights.copy_(torch.tensor(onnx.numpy_helper.to_array(stored[name])))

    def forward(self, pictures: Tensor) -> Tensor:
        describer = published()
        with ExitStack() as hooks, fast_precision(self):
            for layer, adapter in zip(
                linear_layers(describer).values(), self.adapters, strict=True
            ):
                hooks.enter_context(layer.register_forward_hook(adapter.correct))
            description: Tensor = describer(pictures)
        return description


def with_adapters_of(path: Path) -> Describer:
    """The published DINOv2, with any corrections that an exported graph holds."""
    if not stored_adapters(path):
        return Describer()
    tuned = TunedDescriber()
    tuned.load_adapters(path)
    return tuned.merged()
