import { describe, expect, it } from "vitest";
import { drawnOn } from "@/bench/engine/degrade";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { drawnFace } from "@/tests/fixtures/drawn-face";
import { makeFlat } from "@/tests/fixtures/photos";
import { planColour } from "../colour/plan-colour";
import { develop } from "../develop";
import { findRedEyes, withDarkPupils } from "./red-eyes";

const FACE = drawnFace({ x: 64, y: 64 }, 60);
const asItIs = () => {};

/** Skin with brows, and in each eye an iris of that colour with a glint. The first is at 34, 40. */
function withIrises(colour: string, more = ""): Promise<Raster> {
  const eyes = [34.5, 94.5].map(
    (x) => `<rect x="${x - 18}" y="18" width="36" height="10" fill="#3c2a20"/>
      <ellipse cx="${x}" cy="40.5" rx="13" ry="6" fill="#e8e0dc"/>
      <circle cx="${x}" cy="40.5" r="6" fill="${colour}"/>
      <rect x="${x - 3.5}" y="37" width="3" height="3" fill="white"/>`,
  );
  const skin = '<rect width="128" height="128" fill="#d2a082"/>';
  return drawnOn(makeFlat(128, 128, 0), skin + eyes.join("") + more);
}

function colourAt({ data, width }: Raster, x: number, y: number): number[] {
  const zoom = width / 128;
  const index = Math.floor((y + 0.5) * zoom) * width + Math.floor((x + 0.5) * zoom);
  return [...data.subarray(3 * index, 3 * index + 3)];
}

it("darkens red pupils and keeps their glints, in every option but the first", async () => {
  const picture = await withIrises("#d8242c");
  const { treatment } = await planColour(picture, false);
  const plan = { screen: [], treatment, redEyes: findRedEyes(picture, [FACE], asItIs) };
  const photo = { width: 128, height: 128 };
  const edits = { ...NO_EDITS, colourStrength: 0 };
  const enhancedSize = { width: 256, height: 256 };
  const seen: Record<string, { isDark: boolean; hasGlint: boolean }> = {};
  await develop(picture, { plan, edits, photo, enhancedSize }, "full", ([option], shown) => {
    seen[option] = {
      isDark: [35, 95].every((x) => Math.max(...colourAt(shown, x, 43)) < 50),
      hasGlint: Math.min(...colourAt(shown, 32, 38)) > 200,
    };
  });
  expect(seen).toEqual({
    option1: { isDark: false, hasGlint: true },
    option2: { isDark: true, hasGlint: true },
    option3: { isDark: true, hasGlint: true },
  });
});

it("darkens a tile of the full size as it does the whole", async () => {
  const preview = await withIrises("#d8242c");
  const correct = withDarkPupils(asItIs, findRedEyes(preview, [FACE], asItIs));
  const photo = await resize(preview, { width: 384, height: 384 });
  const window = { left: 104, top: 100, width: 60, height: 60 };
  const [whole, tile] = [copyRaster(photo), readBox(photo, window)];
  correct(whole);
  correct(tile, { window, photo });
  expect(Math.max(...colourAt(whole, 35, 43))).toBeLessThan(50);
  expect(tile).toEqual(readBox(whole, window));
});

describe("leaves alone", () => {
  it("a ruddy lid that hangs over a red pupil", async () => {
    const lids = '<rect x="8" y="30" width="112" height="7" fill="#e09682"/>';
    const picture = await withIrises("#d8242c", lids);
    withDarkPupils(asItIs, findRedEyes(picture, [FACE], asItIs))(picture);
    expect(Math.max(...colourAt(picture, 35, 43))).toBeLessThan(50);
    expect(colourAt(picture, 35, 36)).toEqual([0xe0, 0x96, 0x82]);
  });

  it("brown eyes", async () => {
    expect(findRedEyes(await withIrises("#5a2c1c"), [FACE], asItIs)).toEqual([]);
  });

  it("a print that has faded to red", async () => {
    const { data, ...size } = await withIrises("#3a261c");
    const faded = data.map((level, at) => (at % 3 === 0 ? 90 + 0.64 * level : 0.75 * level));
    expect(findRedEyes({ ...size, data: faded }, [FACE], asItIs)).toEqual([]);
  });

  it("the red frame of spectacles that have slipped across the eyes", async () => {
    const frame = '<rect x="8" y="39" width="112" height="3" fill="#d8242c"/>';
    expect(findRedEyes(await withIrises("#405060", frame), [FACE], asItIs)).toEqual([]);
  });
});
