"""Every kind of page, and how often it is shown."""

from collections.abc import Callable

from heirloom.arrays import Random
from heirloom.simulate.pages import film, loose, settings
from heirloom.simulate.pages.page import Page, arranged, bare, scanned
from heirloom.simulate.pages.sheets import SheetMaker

SHARES: dict[Callable[[Random, SheetMaker, int], Page], float] = {
    bare: 0.2,
    arranged: 0.28,
    loose.pale_on_lid: 0.09,
    loose.instant_prints: 0.075,
    loose.torn_print: 0.06,
    film.strips: 0.12,
    film.held_frame: 0.02,
    film.slides: 0.065,
    settings.on_written_card: 0.03,
    settings.framed: 0.035,
    settings.screenshot: 0.025,
}
NEGATIVE_VIEWS, HELD_VIEWS = 0.35, 0.04


def any_page(rng: Random, maker: SheetMaker, size: int) -> Page:
    kind = list(SHARES)[rng.choice(len(SHARES), p=list(SHARES.values()))]
    return scanned(rng, kind(rng, maker, size))


def any_view(rng: Random, maker: SheetMaker, size: int) -> Page:
    """One photo, as the engine sees it once it has been cut out."""
    if rng.random() < HELD_VIEWS:
        return scanned(rng, film.held_frame(rng, maker, size))
    return scanned(rng, bare(rng, maker, size, NEGATIVE_VIEWS))
