"""Trains one model: python -m heirloom.train detector --photos DIR --steps N --out FILE"""

import argparse
import multiprocessing
import time
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from heirloom.muon import Optimiser
from heirloom.photos import load_photos
from heirloom.simulate.damage import load_outlines
from heirloom.tasks.catalogue import RECIPES
from heirloom.tasks.task import Materials, Task
from heirloom.team import Team
from heirloom.warm_start import load_exported

WARM_UP_STEPS = 40
AVERAGE_EVERY = 10
SAVE_EVERY = 100


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=RECIPES)
    parser.add_argument("--photos", type=Path, required=True, help="folder of clean photos")
    parser.add_argument("--dust", type=Path, help="folder of white-on-black dust outlines")
    parser.add_argument("--out", type=Path, required=True, help="checkpoint to write")
    parser.add_argument("--start", type=Path, help="checkpoint or ONNX model to continue from")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, nargs=2, default=(0.012, 0), help="first and last")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int, default=1, help="one core each")
    return parser.parse_args()


def save(network: nn.Module, path: Path) -> None:
    unfinished = path.with_suffix(".partial")
    torch.save(network.state_dict(), unfinished)
    unfinished.replace(path)


def train(
    network: nn.Module, task: Task, team: Team, member: int, arguments: argparse.Namespace
) -> None:
    """Saves a running average of the weights, so a checkpoint is usable at any step."""
    steps, (first_rate, last_rate) = arguments.steps, arguments.rate
    optimiser = Optimiser(network)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.95), use_buffers=True)
    losses = []
    for step in range(1, steps + 1):
        loss = task.loss(network)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        rate = first_rate + (last_rate - first_rate) * step / steps
        optimiser.step(rate * min(1, step / WARM_UP_STEPS))
        losses.append(loss.item())
        if step % AVERAGE_EVERY == 0:
            team.average(network, member)
            average.update_parameters(network)
        if member == 0 and (step % SAVE_EVERY == 0 or step == steps):
            save(average.module, arguments.out)
            print(f"step {step} loss {np.mean(losses):.4f} cpu {time.process_time():.0f} s")
            losses.clear()


def main() -> None:
    arguments = parse_arguments()
    # One thread each keeps a run repeatable, and is faster than two on a busy machine.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)

    recipe = RECIPES[arguments.model]
    network = recipe.network().to(memory_format=torch.channels_last)
    photos, outlines = load_photos(arguments.photos), load_outlines(arguments.dust)
    if arguments.start and arguments.start.suffix == ".onnx":
        materials = Materials(np.random.default_rng(arguments.seed), photos, outlines)
        load_exported(network, recipe.task(materials), arguments.start)
    elif arguments.start:
        network.load_state_dict(torch.load(arguments.start))
    if arguments.start and arguments.model == "panel":
        # For export_panel --towards.
        save(network, arguments.out.with_suffix(".start.pt"))
    team = Team(arguments.processes, network)

    def work(member: int) -> None:
        rng = np.random.default_rng([arguments.seed, member])
        train(network, recipe.task(Materials(rng, photos, outlines)), team, member, arguments)

    for member in range(1, arguments.processes):
        multiprocessing.get_context("fork").Process(target=work, args=[member], daemon=True).start()
    work(0)


if __name__ == "__main__":
    main()
