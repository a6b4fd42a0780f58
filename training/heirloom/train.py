"""The training loop. A run that was stopped goes on from its last checkpoint."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from heirloom.batches import Batches
from heirloom.layers import DEVICE
from heirloom.metrics import Metrics
from heirloom.muon import Optimiser
from heirloom.tasks.task import Batch, Loss
from heirloom.trials.trial import Scores

WARM_UP_STEPS = 40
AVERAGE_EVERY = 10


@dataclass(frozen=True)
class Schedule:
    steps: int
    first_rate: float
    validate_every: int
    save_every: int = 100

    def rate_at(self, step: int) -> float:
        warmth = min(1, step / WARM_UP_STEPS)
        return self.first_rate * warmth * (1 - (step - 1) / self.steps)


class Run:
    """Keeps the weights that validated best, since a falling loss may only be learning the
    simulator."""

    def __init__(self, network: nn.Module, folder: Path, schedule: Schedule) -> None:
        self.network = network.to(DEVICE, memory_format=torch.channels_last)
        self.checkpoint, self.schedule = folder / "checkpoint.pt", schedule
        self.metrics = Metrics(folder / "metrics.jsonl")
        self.optimiser = Optimiser(network)
        # A running average of the weights makes a checkpoint usable at any step.
        self.average = AveragedModel(
            network, multi_avg_fn=get_ema_multi_avg_fn(0.95), use_buffers=True
        )
        self.best = deepcopy(network).eval()
        self.step, self.least_error = 0, np.inf
        if self.checkpoint.exists():
            self._restore()

    def _restore(self) -> None:
        state = torch.load(self.checkpoint, map_location=DEVICE)
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.best.load_state_dict(state["best"])
        self.optimiser.restore(state["optimiser"])
        self.step, self.least_error = state["step"], state["least_error"]

    def _save(self) -> None:
        state = {
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "best": self.best.state_dict(),
            "optimiser": self.optimiser.state(),
            "step": self.step,
            "least_error": self.least_error,
        }
        unfinished = self.checkpoint.with_suffix(".partial")
        torch.save(state, unfinished)
        unfinished.replace(self.checkpoint)

    def _is_due(self, every: int) -> bool:
        return self.step % every == 0 or self.step == self.schedule.steps

    def _learn(self, batch: Batch, loss_of: Loss) -> float:
        loss = loss_of(self.network, [part.to(DEVICE) for part in batch])
        self.network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
        self.optimiser.step(self.schedule.rate_at(self.step))
        return float(loss.item())

    def _keep_if_best(self, validate: Callable[[nn.Module], Scores]) -> None:
        candidate = self.average.module.eval()
        scores = validate(candidate)
        self.metrics.note("validation", step=self.step, **scores)
        if scores["error"] < self.least_error:
            self.least_error = scores["error"]
            self.best.load_state_dict(candidate.state_dict())

    def finish(
        self, batches: Batches, loss_of: Loss, validate: Callable[[nn.Module], Scores]
    ) -> None:
        losses = []
        self.network.train()
        for batch in batches.of(range(self.step + 1, self.schedule.steps + 1)):
            self.step += 1
            torch.manual_seed(hash((self.step, *batches.materials.seed)))
            losses.append(self._learn(batch, loss_of))
            if self._is_due(AVERAGE_EVERY):
                self.average.update_parameters(self.network)
            if self._is_due(self.schedule.validate_every):
                self._keep_if_best(validate)
            if self._is_due(self.schedule.save_every):
                self._save()
                self.metrics.note("training", step=self.step, loss=float(np.mean(losses)))
                losses.clear()
