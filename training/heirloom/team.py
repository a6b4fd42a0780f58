"""Lets several single-threaded processes train one model by averaging their weights."""

import multiprocessing

import torch
from torch import nn

PATIENCE_SECONDS = 900  # after this, a member is taken to have died


class Team:
    """Create it before forking. Averaging now and then suits busy cores better than threads do."""

    def __init__(self, size: int, network: nn.Module) -> None:
        self.barrier = multiprocessing.Barrier(size, timeout=PATIENCE_SECONDS)
        self.tables = [
            torch.zeros(size, *weights.shape).share_memory_() for weights in network.parameters()
        ]

    def average(self, network: nn.Module, member: int) -> None:
        with torch.no_grad():
            for table, weights in zip(self.tables, network.parameters(), strict=True):
                table[member] = weights
            self.barrier.wait()
            for table, weights in zip(self.tables, network.parameters(), strict=True):
                weights.copy_(table.mean(0))
            self.barrier.wait()
