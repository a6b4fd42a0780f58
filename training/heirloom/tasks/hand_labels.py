"""Boxes around the hands in clean photos, model-labelled by Google's OWL-ViT."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch

from heirloom.arrays import Array, resize, to_float
from heirloom.layers import to_batch

REPOSITORY = "google/owlvit-base-patch32"
REVISION = "cbc355fb364588351c5d51c7f74465e8e7ec6f72"
VIEW_SIDE = 768
# OWL-ViT's inputs are standardised by these.
MEANS, DEVIATIONS = (0.481, 0.458, 0.408), (0.269, 0.261, 0.276)
QUERIES = ["human hand", "a photo of a hand"]
# Its scores run low: nearly every box over the second is a hand, and few under the first.
POSSIBLE, SURE = 0.04, 0.09
MOST_OVERLAP = 0.3


@dataclass(frozen=True)
class HandBox:
    middle: Array  # x and y, in pixels
    size: Array  # width and height
    is_sure: bool


def hand_boxes(scores: Array, shares: Array, photo: Array) -> list[HandBox]:
    """`shares` holds each box's middle and size, as shares of the photo's sides."""
    middles, sizes = np.split(shares * np.tile(photo.shape[1::-1], 2), 2, axis=1)
    boxes = np.hstack([middles - sizes / 2, sizes])
    kept = cv2.dnn.NMSBoxes(boxes.tolist(), scores.tolist(), POSSIBLE, MOST_OVERLAP)
    return [HandBox(middles[index], sizes[index], scores[index] >= SURE) for index in kept]


class HandLabeller:
    def __init__(self) -> None:
        from transformers import AutoTokenizer, OwlViTForObjectDetection  # slow to import

        self.model = OwlViTForObjectDetection.from_pretrained(REPOSITORY, revision=REVISION).eval()
        tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
        self.queries = tokenizer(QUERIES, padding=True, return_tensors="pt")

    def label(self, photo: Array) -> list[HandBox]:
        view = (to_float(resize(photo, VIEW_SIDE, VIEW_SIDE)) - MEANS) / DEVIATIONS
        with torch.no_grad():
            answer = self.model(pixel_values=to_batch([view]), **self.queries)
        scores = answer.logits[0].sigmoid().mean(1)
        return hand_boxes(scores.numpy(), answer.pred_boxes[0].numpy(), photo)
