"""A filler for damage among writing. It keeps strokes that a mask swallows, and joins cut ones.

It does the same for a faint or half-found crack, so the engine uses it only beside ink.
"""

from collections import deque

from torch import Tensor, nn

from heirloom.layers import hue_of
from heirloom.tasks.filler import Filler, filling_loss
from heirloom.tasks.holes import Hole, KeepsakeHoles, PlainHoles, turned_hole
from heirloom.tasks.task import Materials

BATCH_SIZE = 28
# Making an example costs more than learning it, so each is learnt a few times, turned another way.
NEW_OF_EACH_KIND, POOL_SIZE = 6, 4000


class InkFiller(Filler):
    feature_count = 8
    tint_step = 0.1

    def features(self, scan: Tensor, smooth: Tensor, mask: Tensor) -> list[Tensor]:
        """Adds the hue of what lies under the mask: ink seldom has that of bare paper."""
        return [*super().features(scan, smooth, mask), 6 * hue_of(scan - smooth)]


class InkFillerTask:
    def __init__(self, materials: Materials) -> None:
        self.rng = materials.rng
        self.pool: deque[Hole] = deque(maxlen=POOL_SIZE)
        self.plain = PlainHoles(materials)
        self.keepsakes = KeepsakeHoles(materials)

    def loss(self, network: nn.Module) -> Tensor:
        self.keepsakes.add_scan()
        for _ in range(NEW_OF_EACH_KIND):
            self.pool += [self.plain.make(), self.keepsakes.make()]
        picks = self.rng.integers(len(self.pool), size=BATCH_SIZE)
        return filling_loss(network, [turned_hole(self.rng, self.pool[index]) for index in picks])
