import { expect, test } from "vitest";
import { drawnOn } from "@/bench/engine/degrade";
import type { Point, Stroke } from "@/lib/domain/studio/edits";
import { PAINT } from "@/lib/domain/studio/paint-strokes";
import { maskAbove, maskWhere } from "@/lib/imaging/pixels/masks";
import { blankRaster, brightnessOf, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { paintOverRepairs } from "./paint-repairs";

const row = (marks: string) => ({
  width: marks.length,
  height: 1,
  data: Uint8Array.from(marks, (mark) => (mark === "#" ? 255 : 0)),
});
const tapAt = (point: Point, radius = 12): Stroke => ({
  brush: "keep",
  radius,
  points: [point],
  isWholeRepair: true,
});

test("a tap that includes joined repairs takes none that touches its own only at full size", async () => {
  const tap = { ...tapAt([1, 0.5], 1), includesJoined: true };
  const full = row("##########..");
  const keptOf = async (previewed?: Raster) =>
    (await paintOverRepairs([tap], full, full, previewed)).filter(Boolean).length;

  expect(await keptOf()).toBe(10);
  expect(await keptOf(row("...##."))).toBe(6);
});

const PREVIEW = { width: 1200, height: 160 };
const STAR = '<path d="M200 50l9 20 22 2-17 15 5 22-19-12-19 12 5-22-17-15 22-2z" fill="#fff"/>';
/** One runs through the star, and another crosses it at 600. */
const CRACKS = '<path d="M0 86H1200M600 0V160" stroke="#fff" stroke-width="4"/>';
const mapOf = async (shapes: string) =>
  maskAbove(brightnessOf(await drawnOn(blankRaster(PREVIEW, 3), shapes)), 128);

/** The first and last column that are taken back, as on the preview. */
function spanOf(paint: Uint8Array, width: number): number[] {
  const columns = new Set<number>();
  paint.forEach(
    (isTaken, index) => isTaken && columns.add(((index % width) * PREVIEW.width) / width),
  );
  return [Math.min(...columns), Math.max(...columns)];
}

test("a tap takes back a thing with its tips, and not the cracks that run into it", async () => {
  const [map, star] = await Promise.all([mapOf(STAR + CRACKS), mapOf(STAR)]);
  const paint = await paintOverRepairs([tapAt([200, 57])], PREVIEW, map);
  expect(star.data.every((isStar, index) => !isStar || paint[index])).toBe(true);
  const [first, last] = spanOf(paint, PREVIEW.width);
  expect(first).toBeGreaterThan(165);
  expect(last).toBeLessThan(235);
});

test("a tap beside a crack takes it back as far as the next thing or fork, and one afar takes nothing", async () => {
  const map = await mapOf(STAR + CRACKS);
  const paint = await paintOverRepairs([tapAt([400, 96]), tapAt([900, 120])], PREVIEW, map);
  const [first, last] = spanOf(paint, PREVIEW.width);
  expect(first).toBeGreaterThan(210);
  expect(first).toBeLessThan(240);
  expect(Math.abs(last - 600)).toBeLessThan(20);
});

test("the full size takes back what its preview did, though its repairs are a little wider", async () => {
  const [map, photo] = [await mapOf(STAR + CRACKS), { width: 3600, height: 480 }];
  const taps = [tapAt([600, 240])];
  const inPreview = await paintOverRepairs(taps, photo, map);
  const previewed = maskWhere(map, (index) => map.data[index] > 0 && !inPreview[index]);
  const full = maskAbove(await resize(map, photo, "linear"), 1);
  const paint = await paintOverRepairs(taps, photo, full, previewed);

  const [span, expected] = [spanOf(paint, photo.width), spanOf(inPreview, PREVIEW.width)];
  for (const end of [0, 1]) expect(Math.abs(span[end] - expected[end])).toBeLessThan(3);
  const isAboveCrack = (index: number) => index < 3 * 80 * photo.width && index % photo.width < 900;
  expect(
    full.data.every((isRepaired, index) => !isRepaired || !isAboveCrack(index) || paint[index]),
  ).toBe(true);
});

test("of a tap and a Mend stroke the later one wins, in the preview and at full size", async () => {
  const [map, photo] = [await mapOf(CRACKS), { width: 2400, height: 320 }];
  const full = await resize(map, photo, "linear");
  const tap = tapAt([800, 172]);
  const mend: Stroke = { brush: "mend", radius: 40, points: tap.points };
  async function paintedAtTap(...strokes: Stroke[]): Promise<number[]> {
    const inPreview = await paintOverRepairs(strokes, photo, map);
    const previewed = maskWhere(map, (index) =>
      inPreview[index] ? inPreview[index] !== PAINT.keep : map.data[index] > 0,
    );
    const paint = await paintOverRepairs(strokes, photo, maskAbove(full, 128), previewed);
    return [inPreview[86 * map.width + 400], paint[172 * photo.width + 800]];
  }
  expect(await paintedAtTap(tap, mend)).toEqual([PAINT.mend, PAINT.mend]);
  expect(await paintedAtTap(mend, tap)).toEqual([PAINT.keep, PAINT.keep]);
  expect(await paintedAtTap(tap, mend, tap)).toEqual([PAINT.keep, PAINT.keep]);
});
