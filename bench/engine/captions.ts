// Handwriting for the benchmark and the tests, in typefaces that no model was trained on.
import path from "node:path";
import { type Font, openSync } from "fontkit";
import { areaOf, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { drawnOn } from "./degrade";
import { type Random, seededRandom } from "./seeded-random";

const HANDS = ["cedarville-cursive", "marck-script", "nothing-you-could-do"];
const WORDS = ["Mother, June 1948", "With all my love", "No. 147", "Yours truly", "Our first home"];
/** Each caption's baseline, as a share of the height. */
const BASELINES = [0.14, 0.72, 0.92];
const INKS = { light: "#f0ebe1", dark: "#1e2346" };
/** Light ink is the kind that passes for a crack, so it is used wherever it would show. */
const BRIGHTEST_UNDER_LIGHT_INK = 150;

function openHand(name: string): Font {
  const file = `node_modules/@fontsource/${name}/files/${name}-latin-400-normal.woff`;
  return openSync(path.resolve(file)) as Font;
}

function outlinesOf(text: string, font: Font): string {
  let left = 0;
  const outlines = font.layout(text).glyphs.map((glyph) => {
    const outline = glyph.path.translate(left, 0).toSVG();
    left += glyph.advanceWidth;
    return outline;
  });
  return outlines.join("");
}

function inkFor(ground: Raster): string {
  let sum = 0;
  for (let at = 0; at < ground.data.length; at += 3) sum += lumaAt(ground.data, at);
  return sum / areaOf(ground) < BRIGHTEST_UNDER_LIGHT_INK ? INKS.light : INKS.dark;
}

function caption(random: Random, image: Raster, hand: string, baseline: number): string {
  const font = openHand(hand);
  const height = Math.round(Math.min(image.width, image.height) * random.between(0.04, 0.09));
  const left = Math.round(image.width * random.between(0.03, 0.4));
  const bottom = Math.round(image.height * baseline);
  const ink = inkFor(readBox(image, { left, top: bottom - height, width: 5 * height, height }));
  const scale = height / font.unitsPerEm;
  const placing = `translate(${left} ${bottom}) rotate(${random.between(-8, 3)}) scale(${scale} ${-scale})`;
  const outlines = outlinesOf(WORDS[Math.floor(random.between(0, WORDS.length))], font);
  return `<path d="${outlines}" transform="${placing}" fill="${ink}" opacity="${random.between(0.5, 1)}"/>`;
}

/** Three captions, each in another hand. */
export function withCaptions(image: Raster, seed: number): Promise<Raster> {
  const random = seededRandom(seed);
  const captions = BASELINES.map((baseline, place) =>
    caption(random, image, HANDS[(seed + place) % HANDS.length], baseline),
  );
  return drawnOn(image, captions.join(""));
}
