"""Muon for convolutions. PyTorch's own takes only matrices."""

from typing import Any

import torch
from torch import Tensor, nn

from heirloom.layers import HAS_BFLOAT16

MOMENTUM = 0.95
WEIGHT_DECAY = 0.02
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # Jordan et al. 2024
ADAM_RATE_SHARE = 0.2
ADAM_PARTS = ("stem", "head")


def orthogonalise(matrix: Tensor) -> Tensor:
    is_tall = matrix.shape[0] > matrix.shape[1]
    result = matrix.T if is_tall else matrix
    result = result / (result.norm() + 1e-7)
    if HAS_BFLOAT16:
        result = result.bfloat16()
    linear, cubic, quintic = NEWTON_SCHULZ
    for _ in range(5):
        gram = result @ result.T
        result = linear * result + (cubic * gram + quintic * gram @ gram) @ result
    return result.T if is_tall else result


class Optimiser:
    """Muon for hidden weights; Adam for first and last layers, norms and biases."""

    def __init__(self, network: nn.Module) -> None:
        self.hidden: list[Tensor] = []
        others = []
        for name, weights in network.named_parameters():
            if not weights.requires_grad:
                continue
            if weights.ndim > 1 and not any(part in name for part in ADAM_PARTS):
                self.hidden.append(weights)
            else:
                others.append(weights)
        self.velocities = [torch.zeros_like(weights) for weights in self.hidden]
        self.adam = torch.optim.Adam(others, betas=(0.9, 0.99))

    def state(self) -> dict[str, Any]:
        return {"velocities": self.velocities, "adam": self.adam.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self.velocities = state["velocities"]
        self.adam.load_state_dict(state["adam"])

    def step(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate * ADAM_RATE_SHARE
        self.adam.step()
        with torch.no_grad():
            for weights, velocity in zip(self.hidden, self.velocities, strict=True):
                assert weights.grad is not None
                velocity.lerp_(weights.grad, 1 - MOMENTUM)
                ahead = weights.grad.lerp(velocity, MOMENTUM)
                update = orthogonalise(ahead.reshape(len(weights), -1))
                weights.mul_(1 - rate * WEIGHT_DECAY).sub_(
                    update.reshape(weights.shape), alpha=rate
                )
