// No model was trained on these photos.
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { asSharp, pixelsOf } from "@/bench/engine/degrade";
import { readLayout } from "@/lib/imaging/engine/layout/read-layout";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { findPeople } from "@/lib/imaging/engine/people/find-people";
import { clamped, type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import type { Box } from "@/lib/imaging/pixels/tiles";
import { inGrey, readPicture } from "../fixtures/pictures";
import { requireDinov2 } from "../harness/dinov2";
import { difference } from "../harness/photos";
import { Shop } from "../harness/shop";
import { correlation, markOn, studioAtRest } from "../harness/studio";

/** In shares of the sides. */
type Places = Record<string, [x: number, y: number]>;

const levelAt = ({ data, width, height }: Raster, [x, y]: Places[string]) =>
  data[Math.floor(y * height) * width + Math.floor(x * width)];

requireDinov2();

test.each<[Parameters<typeof readPicture>[0], Places, Places]>([
  [
    "astronaut",
    { hair: [0.43, 0.08], face: [0.44, 0.24], suit: [0.3, 0.65] },
    { flag: [0.08, 0.15], wall: [0.66, 0.12], shuttle: [0.83, 0.3] },
  ],
  [
    "cameraman",
    { hair: [0.42, 0.18], coat: [0.2, 0.45], leg: [0.13, 0.85] },
    { sky: [0.8, 0.12], grass: [0.9, 0.8] },
  ],
])("finds the %s on a grey print, and nothing around", async (name, person, around) => {
  const look = await lookAt(inGrey(await shrinkTo(await readPicture(name), 256)));
  const people = (await findPeople(look, await readLayout(look)))!;
  const found = Object.entries({ ...person, ...around }).filter(
    ([, at]) => levelAt(people, at) > 127,
  );
  expect(found.map(([part]) => part)).toEqual(Object.keys(person));
});

const MARGIN = 14;
const SKY = { left: 26, top: 24, width: 105, height: 66 };
const SITTER = { left: 146, top: 108, width: 58, height: 58 };

/** The cameraman's head before his sky, blotched, on white paper. */
async function blotchyPortrait(): Promise<Buffer> {
  const sitter = asSharp(await readPicture("cameraman"));
  const print = await pixelsOf(sitter.extract({ left: 44, top: 12, width: 232, height: 160 }));
  const blotched = clamped(print);
  for (let at = 0; at < blotched.length; at++) {
    const [x, y] = [Math.floor(at / 3) % print.width, Math.floor(at / 3 / print.width)];
    blotched[at] = 0.8 * blotched[at] + 9 * Math.sin(x / 9 + Math.sin(y / 17)) * Math.sin(y / 11);
  }
  const margins = { left: MARGIN, top: MARGIN, right: MARGIN, bottom: MARGIN };
  return asSharp(print)
    .extend({ ...margins, background: "#fbfbf8" })
    .png()
    .toBuffer();
}

test("a blotchy portrait on white paper is evened and trimmed, and its sitter left alone", async () => {
  const shop = await Shop.start();
  onTestFinished(() => shop.stop());
  const owner = await shop.register();
  const id = await owner.restore({ bytes: await blotchyPortrait() });
  const { report, width } = await owner.data("GET", `/photos/restoration/${id}`);
  expect(report.offers.evenBackdrop).toBe(true);
  expect(report.offers.trim.left * width).toBeGreaterThanOrEqual(MARGIN);
  expect(report.offers.trim.left * width).toBeLessThan(2 * MARGIN);

  const preview = (option: string, query = "") =>
    owner.bytes(`/photos/preview/${id}?option=${option}&size=web${query}`);
  const [repaired, marked] = [await preview("option1"), await preview("option2")];
  await owner.data("PATCH", `/studio/${id}/touch-up`, { isBackdropEvened: true });
  const evenedMarked = await preview("option2");
  expect(await preview("option1")).toEqual(repaired);

  await owner.buy(id);
  const download = () => owner.bytes(`/photos/preview/${id}?option=option2&format=png`);
  const evened = await download();
  await owner.data("PATCH", `/studio/${id}/touch-up`, { isBackdropEvened: false });
  await studioAtRest(owner, id);
  const restored = await download();

  const part = (file: Uint8Array, box: Box) => sharp(file).extract(box).png().toBuffer();
  const unrest = async (file: Uint8Array) =>
    (await sharp(await part(file, SKY)).stats()).channels[1].stdev;
  expect(await unrest(evened)).toBeLessThan((await unrest(restored)) / 2);
  expect(await difference(await part(evened, SITTER), await part(restored, SITTER))).toBeLessThan(
    0.1,
  );

  // What can be read off the smooth backdrop says nothing of the other preview's letters.
  async function likenessOfMarks(box: Box) {
    const markIn = async (over: Uint8Array, under: Uint8Array) =>
      markOn(await part(over, box), await part(under, box));
    return correlation(await markIn(marked, restored), await markIn(evenedMarked, evened));
  }
  expect(await likenessOfMarks(SITTER)).toBeGreaterThan(0.9);
  expect(await likenessOfMarks(SKY)).toBeLessThan(0.75);
});
