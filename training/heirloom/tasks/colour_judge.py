"""The network that judges a picture's condition and finds the correction that undoes its fading."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.tasks.colour_cells import CELL_CLUES, cell_clues
from heirloom.tasks.colour_curves import SETTINGS, Correction

# The engine measures the same in lib/imaging/engine/colour/judge-colour.ts.
QUANTILES = np.array([0.002, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 0.998])
HEALTHY, FADED, MONOCHROME = CONDITIONS = range(3)

ROUNDS = 2
WIDTH = 48
POLLS, ANSWERS = 4, 10


class Verdict(NamedTuple):
    logits: Tensor  # of the three conditions
    correction: Correction


class CellReader(nn.Module):
    """Polls the cells. Each poll learns whom to ask, such as skin or things that look grey."""

    OUTPUTS = POLLS * (ANSWERS + 2) + WIDTH

    def __init__(self) -> None:
        super().__init__()
        self.alone = nn.Sequential(
            nn.Conv2d(CELL_CLUES, WIDTH, 1), nn.ReLU(), nn.Conv2d(WIDTH, WIDTH, 1), nn.ReLU()
        )
        self.neighbours = nn.Conv2d(WIDTH, WIDTH, 3, padding=1, groups=WIDTH)
        self.whole = nn.Conv2d(WIDTH, WIDTH, 1)
        self.in_context = nn.Sequential(nn.ReLU(), nn.Conv2d(WIDTH, WIDTH, 1), nn.ReLU())
        self.vote = nn.Conv2d(WIDTH, POLLS + ANSWERS, 1)

    def forward(self, clues: Tensor) -> Tensor:
        features = self.alone(clues.contiguous(memory_format=torch.channels_last))
        context = self.neighbours(features) + self.whole(features.mean((2, 3), keepdim=True))
        features = features + self.in_context(context)
        trust, answers = self.vote(features).flatten(2).split([POLLS, ANSWERS], 1)
        answers = torch.cat([answers, clues[:, :2].flatten(2)], 1)
        polled = trust.softmax(2) @ answers.transpose(1, 2)
        return torch.cat([polled.flatten(1), features.mean((2, 3))], 1)


class Round(nn.Module):
    """Looks at the picture as corrected so far, and answers with logits and better settings."""

    def __init__(self) -> None:
        super().__init__()
        self.reader = CellReader()
        inputs = CellReader.OUTPUTS + 6 * len(QUANTILES) + SETTINGS
        self.reason = nn.Sequential(
            nn.Linear(inputs, 128), nn.SiLU(), nn.Linear(128, 128), nn.SiLU()
        )
        self.head = nn.Linear(128, len(CONDITIONS) + SETTINGS)
        nn.init.zeros_(self.head.weight)

    def forward(self, cells: Tensor, quantiles: Tensor, settings: Tensor) -> tuple[Tensor, Tensor]:
        so_far = Correction.of(settings, quantiles)
        seen = self.reader(cell_clues(cells, so_far))
        unevenness = so_far.curved(quantiles) - torch.linspace(0, 1, len(QUANTILES)).to(cells)
        clues = [
            # Dropping picture features keeps the model from memorising a few hundred photos.
            functional.dropout(seen, 0.1, self.training),
            4 * quantiles.flatten(1) - 2,
            4 * unevenness.flatten(1),
            settings,
        ]
        answer = self.head(self.reason(torch.cat(clues, 1)))
        logits, change = answer.split([len(CONDITIONS), SETTINGS], 1)
        return logits, settings + change


class ColourJudge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))

    def forward(self, cells: Tensor, quantiles: Tensor) -> list[Verdict]:
        """One verdict for each round; the last is the best."""
        settings = quantiles.new_zeros(quantiles.shape[0], SETTINGS)
        verdicts = []
        for look_again in self.rounds:
            logits, settings = look_again(cells, quantiles, settings.detach())
            verdicts.append(Verdict(logits, Correction.of(settings, quantiles)))
        return verdicts
