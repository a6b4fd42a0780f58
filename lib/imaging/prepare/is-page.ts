import { areaOf, contains } from "@/lib/domain/prepare/geometry";
import type { Outline } from "./fit-outline";
import { valueAt } from "./planes";
import { backgroundLikeness, type Scene } from "./scene";
import { mean } from "./statistics";

/** The mean support of an outline that is plainly a print. */
const CLEAR_SUPPORT = 0.78;
const FAIR_SUPPORT = 0.65;
/** The least that clear outlines cover: of the picture, and of all that was outlined. */
const MIN_CLEAR_SHARE = { ofPicture: 0.07, ofOutlined: 0.4 };
const MAX_CLUTTER = 0.2;

function totalArea(outlines: Outline[]): number {
  return outlines.reduce((sum, { corners }) => sum + areaOf(corners), 0);
}

/** The share of what lies outside the outlines that does not look like the background. */
function clutterShare(scene: Scene, outlines: Outline[]): number {
  const counts = { all: 0, outside: 0, clutter: 0 };
  for (let y = 4; y < scene.height; y += 8) {
    for (let x = 4; x < scene.width; x += 8) {
      counts.all++;
      if (outlines.some(({ corners }) => contains(corners, { x, y }))) continue;
      counts.outside++;
      counts.clutter += 1 - backgroundLikeness(valueAt(scene.fineContrast, x, y) / 1.5);
    }
  }
  // On a crowded page, the photos' blurred rims would be most of what is left.
  return counts.clutter / Math.max(counts.outside, counts.all / 4);
}

/** A page has clear-edged prints and little between them. A collar or a row of windows falls short. */
export function isPage(scene: Scene, outlines: Outline[]): boolean {
  const clear = outlines.filter(({ supports }) => mean(supports) >= CLEAR_SUPPORT);
  // Beside one plain rectangle, a second print may have an edge that melts into the page.
  const rectangles = outlines.filter(
    ({ isRectangle, supports }) => isRectangle && mean(supports) >= FAIR_SUPPORT,
  );
  return (
    new Set([...clear, ...rectangles]).size >= 2 &&
    totalArea(clear) >= MIN_CLEAR_SHARE.ofPicture * scene.width * scene.height &&
    totalArea(clear) >= MIN_CLEAR_SHARE.ofOutlined * totalArea(outlines) &&
    clutterShare(scene, outlines) <= MAX_CLUTTER
  );
}
