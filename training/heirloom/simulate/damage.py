"""Lays every kind of damage on a sound print."""

from collections.abc import Callable

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    log_uniform,
    paint,
    ragged_noise,
    smooth_noise,
)
from heirloom.simulate import shapes
from heirloom.simulate.ageing import sharpen, tinted
from heirloom.simulate.bank import MarkBank, placed
from heirloom.simulate.marks import Mark
from heirloom.simulate.surfaces import (
    backing_colour,
    dirt_colour,
    paper_colour,
    rust_colour,
    surface,
)

MOST_LAYERS = 6
AIMED_SHARE = 0.5


class DamagedPrint:
    """A share of the marks is aimed at `targets`. `lid` is the colour around the print, if any."""

    def __init__(
        self, rng: Random, sound: Array, bank: MarkBank, targets: list[Array], lid: Array | None
    ) -> None:
        self.rng, self.bank, self.targets, self.lid = rng, bank, targets, lid
        self.picture, self.size = sound, len(sound)
        self.paper = paper_colour(rng, sound)
        # Where nothing of the picture is left, even if what shows there is of the same tone.
        self.lost: Array = np.zeros(sound.shape[:2], np.float32)

    def add_layers(self) -> None:
        kinds: tuple[tuple[Callable[[], None], float], ...] = (
            (self._lines, 0.16),
            (self._long_cracks, 0.14),
            (self._debris, 0.11),
            (self._losses, 0.095),
            (self._chips, 0.09),
            (self._tear, 0.115),
            (self._folded_corners, 0.03),
            (self._flakes, 0.06),
            (self._crumbling, 0.025),
            (self._speckles, 0.035),
            (self._scuffs, 0.04),
            (self._mould, 0.05),
            (self._water, 0.02),
            (self._tape, 0.015),
            (self._rust, 0.015),
        )
        count = min(1 + self.rng.poisson(1.9), MOST_LAYERS)
        for index in self.rng.choice(len(kinds), count, p=[share for _, share in kinds]):
            kinds[index][0]()

    def add_cracks_alone(self) -> None:
        """Among snowflakes or stars nobody can tell which dot is dust, so none may be learnt."""
        for _ in range(self.rng.integers(3)):
            (self._long_cracks, self._tear, self._long_cracks)[self.rng.integers(3)]()

    def _spot(self) -> Array:
        if self.targets and self.rng.random() < AIMED_SHARE:
            return np.asarray(self.rng.choice(self.targets) + self.rng.normal(0, 3, 2))
        return self.rng.uniform(0, self.size, 2)

    def _opacity(self) -> float:
        rng = self.rng
        return rng.uniform(0.85, 1.3) if rng.random() < 0.5 else rng.uniform(0.25, 0.85)

    def _darken(self, shadow: Array) -> None:
        self.picture = self.picture * as_rgb(1 - shadow.clip(0, 1))

    def _cast_shadow(self, coverage: Array) -> None:
        """A raised edge has a dark side in the scanner's light."""
        rng = self.rng
        shift = np.hstack([np.eye(2), rng.normal(0, rng.uniform(1, 2.2), (2, 1))])
        shadow = cv2.warpAffine(coverage, shift, coverage.shape) * rng.uniform(0.15, 0.8)
        self._darken(blur(shadow, rng.uniform(0.6, 2)) if rng.random() < 0.5 else shadow)

    def _buckle(self, lines: Array) -> None:
        """The paper rises to a crack, so a soft band of shade runs along one side of it."""
        rng = self.rng
        width, heading = rng.uniform(1.2, 3.5), rng.uniform(0, 2 * np.pi)
        aside = 1.6 * width * np.array([[np.cos(heading)], [np.sin(heading)]])
        band = blur(cv2.warpAffine(lines, np.hstack([np.eye(2), aside]), lines.shape), width)
        self._darken((band * width * rng.uniform(0.2, 0.7)).clip(0, 0.5))

    def _lay(self, coverage: Array, dark_chance: float, has_relief: bool = False) -> None:
        rng, coverage = self.rng, coverage.clip(0, 1)
        if rng.random() < 0.3:
            coverage = blur(coverage, rng.uniform(0.4, 1.2))
        if rng.random() < dark_chance:
            self.picture = paint(self.picture, dirt_colour(rng), coverage)
            return
        if has_relief:
            self._cast_shadow(coverage)
        if rng.random() < 0.25:
            # Scattered light adds to the picture instead of hiding it.
            marked = self.picture + as_rgb(coverage) * rng.uniform(0.15, 0.6)
        else:
            marked = paint(self.picture, surface(rng, self.size, self.paper), coverage)
        if rng.random() < 0.15:
            # A mark is crisper than the picture, so a scanner's sharpening rings it in black.
            marked = self.picture + sharpen(marked - self.picture, rng.uniform(0.6, 2.5))
        self.picture = marked

    def _lay_marks(self, marks: list[Mark], scale: float) -> None:
        rng, coverage = self.rng, np.zeros_like(self.lost)
        for mark in marks:
            one = placed(rng, mark, self.size, scale * rng.uniform(0.8, 1.25), self._spot())
            coverage = cv2.max(coverage, one * max(self._opacity(), mark.least_opacity))
        self._lay(coverage, marks[0].dark_chance, marks[0].has_relief)

    def _lines(self) -> None:
        marks = [self.bank.line(self.rng) for _ in range(self.rng.integers(1, 8))]
        self._lay_marks(marks, log_uniform(self.rng, 0.75, 2.1))

    def _debris(self) -> None:
        marks = [self.bank.debris(self.rng) for _ in range(self.rng.integers(1, 7))]
        self._lay_marks(marks, log_uniform(self.rng, 0.75, 1.8))

    def _long_cracks(self) -> None:
        self.add_cracks_through(self._spot())

    def add_cracks_through(self, spot: Array) -> None:
        rng = self.rng
        lines = shapes.long_cracks(rng, self.size, spot)
        if rng.random() < 0.25:
            self._buckle(lines)
        if rng.random() < 0.3:
            # The paper beside a fold is rubbed pale.
            lines = cv2.max(lines, blur(lines, rng.uniform(1.5, 4)) * rng.uniform(0.4, 1.2))
        self._lay(lines * self._opacity(), dark_chance=0.07, has_relief=rng.random() < 0.35)

    def _flakes(self) -> None:
        flakes = shapes.flaked_patches(self.rng, self.size)
        self._lay(flakes * self.rng.uniform(0.4, 1.2), dark_chance=0.16)

    def _crumbling(self) -> None:
        """Damp breaks a stretch of the emulsion into crumbs, light and dark."""
        rng = self.rng
        field = ragged_noise(rng, self.size, log_uniform(rng, 30, 120), 0.6)
        field = field + shapes.envelope(rng, self.size)
        patch = shapes.top_share(field, log_uniform(rng, 0.02, 0.2), rng.uniform(0.3, 1.5))
        crumbs = ragged_noise(rng, self.size, log_uniform(rng, 2.5, 9), 0.8) * patch
        self._darken((-crumbs - 0.3).clip(0, 1) * rng.uniform(0.2, 0.9))
        self._lay((crumbs - 0.3) * rng.uniform(0.3, 1.2), dark_chance=0.1)

    def _speckles(self) -> None:
        speckles = shapes.speckles(self.rng, self.size)
        self._lay(speckles * self.rng.uniform(0.25, 1), dark_chance=0.3)

    def _scuffs(self) -> None:
        streaks = shapes.rubbed_streaks(self.rng, self.size)
        self._lay(streaks * self.rng.uniform(0.25, 0.9), dark_chance=0.08)

    def _remove(self, coverage: Array, colour: Array) -> None:
        rng = self.rng
        if rng.random() < 0.25:
            self._cast_shadow(coverage)
        self.picture = paint(self.picture, surface(rng, self.size, colour), coverage)
        if rng.random() < 0.45:
            # Dirt and shadow gather on the step where the emulsion ends.
            soft = blur(coverage, log_uniform(rng, 0.7, 3))
            patchy = 1 + 0.7 * smooth_noise(rng, self.size, log_uniform(rng, 4, 60))
            self._darken(4 * soft * (1 - soft) * patchy * rng.uniform(0.05, 0.45))
        self.lost = cv2.max(self.lost, coverage)

    def _losses(self) -> None:
        rng = self.rng
        patches = shapes.lost_patches(rng, self.size)
        if rng.random() < 0.3:
            # Around a loss, the emulsion is worn thin.
            halo = blur(patches, rng.uniform(2, 7)) * (
                1 + 0.6 * ragged_noise(rng, self.size, 8, 0.8)
            )
            self._lay(halo * rng.uniform(0.4, 1.3), dark_chance=0.25)
        self._remove(patches, self.paper if rng.random() < 0.5 else backing_colour(rng, self.paper))

    def _chips(self) -> None:
        """A few lone flakes, which nothing but their look and place tells from a button."""
        rng, coverage = self.rng, np.zeros_like(self.lost)
        typical_radius = log_uniform(rng, 3, 16)
        for _ in range(round(log_uniform(rng, 1, 20))):
            radius = typical_radius * rng.lognormal(0, 0.35)
            coverage = cv2.max(coverage, shapes.chip(rng, self.size, self._spot(), radius))
        if rng.random() < 0.6:
            self._remove(coverage, self.paper)
        else:
            self._lay(coverage * rng.uniform(0.25, 0.85), dark_chance=0.35)

    def _tear(self) -> None:
        rng = self.rng
        backing = backing_colour(rng, self.paper)
        if self.lid is not None and rng.random() < 0.6:
            backing = self.lid
        depths = [shapes.beyond_tear(rng, self.size) for _ in range(rng.integers(1, 4))]
        depth = np.max(depths, 0)
        if rng.random() < 0.65:
            # Paper tears at a slant, which bares a rim of its fibres.
            unevenness = np.exp(0.7 * ragged_noise(rng, self.size, rng.uniform(15, 80), 0.6))
            self._remove((depth + log_uniform(rng, 1, 9) * unevenness).clip(0, 1), self.paper)
        self._remove(depth.clip(0, 1), backing)

    def _folded_corners(self) -> None:
        """Beyond the bare crease, a soiled and rubbed remnant of the corner hangs on."""
        rng = self.rng
        depth = np.max([shapes.beyond_fold(rng, self.size) for _ in range(rng.integers(1, 5))], 0)
        remnant = dirt_colour(rng) + rng.uniform(0, 0.7) * self.paper
        self._remove(depth.clip(0, 1), remnant.astype(np.float32))
        wear = ragged_noise(rng, self.size, log_uniform(rng, 4, 25), 0.7)
        crease = log_uniform(rng, 1.5, 7) * np.exp(0.6 * wear) - np.abs(depth)
        rubbed = (wear - rng.uniform(0, 2)) * 2 * (depth > 0)
        self._remove(np.maximum(crease, rubbed).clip(0, 1), self.paper)

    def _stain(self, density: Array, gains: Array) -> None:
        self.picture = self.picture * (1 - tinted(as_rgb(density), 1 - gains))

    def _mould(self) -> None:
        rng = self.rng
        field = ragged_noise(rng, self.size, log_uniform(rng, 5, 30), rng.uniform(0.25, 0.75))
        field = field + 0.6 * shapes.envelope(rng, self.size)
        spots = shapes.top_share(field, log_uniform(rng, 0.002, 0.08), log_uniform(rng, 0.4, 2))
        self._stain(spots, rust_colour(rng))

    def _rust(self) -> None:
        """A pin, a drop of glue or a drink leaves a dense blot that fades outwards."""
        rng = self.rng
        field = ragged_noise(rng, self.size, log_uniform(rng, 25, 90), rng.uniform(0.25, 0.55))
        field = field + 0.6 * shapes.envelope(rng, self.size)
        gains, share = rust_colour(rng), log_uniform(rng, 0.01, 0.08)
        for part in (1, 0.4, 0.1):
            self._stain(shapes.top_share(field, share * part, log_uniform(rng, 0.1, 0.8)), gains)

    def _water(self) -> None:
        """Damp dissolves a colour print's dyes one after the other, down to the paper."""
        rng = self.rng
        field = ragged_noise(rng, self.size, log_uniform(rng, 30, 120), rng.uniform(0.5, 0.7))
        field, share = field + shapes.envelope(rng, self.size), log_uniform(rng, 0.03, 0.25)
        layers = []
        for channel in rng.permutation(3):
            layers.append((channel, shapes.top_share(field, share, rng.uniform(0.1, 0.8))))
            share *= rng.uniform(0.55, 0.95)
        self.picture = self.picture.copy()
        for channel, washed in layers:
            self.picture[..., channel] += washed * (
                self.paper[channel] - self.picture[..., channel]
            )
        self._remove(layers[-1][1], self.paper)

    def _tape(self) -> None:
        rng = self.rng
        strip = shapes.tape_strip(rng, self.size)
        film = strip * (1 + 0.2 * ragged_noise(rng, self.size, 20, 0.7))
        self.picture = paint(self.picture, self.paper, (film * rng.uniform(0.1, 0.6)).clip(0, 1))
        self._stain(film.clip(0, 1) * rng.uniform(0.2, 0.8), rust_colour(rng))
        soft = blur(strip, 1.2)
        self._darken(4 * soft * (1 - soft) * rng.uniform(0, 0.35))
