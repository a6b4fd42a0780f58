"""Where the people, a plain backdrop and a border are, from DINOv2's description alone."""

from torch import Tensor, nn
from torch.nn import functional

from heirloom.describer import DESCRIPTION_WIDTH
from heirloom.layers import Residual, conv_block

# In this order in lib/imaging/engine/people/regions.ts too.
REGIONS = ("people", "plain", "border")
CELLS_PER_PATCH = 2
WIDTH = 32


class RegionReader(nn.Module):
    """Small, since a hundred labelled photos teach it."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(nn.Dropout2d(0.3), conv_block(DESCRIPTION_WIDTH, WIDTH, kernel=1))
        self.neighbours = Residual(WIDTH)
        self.head = nn.Conv2d(WIDTH, len(REGIONS) * CELLS_PER_PATCH**2, 3, padding=1)

    def forward(self, description: Tensor) -> Tensor:
        """Logits."""
        features = self.neighbours(self.stem(description))
        return functional.pixel_shuffle(self.head(features), CELLS_PER_PATCH)
