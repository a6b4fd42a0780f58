"""DINOv2's description of each patch of a picture. Its own weights are never shipped."""

import torch
from torch import Tensor, nn
from torch.nn import functional

# lib/imaging/engine/pretrained/dinov2.ts pins the same file.
REPOSITORY = "facebook/dinov2-small"
REVISION = "ed25f3a31f01632728cabb09d1542f84ab7b0056"
WEIGHTS_FILE = "model.safetensors"

PATCH_SIDE = 14
LAYER_WIDTH = 384
HEADS = 6
# Early layers place a line and late ones know what it is. The last three add little.
LAYERS = (3, 5, 7, 9)
DESCRIPTION_WIDTH = LAYER_WIDTH * len(LAYERS)
# A description is kept in bytes, at this many steps to a standard deviation.
STEPS_PER_UNIT = 16
LARGEST_VALUE = 127 / STEPS_PER_UNIT
# DINOv2's inputs are standardised by about these.
MEAN, DEVIATION = 0.45, 0.226


class Describer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        from transformers import Dinov2Model  # slow to import, and most runs do without

        self.model = Dinov2Model.from_pretrained(
            REPOSITORY, revision=REVISION, num_hidden_layers=max(LAYERS)
        )

    def forward(self, pictures: Tensor) -> Tensor:
        """Batch x DESCRIPTION_WIDTH x rows x columns. Sides must be multiples of PATCH_SIDE."""
        states = self.model((pictures - MEAN) / DEVIATION, output_hidden_states=True).hidden_states
        layers = [functional.layer_norm(states[layer][:, 1:], (LAYER_WIDTH,)) for layer in LAYERS]
        patches = torch.cat(layers, 2).clamp(-LARGEST_VALUE, LARGEST_VALUE).transpose(1, 2)
        rows, columns = (side // PATCH_SIDE for side in pictures.shape[2:])
        return patches.reshape(-1, DESCRIPTION_WIDTH, rows, columns)
