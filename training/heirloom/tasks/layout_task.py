"""Teaches the layout reader on whole pages, and on small views of single prints."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from heirloom.arrays import Array, Random, resize, to_bytes, to_float
from heirloom.describer import PATCH_SIDE
from heirloom.layers import to_batch
from heirloom.runners import Runner
from heirloom.simulate.bank import MarkBank
from heirloom.simulate.pages.kinds import any_page, any_view
from heirloom.simulate.pages.page import Page
from heirloom.simulate.pages.sheets import SheetMaker
from heirloom.tasks.described import (
    describe,
    description_input,
    in_deviations,
    kept,
    stack_descriptions,
)
from heirloom.tasks.layout import PIXELS_PER_PATCH, TURNS
from heirloom.tasks.task import Batch, Materials

PAGE_PATCHES, VIEW_PATCHES = 24, 14
PAGES_IN_BATCH, VIEWS_IN_BATCH = 8, 16
PAGES_PER_STEP, VIEWS_PER_STEP = 0.75, 1
UNDESCRIBED_SHARE = 0.2
# Left off every print, so that two which touch stay apart. The engine adds it again.
RIM = 2
FINDING_WEIGHT, VOTING_WEIGHT = 4, 0.4
PARTS = ("pixels", "votes", "description")


def cores_of(owners: Array) -> Array:
    window = np.ones((2 * RIM + 1,) * 2, np.uint8)
    return np.asarray((cv2.erode(owners, window) == cv2.dilate(owners, window)) & (owners > 0))


def as_example(page: Page, patches: int) -> list[Array]:
    """The pixels with their label; each patch's turns and negativity, or -1; the description."""
    side, pixels = patches * PIXELS_PER_PATCH, to_bytes(page.picture)
    owners = cv2.resize(page.owners, (side, side), interpolation=cv2.INTER_NEAREST_EXACT)
    labelled = np.dstack([resize(pixels, side, side), 255 * cores_of(owners).astype(np.uint8)])
    answers = np.array([(-1, -1), *((sheet.turns, sheet.is_negative) for sheet in page.sheets)])
    middles = slice(PIXELS_PER_PATCH // 2, None, PIXELS_PER_PATCH)
    by_patch = answers[owners[middles, middles].astype(int)]
    return [labelled, by_patch, describe(pixels, patches, patches)]


def finding_loss(logits: Tensor, cores: Tensor) -> Tensor:
    # The gap between two prints is thin, and is what tells them apart.
    near_cores = functional.max_pool2d(
        functional.max_pool2d(cores, (9, 1), 1, (4, 0)), (1, 9), 1, (0, 4)
    )
    return functional.binary_cross_entropy_with_logits(logits, cores, 1 + 3 * (near_cores - cores))


def vote_loss(votes: Tensor, answers: Tensor) -> Tensor:
    turns, is_negative = answers.unbind(1)
    turning = functional.cross_entropy(
        votes[:, :TURNS], turns.long(), ignore_index=-1, reduction="none"
    )
    negativity = functional.binary_cross_entropy_with_logits(
        votes[:, TURNS], is_negative.clamp(min=0), reduction="none"
    )
    return ((turning + 2 * negativity) * (turns >= 0)).mean()


class LayoutExamples:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.maker = SheetMaker(materials.library, MarkBank(materials.library, materials.seed))

    def example(self, patches: int, number: int) -> list[Array]:
        def make() -> list[Array]:
            rng, size = (
                np.random.default_rng([*self.materials.seed, patches, number]),
                patches * PATCH_SIDE,
            )
            if patches == PAGE_PATCHES:
                return as_example(any_page(rng, self.maker, size), patches)
            return as_example(any_view(rng, self.maker, size), patches)

        return kept(self.materials.folder / f"{patches}-{number}", PARTS, make)

    def _draw(self, rng: Random, patches: int, per_step: float, count: int) -> list[list[Array]]:
        numbers = rng.integers(1 + int(per_step * self.materials.steps), size=count)
        return [self.example(patches, number) for number in numbers.tolist()]

    def batch(self, rng: Random, step: int) -> Batch:
        pages = self._draw(rng, PAGE_PATCHES, PAGES_PER_STEP, PAGES_IN_BATCH)
        labelled, answers, descriptions = zip(*pages, strict=True)
        pixels, cores = to_batch([to_float(page) for page in labelled]).split([3, 1], 1)
        gains = to_batch(list(rng.uniform(0.85, 1.08, (PAGES_IN_BATCH, 1, 1, 3)) ** 0.7))
        is_known = to_batch(list(rng.random((PAGES_IN_BATCH, 1, 1)) > UNDESCRIBED_SHARE))
        views = self._draw(rng, VIEW_PATCHES, VIEWS_PER_STEP, VIEWS_IN_BATCH)
        _, view_answers, view_descriptions = zip(*views, strict=True)
        return [
            pixels * gains,
            cores,
            to_batch(answers),
            stack_descriptions(descriptions),
            is_known,
            to_batch(view_answers),
            stack_descriptions(view_descriptions),
        ]

    def error_on(self, number: int, run: Runner) -> float:
        labelled, answers, description = self.example(PAGE_PATCHES, number)
        inputs = {
            "pixels": np.array(labelled[..., :3]),
            "description": description_input(description),
            "known": np.ones(1, np.float32),
        }
        inside, votes = run(inputs)
        logits = to_batch([to_float(inside)]).logit(eps=0.5 / 255)
        finding = finding_loss(logits, to_batch([to_float(labelled[..., 3])]))
        voting = vote_loss(to_batch([votes]), to_batch([answers]))
        return float(FINDING_WEIGHT * finding + VOTING_WEIGHT * voting)


def layout_loss(network: nn.Module, batch: Batch) -> Tensor:
    pixels, cores, answers, descriptions, is_known, view_answers, view_descriptions = batch
    logits, votes = network(pixels, in_deviations(descriptions, network.training), is_known)
    _, view_votes = network.read(in_deviations(view_descriptions, network.training))
    voting = vote_loss(votes, answers) + vote_loss(view_votes, view_answers)
    return torch.add(FINDING_WEIGHT * finding_loss(logits, cores), VOTING_WEIGHT * voting)
