// Cracks aimed at a photo's own small, pale details, which a loose mask would erase with them.
import type { Point } from "@/lib/domain/prepare/geometry";
import { copyRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { asBarePaper, asSharp, drawnOn, pixelsOf, wanderingLine } from "./degrade";
import { type Random, seededRandom } from "./seeded-random";

const DETAIL_COUNT = 8;
/** In pixels: how far a detail reaches, and how far apart two are. */
const REACH = 12;
const APART = 70;
const HALF_CRACK = { steps: 20, waver: 0.3, unevenness: 0.4 };

/** The places that stand out most from `ground`, and are at least a few pixels wide. */
async function palestDetails(photo: Raster, ground: Raster): Promise<Point[]> {
  const soft = await pixelsOf(asSharp(photo).blur(2.5));
  const candidates = [];
  for (let y = APART / 2; y < photo.height - APART / 2; y += 2) {
    for (let x = APART / 2; x < photo.width - APART / 2; x += 2) {
      const at = (y * photo.width + x) * 3;
      candidates.push({ x, y, lift: lumaAt(soft.data, at) - lumaAt(ground.data, at) });
    }
  }

  const details: Point[] = [];
  for (const place of candidates.sort((a, b) => b.lift - a.lift)) {
    const isApart = details.every(({ x, y }) => Math.hypot(x - place.x, y - place.y) > APART);
    if (isApart) details.push(place);
    if (details.length === DETAIL_COUNT) break;
  }
  return details;
}

function withoutDetails(photo: Raster, ground: Raster, details: Point[]): Raster {
  const blank = copyRaster(photo);
  for (const { x, y } of details) {
    for (let row = y - REACH; row <= y + REACH; row++) {
      const start = (row * photo.width + x - REACH) * 3;
      for (let at = start; at < start + (2 * REACH + 1) * 3; at++) {
        blank.data[at] = Math.min(photo.data[at], ground.data[at]);
      }
    }
  }
  return blank;
}

/** A pale crack that wanders off from `place` in both directions. */
function crackThrough(random: Random, place: Point): string {
  const [course, thickness] = [random.between(0, Math.PI), random.between(1.5, 4)];
  const halves = [course, course + Math.PI].map((direction) =>
    wanderingLine(random, place, { ...HALF_CRACK, course: direction, thickness }),
  );
  return asBarePaper(halves.join(""), random.between(0.7, 1));
}

/** The photo with a crack through each of eight details, and as it would be without them. */
export async function withCrossedDetails(photo: Raster, seed: number) {
  const random = seededRandom(seed);
  const ground = await pixelsOf(asSharp(photo).median(2 * REACH + 1));
  const details = await palestDetails(photo, ground);
  const cracks = details.map((place) => crackThrough(random, place));
  return {
    blank: withoutDetails(photo, ground, details),
    damaged: await drawnOn(photo, cracks.join("")),
  };
}
