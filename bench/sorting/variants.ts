// What a shoebox holds beside a photo: copies of it, the shot taken a moment later, and its back.
import sharp from "sharp";
import type { Random } from "@/bench/engine/seeded-random";
import { fieldOf, valueAt } from "@/lib/imaging/pixels/fields";
import { blankRaster, clamped, fromSharp, type Raster, toSharp } from "@/lib/imaging/pixels/raster";

/** From a place in the new picture to one in the old, in shares of the sides from the middle. */
type Warp = (x: number, y: number) => [number, number];

function warped(picture: Raster, warp: Warp): Raster {
  const { width, height, data } = picture;
  const channels = [0, 1, 2].map((channel) => fieldOf(picture, (at) => data[3 * at + channel]));
  const result = blankRaster(picture, 3);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = warp((at % width) / width - 0.5, Math.floor(at / width) / height - 0.5);
    for (let channel = 0; channel < 3; channel++)
      result.data[3 * at + channel] = valueAt(
        channels[channel],
        (x + 0.5) * width,
        (y + 0.5) * height,
      );
  }
  return result;
}

async function throughJpeg(picture: Raster, quality: number): Promise<Raster> {
  return fromSharp(sharp(await toSharp(picture).jpeg({ quality }).toBuffer()));
}

/** Each channel gets a curve of its own. `strength` 1 burns out some highlights and shadows. */
function retoned(picture: Raster, random: Random, strength: number): Raster {
  const gamma = 1 + strength * random.between(-0.25, 0.25);
  const curves = [0, 1, 2].map(() => {
    const [black, white] = [
      random.between(0, 25) * strength,
      255 - random.between(0, 35) * strength,
    ];
    return Uint8ClampedArray.from(
      { length: 256 },
      (_, level) => 255 * Math.max(0, (level - black) / (white - black)) ** gamma,
    );
  });
  return { ...picture, data: picture.data.map((level, at) => curves[at % 3][level]) };
}

/** Up to 2° of tilt, 2% of shift and 6% of crop. */
function reframing(random: Random): Warp {
  const [tilt, scale] = [random.between(-0.035, 0.035), random.between(0.94, 1)];
  const [across, down] = [random.between(-0.02, 0.02), random.between(-0.02, 0.02)];
  return (x, y) => [scale * (x - tilt * y) + across, scale * (y + tilt * x) + down];
}

export async function enhanced(picture: Raster, random: Random): Promise<Raster> {
  const vivid = toSharp(retoned(picture, random, 1)).modulate({ saturation: 1.3 });
  return throughJpeg(await fromSharp(vivid.sharpen()), 90);
}

export async function resized(picture: Raster, random: Random): Promise<Raster> {
  const width = Math.round(picture.width * random.between(0.4, 0.8));
  return throughJpeg(await fromSharp(toSharp(picture).resize(width)), 65);
}

/** Any way up, with other dust on it. */
export async function scannedAgain(picture: Raster, random: Random): Promise<Raster> {
  const scan = retoned(warped(picture, reframing(random)), random, 0.5);
  for (let speck = 0; speck < 30; speck++) {
    const at = 3 * Math.floor(random.between(0, scan.width * scan.height));
    scan.data.fill(230, at, at + 3);
  }
  return throughJpeg(
    await fromSharp(toSharp(scan).rotate(90 * Math.floor(random.between(0, 4)))),
    85,
  );
}

/** The camera has hardly moved, and something near the middle has, by 2% to 4% of the width. */
export async function momentLater(picture: Raster, random: Random): Promise<Raster> {
  const reframe = reframing(random);
  const [middleX, middleY] = [random.between(-0.15, 0.15), random.between(-0.15, 0.15)];
  const [step, heading] = [random.between(0.02, 0.04), random.between(0, 2 * Math.PI)];
  const later = warped(picture, (x, y) => {
    const share = Math.exp(-((Math.hypot(x - middleX, y - middleY) / 0.16) ** 4));
    return reframe(x + share * step * Math.cos(heading), y + share * step * Math.sin(heading));
  });
  return throughJpeg(later, 90);
}

function scribble(random: Random, y: number, pen: number): string {
  let path = `M${random.between(30, 120)} ${y}`;
  for (let letter = random.between(8, 26); letter > 0; letter--)
    path += `c${random.between(10, 25)} ${-random.between(8, 34)} -12 ${-random.between(8, 30)} ${random.between(10, 20)} 0`;
  return `<path d="${path}" fill="none" stroke="#235" stroke-width="${pen}"/>`;
}

/** Tinted and unevenly lit paper, with up to eight lines of writing and sometimes a stamp. */
export async function drawnBack(random: Random): Promise<Raster> {
  const [tone, pen] = [random.between(190, 250), random.between(1, 5)];
  const paper = `rgb(${tone},${tone - 6},${tone - random.between(8, 40)})`;
  const lines = Array.from({ length: random.between(0, 9) }, (_, at) =>
    scribble(random, 70 + 42 * at, pen),
  );
  const stamp =
    random.between(0, 1) < 0.3 ? '<rect x="480" y="30" width="85" height="100" fill="#a43"/>' : "";
  const svg = `<svg width="600" height="400"><rect width="600" height="400" fill="${paper}"/>${lines.join("")}${stamp}</svg>`;
  const back = await fromSharp(sharp(Buffer.from(svg)).removeAlpha());
  const [levels, shade] = [clamped(back), random.between(0, 30)];
  for (let at = 0; at < levels.length; at++)
    levels[at] += random.between(-4, 4) - (shade * at) / levels.length;
  return back;
}
