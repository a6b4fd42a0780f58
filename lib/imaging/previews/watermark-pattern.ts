import { createHash } from "node:crypto";
import { rotatePoint } from "@/lib/domain/prepare/geometry";
import type { Size } from "@/lib/domain/size";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import { drawableText, drawLettering, type Lettering } from "./lettering";

// The pattern is laid out in ems, the size of its letters, and then scaled to the picture.
const EMS_PER_PICTURE = 30;
const SMALLEST_EM_PIXELS = 9;
const ROW_HEIGHT = 3.6;
const WORD_GAP = 2.2;
const JITTER = 0.55;
const CAPITAL_HEIGHT = 0.71;
/** Added to every stem, since a thin pale line would pass for a scratch. */
const EMBOLDENING = 0.07;
/** Blues, which no damage has. The light one shows on dark pictures, the dark one on light ones. */
const TINTS = ["#b9d3ff", "#1f4590"];
/** The eyes and the mouth, as ellipses in shares of a face's box. */
const FEATURES = [
  { y: 0.28, across: 0.55, down: 0.24 },
  { y: 0.74, across: 0.36, down: 0.2 },
];
const MAX_NAME_LENGTH = 40;
/** Below this a picture holds so few letters that they could all miss it. */
const SLIVER_EMS = 2 * ROW_HEIGHT;
/** How far ink may lie from a word's middle line: its letters' height, and its own turn and scale. */
const OVERHANG = { ems: 1, share: 0.05 };

type Random = (low: number, high: number) => number;

interface Tile {
  word: number;
  x: number;
  y: number;
}

/** An SVG of the picture's size: rows of PREVIEW and the shop's name, placed by the seed. */
export async function drawWatermarkPattern(
  size: Size,
  seed: string,
  name: string,
  faces: CropBox[] = [],
): Promise<string> {
  const random = seededRandom(seed);
  const words = await Promise.all((await wordsFor(name)).map(drawLettering));
  const em = emPixels(size) * random(0.94, 1.06);
  const area = { width: size.width / em, height: size.height / em };

  const isSliver = Math.min(area.width, area.height) < SLIVER_EMS;
  const alongSliver = area.width >= area.height ? 0 : -90;
  const angle = isSliver ? alongSliver : -random(18, 38);
  const tiles = isSliver ? layOutLine(area, words, random) : layOutRows(area, words, random);
  // Every tile takes its draws from the seed, seen or not. One beside the picture is as slow to paint.
  const drawn = tiles
    .map((tile, index) => drawTile(tile, TINTS[index % 2], random))
    .filter((_, index) => mayShow(tiles[index], words, angle, area));

  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
    <defs>${words.map(defineWord).join("")}${defineClearings(faces, size)}</defs>
    <g ${faces.length > 0 ? 'mask="url(#clearings)"' : ""}>
    <g transform="translate(${size.width / 2} ${size.height / 2}) scale(${em}) rotate(${angle})">
      ${drawn.join("")}
    </g></g>
  </svg>`;
}

async function wordsFor(name: string): Promise<string[]> {
  const letters = [...(await drawableText(name))];
  if (letters.length === 0) return ["PREVIEW"];
  const ellipsis = letters.length > MAX_NAME_LENGTH ? "…" : "";
  return ["PREVIEW", letters.slice(0, MAX_NAME_LENGTH).join("") + ellipsis];
}

function emPixels({ width, height }: Size): number {
  return Math.max(SMALLEST_EM_PIXELS, Math.sqrt(width * height) / EMS_PER_PICTURE);
}

/** Rows across the circle around the picture, so that they cover it at any angle. */
function layOutRows(area: Size, words: Lettering[], random: Random): Tile[] {
  const radius = Math.hypot(area.width, area.height) / 2;
  const tiles: Tile[] = [];
  for (let y = -radius - random(0, ROW_HEIGHT); y < radius + ROW_HEIGHT; y += ROW_HEIGHT) {
    let word = Math.floor(random(0, words.length));
    let x = -radius - random(0, words[word].width + WORD_GAP);
    while (x < radius) {
      const { width } = words[word];
      tiles.push({
        word,
        x: x + width / 2 + random(-JITTER, JITTER),
        y: y + random(-JITTER, JITTER),
      });
      x += width + WORD_GAP;
      word = (word + 1) % words.length;
    }
  }
  return tiles;
}

/** One row along a tiny or thin picture, with PREVIEW near its middle. */
function layOutLine(area: Size, words: Lettering[], random: Random): Tile[] {
  const step = words.reduce((sum, { width }) => sum + width + WORD_GAP, 0) / words.length;
  const reach = Math.ceil(Math.max(area.width, area.height) / 2 / step);
  const play = Math.min(area.width, area.height) / 4;
  return Array.from({ length: 2 * reach + 1 }, (_, index) => ({
    word: Math.abs(index - reach) % words.length,
    x: (index - reach) * step + random(-JITTER, JITTER),
    y: random(-play, play),
  }));
}

/** Whether a tile comes near the picture, once the rows are turned by `angle` degrees. */
function mayShow(tile: Tile, words: Lettering[], angle: number, area: Size): boolean {
  const turn = (angle * Math.PI) / 180;
  const middle = rotatePoint(tile, turn);
  const reach = rotatePoint({ x: words[tile.word].width / 2, y: 0 }, turn);
  const margin = OVERHANG.ems + OVERHANG.share * words[tile.word].width;
  return (
    Math.abs(middle.x) - Math.abs(reach.x) < area.width / 2 + margin &&
    Math.abs(middle.y) - Math.abs(reach.y) < area.height / 2 + margin
  );
}

function defineClearings(faces: CropBox[], { width, height }: Size): string {
  const ellipses = faces.flatMap((face) =>
    FEATURES.map(
      ({ y, across, down }) => `<ellipse fill="url(#fade)"
        cx="${(face.left + face.width / 2) * width}" cy="${(face.top + y * face.height) * height}"
        rx="${across * face.width * width}" ry="${down * face.height * height}"/>`,
    ),
  );
  return `<radialGradient id="fade"><stop offset="0.75"/><stop offset="1" stop-opacity="0"/></radialGradient>
    <mask id="clearings"><rect width="${width}" height="${height}" fill="#fff"/>${ellipses.join("")}</mask>`;
}

/** Centred on the origin. */
function defineWord({ outline, unitsPerEm, width }: Lettering, index: number): string {
  const scale = 1 / unitsPerEm;
  return `<path id="word${index}" d="${outline}"
    transform="translate(${-width / 2} ${CAPITAL_HEIGHT / 2}) scale(${scale} ${-scale})"
    stroke-width="${EMBOLDENING * unitsPerEm}" stroke-linejoin="round"/>`;
}

function drawTile({ word, x, y }: Tile, tint: string, random: Random): string {
  return `<use href="#word${word}" fill="${tint}" stroke="${tint}" opacity="${random(0.3, 0.42)}"
    transform="translate(${x} ${y}) rotate(${random(-2, 2)}) scale(${random(0.95, 1.05)})"/>`;
}

/** Hashing each draw means that the tiles someone has measured say nothing about the others. */
function seededRandom(seed: string): Random {
  let draws = 0;
  return (low, high) => {
    const digest = createHash("sha256").update(`${draws++}:${seed}`).digest();
    return low + (digest.readUInt32BE() / 2 ** 32) * (high - low);
  };
}
