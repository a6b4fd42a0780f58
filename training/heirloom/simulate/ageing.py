"""Makes a modern photo look like a scanned print: tone, tint, softness, grain and JPEG."""

from dataclasses import dataclass

import cv2
import numpy as np

from heirloom.arrays import (
    Array,
    Random,
    as_rgb,
    blur,
    fractal_noise,
    log_uniform,
    luma,
    to_bytes,
    to_float,
)


@dataclass(frozen=True)
class ToneCurve:
    gamma: float
    contrast: float
    black: float
    white: float

    @staticmethod
    def random(rng: Random) -> "ToneCurve":
        if rng.random() < 0.25:
            return ToneCurve(gamma=1, contrast=0, black=0, white=1)
        return ToneCurve(
            gamma=log_uniform(rng, 0.7, 1.4),
            contrast=rng.uniform(-0.2, 0.7),
            black=rng.uniform(0, 0.5) ** 2,
            white=rng.uniform(0.62, 1),
        )

    def __call__(self, picture: Array) -> Array:
        return cv2.LUT(to_bytes(picture), self.table())

    def table(self) -> Array:
        bent = np.linspace(0, 1, 256) ** self.gamma
        bent = bent + self.contrast * (bent * bent * (3 - 2 * bent) - bent)
        return np.asarray(self.black + (self.white - self.black) * bent, np.float32)


def in_harsh_light(rng: Random, picture: Array) -> Array:
    """Leaves glints on black, or twigs on a blank sky, as film with little latitude does."""
    brightness = luma(picture)[::4, ::4]
    share = rng.uniform(70, 97) if rng.random() < 0.65 else rng.uniform(8, 35)
    steepness = rng.uniform(2, 6) / (float(brightness.std()) * 2 + 0.12)
    harsh = 1 / (1 + np.exp(steepness * (float(np.percentile(brightness, share)) - picture)))
    kept = rng.uniform(0.1, 0.4)
    return cv2.addWeighted(picture, kept, harsh, 1 - kept, 0)


def mottled(rng: Random, picture: Array) -> Array:
    """Uneven tone, from the paper or from years of light, which no fill can mend."""
    patches = fractal_noise(rng, len(picture), log_uniform(rng, 25, 140), roughness=0.5)
    return np.asarray(picture + as_rgb(patches * rng.uniform(0.005, 0.04)))


def print_tint(rng: Random) -> Array:
    """Channel gains: mostly neutral or sepia, sometimes any cast."""
    draw = rng.random()
    if draw < 0.4:
        return np.ones(3, np.float32)
    if draw < 0.85:
        warmth = rng.uniform(0.04, 0.4)
        return np.array([1.05, 1.05 - warmth * rng.uniform(0.25, 0.6), 1.05 - warmth], np.float32)
    return rng.uniform(0.78, 1.08, 3).astype(np.float32)


def tinted(picture: Array, tint: Array) -> Array:
    return cv2.transform(picture, np.diag(tint))


def drain_colour(picture: Array, keep: float) -> Array:
    return cv2.addWeighted(picture, keep, as_rgb(luma(picture)), 1 - keep, 0)


def grain(rng: Random, size: int, strength: float, is_coloured: bool = False) -> Array:
    noise = rng.standard_normal((size, size, 3) if is_coloured else (size, size), np.float32)
    if rng.random() < 0.6:
        noise = blur(noise, log_uniform(rng, 0.4, 1.4))
        noise /= noise.std()
    noise *= strength
    return noise if is_coloured else as_rgb(noise)


def sharpen(picture: Array, amount: float) -> Array:
    return cv2.addWeighted(picture, 1 + amount, blur(picture, 1.0), -amount, 0)


def through_jpeg(picture: Array, quality: int) -> Array:
    bgr = cv2.cvtColor(to_bytes(picture), cv2.COLOR_RGB2BGR)
    _, encoded = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return to_float(np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR_RGB)))
