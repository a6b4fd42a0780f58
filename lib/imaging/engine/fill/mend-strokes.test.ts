import { expect, test } from "vitest";
import { drawnOn } from "@/bench/engine/degrade";
import { sum } from "@/lib/domain/numbers";
import { maskWhere } from "@/lib/imaging/pixels/masks";
import { copyRaster, type Raster } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import { wovenCloth } from "@/tests/fixtures/woven-cloth";
import { mendStrokes } from "./mend-strokes";

const UNDER_STROKE = { left: 36, top: 20, width: 24, height: 24 };
const STAIN = '<circle cx="48" cy="32" r="11" fill="#603000" opacity="0.15"/>';
const FOLD = '<path d="M40 24l16 16" stroke="#000" stroke-width="7" opacity="0.12"/>';
const CRACK = '<path d="M38 24l20 16" stroke="#fff" stroke-width="1.5"/>';

/** The mean of each channel, and the deviation of green. */
function lookOf(picture: Raster, box: Box): number[] {
  const { data } = readBox(picture, box);
  const channels = [0, 1, 2].map((channel) => [...data.filter((_, at) => at % 3 === channel)]);
  const means = channels.map((levels) => sum(levels) / levels.length);
  const squares = channels[1].map((level) => (level - means[1]) ** 2);
  return [...means, Math.sqrt(sum(squares) / squares.length)];
}

test.each([
  ["a stain", STAIN, 96],
  ["a soft fold", FOLD, 96],
  ["a crack", CRACK, 96],
  ["a stain on a photo that is mended at half its size", STAIN, 1800],
])("%s goes, and leaves texture and no smudge", async (_, flaw, width) => {
  const cloth = wovenCloth({ width, height: 64 });
  const flawed = await drawnOn(cloth, flaw);
  const stroke = maskWhere(
    cloth,
    (at) => Math.hypot((at % width) - 48, Math.floor(at / width) - 32) < 17,
  );
  const { picture } = await mendStrokes(copyRaster(flawed), stroke, []);

  const [sound, mended] = [lookOf(cloth, UNDER_STROKE), lookOf(picture, UNDER_STROKE)];
  for (const channel of [0, 1, 2])
    expect(Math.abs(mended[channel] - sound[channel])).toBeLessThan(3);
  expect(mended[3] / sound[3]).toBeGreaterThan(0.6);
  expect(mended[3] / sound[3]).toBeLessThan(1.25);
  expect(
    picture.data.every((level, at) => stroke.data[Math.floor(at / 3)] || level === flawed.data[at]),
  ).toBe(true);
});
