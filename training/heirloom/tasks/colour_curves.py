"""A colour correction: one curve for each channel, then a mix of the channels."""

from dataclasses import dataclass

import torch
from torch import Tensor

# Four numbers shape all the curves and four more each channel's; seven set the mix.
CURVE_SETTINGS, MIX_SETTINGS = 16, 7
SETTINGS = CURVE_SETTINGS + MIX_SETTINGS


def channel_mix(settings: Tensor) -> Tensor:
    """Rows sum to one, so grey stays grey."""
    identity = torch.eye(3).to(settings)
    saturation = 0.5 * settings[:, :1, None].tanh() * (identity - 1 / 3)
    leaks = 0.15 * settings[:, 1:].view(-1, 3, 2).tanh()
    return torch.add(identity + saturation, torch.cat([leaks, -leaks.sum(2, True)], 2))


@dataclass(frozen=True)
class Correction:
    """Levels are batch x 3 x count. Settings of zero stretch each channel over the whole range."""

    low: Tensor
    span: Tensor
    black: Tensor
    contrast: Tensor
    bend: Tensor
    twist: Tensor
    mix: Tensor

    @staticmethod
    def of(settings: Tensor, quantiles: Tensor) -> "Correction":
        shapes = settings[:, :CURVE_SETTINGS].view(-1, 4, 4)
        black, white, bend, twist = (shapes[:, :1] + 0.4 * shapes[:, 1:]).chunk(4, 2)
        low, high = quantiles[:, :, 1:2], quantiles[:, :, -2:-1]
        return Correction(
            low=low,
            span=high - low + 0.05,
            black=0.04 + 0.2 * black,
            contrast=0.87 + 0.2 * (white - black),
            bend=bend.tanh(),
            twist=twist.tanh(),
            mix=channel_mix(settings[:, CURVE_SETTINGS:]),
        )

    def _stretched(self, levels: Tensor) -> Tensor:
        return (levels - self.low) / self.span

    def curved(self, levels: Tensor) -> Tensor:
        stretched = self._stretched(levels)
        inside = stretched.clamp(0, 1)
        bulge = inside * (1 - inside) * (self.bend + self.twist * (inside - 0.5))
        return self.black + self.contrast * (stretched + bulge)

    def slopes(self, levels: Tensor) -> Tensor:
        """How much each curve magnifies a small difference at these levels."""
        inside = self._stretched(levels).clamp(0, 1)
        bending = (1 - 2 * inside) * (self.bend + self.twist * (inside - 0.5))
        twisting = inside * (1 - inside) * self.twist
        return torch.clamp(self.contrast * (1 + bending + twisting) / self.span, min=0.05)

    def applied(self, levels: Tensor) -> Tensor:
        return self.mix @ self.curved(levels)
