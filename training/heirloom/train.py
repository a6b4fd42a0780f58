"""The training loop. A run that was stopped goes on from its last checkpoint."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from heirloom.layers import DEVICE
from heirloom.muon import Optimiser
from heirloom.tasks.task import Materials, Task

FIRST_RATE = 0.012
WARM_UP_STEPS = 40
AVERAGE_EVERY = 10


class Run:
    def __init__(self, network: nn.Module, checkpoint: Path, save_every: int = 200) -> None:
        self.network = network.to(DEVICE, memory_format=torch.channels_last)
        self.checkpoint, self.save_every = checkpoint, save_every
        self.optimiser = Optimiser(network)
        # A running average of the weights makes a checkpoint usable at any step.
        self.average = AveragedModel(
            network, multi_avg_fn=get_ema_multi_avg_fn(0.95), use_buffers=True
        )
        self.step = 0
        if checkpoint.exists():
            self._restore()

    def _restore(self) -> None:
        state = torch.load(self.checkpoint, map_location=DEVICE)
        self.network.load_state_dict(state["network"])
        self.average.load_state_dict(state["average"])
        self.optimiser.restore(state["optimiser"])
        self.step = state["step"]

    def _save(self) -> None:
        state = {
            "network": self.network.state_dict(),
            "average": self.average.state_dict(),
            "optimiser": self.optimiser.state(),
            "step": self.step,
        }
        unfinished = self.checkpoint.with_suffix(".partial")
        torch.save(state, unfinished)
        unfinished.replace(self.checkpoint)

    def finish(self, task: Task, materials: Materials) -> None:
        losses, steps = [], materials.steps
        while self.step < steps:
            self.step += 1
            rng = np.random.default_rng([self.step, *materials.seed])
            torch.manual_seed(rng.integers(2**32))
            loss = task.loss(self.network, rng, self.step)
            self.network.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
            warmth = min(1, self.step / WARM_UP_STEPS)
            self.optimiser.step(FIRST_RATE * warmth * (1 - (self.step - 1) / steps))
            losses.append(loss.item())
            if self.step % AVERAGE_EVERY == 0 or self.step == steps:
                self.average.update_parameters(self.network)
            if self.step % self.save_every == 0 or self.step == steps:
                self._save()
                report = f"step {self.step} of {steps}, loss {np.mean(losses):.4f}"
                print(f"{self.checkpoint.stem}: {report}, {time.process_time():.0f} s", flush=True)
                losses.clear()

    def trained(self) -> nn.Module:
        return self.average.module.eval()
