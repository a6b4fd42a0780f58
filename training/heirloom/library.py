"""The photos and dust outlines that data.tsv lists."""

import zlib
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from pathlib import Path

import cv2

from heirloom.arrays import Array, Random
from heirloom.listing import read_rows
from heirloom.outlines import LISTING, Outlines, read_outlines
from heirloom.places import Place, read_places

HELD_OUT_ONE_IN = 20
PHOTOS_IN_MEMORY = 1300


class Kind(StrEnum):
    SCENE = "scene"
    PORTRAIT = "portrait"
    OLD = "old"
    # Nearly all are of white men, so no model that draws a face may learn from them.
    OLD_PORTRAIT = "old portrait"
    DUST = "dust"
    # Real prints with labelled places. They judge the detector, and nothing learns from them.
    VALIDATION = "validation"


@lru_cache(maxsize=PHOTOS_IN_MEMORY)
def read_rgb(path: Path) -> Array:
    pixels = cv2.imread(str(path), cv2.IMREAD_COLOR_RGB)
    if pixels is None:
        raise ValueError(f"{path} is not a readable picture")
    return pixels


@dataclass(frozen=True)
class Photo:
    path: Path
    kind: Kind

    @property
    def pixels(self) -> Array:
        """In bytes."""
        return read_rgb(self.path)

    @property
    def is_portrait(self) -> bool:
        return self.kind in (Kind.PORTRAIT, Kind.OLD_PORTRAIT)

    @property
    def is_old(self) -> bool:
        return self.kind in (Kind.OLD, Kind.OLD_PORTRAIT)

    @property
    def is_held_out(self) -> bool:
        is_drawn = zlib.crc32(self.path.name.encode()) % HELD_OUT_ONE_IN == 0
        return is_drawn or self.kind is Kind.VALIDATION


@dataclass(frozen=True)
class Library:
    files: tuple[Photo, ...]
    places: tuple[Place, ...]
    outlines: tuple[Outlines, ...]

    @staticmethod
    def read(listing: Path, validation: Path, folder: Path) -> "Library":
        rows = read_rows(listing)
        missing = [row for row in rows if not (folder / row["file"]).is_file()]
        if missing:
            first = missing[0]
            raise SystemExit(
                f"{folder} lacks {len(missing)} of the files in {listing}. The first is "
                f"{first['file']}, which is {first['path_in_source']} in {first['source']}. "
                f"To get them, run: python -m heirloom.gather --photos {folder}"
            )
        files = tuple(Photo(folder / row["file"], Kind(row["kind"])) for row in rows)
        outlines = read_outlines(listing.with_name(LISTING))
        return Library(files, tuple(read_places(validation)), tuple(outlines))

    def for_training(self) -> "Library":
        return self._part(is_held_out=False)

    def for_validation(self) -> "Library":
        return self._part(is_held_out=True)

    def _part(self, is_held_out: bool) -> "Library":
        kept = (f for f in self.files if f.kind is Kind.DUST or f.is_held_out == is_held_out)
        return replace(self, files=tuple(kept))

    @cached_property
    def _by_kind(self) -> dict[Kind, list[Photo]]:
        return {kind: [file for file in self.files if file.kind is kind] for kind in Kind}

    def of(self, *kinds: Kind) -> list[Photo]:
        return [file for kind in kinds for file in self._by_kind[kind]]

    def places_on(self, photo: Photo) -> list[Place]:
        return [place for place in self.places if photo.path.match(place.file)]

    def outlined(self) -> list[tuple[Photo, Outlines]]:
        return [
            (photo, outlines)
            for outlines in self.outlines
            for photo in self.files
            if photo.path.as_posix().endswith(f"/{outlines.file}")
        ]

    def pick(self, rng: Random, shares: dict[Kind, float]) -> Photo:
        """A kind of which there is no photo leaves its share to the others."""
        groups = [(photos, share) for kind, share in shares.items() if (photos := self.of(kind))]
        total = sum(share for _, share in groups)
        photos, _ = groups[rng.choice(len(groups), p=[share / total for _, share in groups])]
        return photos[rng.integers(len(photos))]
