import { expect, test } from "vitest";
import { chooseDye } from "./choose-dye";
import { findGarments } from "./find-garments";
import { followHints } from "./follow-hints";
import { isNearlyGrey, packed, type Palette, STEPS } from "./palette";

/** Two men in like coats, one with a shirt, before a wall that is as dark as they are. */
const SCENE = ["..........", ".aasa..bb.", ".aasa..bb.", ".aaaa..bb.", ".........."];
const SIZE = { width: SCENE[0].length, height: SCENE.length };
const PLACES = [...SCENE.join("")];
const kinship = Float32Array.from(PLACES, (place) => (place === "s" ? 2 : 0));
const clothes = { ...SIZE, data: Uint8Array.from(PLACES, (place) => (place === "." ? 0 : 255)) };
const garments = findGarments(clothes, kinship);

const numbers = Float32Array.from(
  PLACES,
  (_, place) => 1 + garments.findIndex((garment) => garment.has(place)),
);
const palette: Palette = {
  ...SIZE,
  chroma: packed(new Float32Array(2 * PLACES.length)),
  kinship: packed(kinship, STEPS.kinship),
  garments: { numbers: packed(numbers), shares: packed(numbers.map(Math.sign), STEPS.share) },
};

/** The letters of the places that a hint on the first of this letter turns blue. */
function reachedFrom(letter: string, hinted = palette): string {
  const place = PLACES.indexOf(letter);
  const [x, y] = [place % SIZE.width, Math.floor(place / SIZE.width)];
  const hint = { x: (x + 0.5) / SIZE.width, y: (y + 0.5) / SIZE.height, colour: "#3f66a8" };
  const chroma = followHints(hinted, [hint]);
  return PLACES.filter((_, other) => chroma[2 * other + 1] < -20).join("");
}

test("each coat and the shirt is a garment, the largest first", () => {
  const letters = garments.map((garment) => [...garment.keys()].map((at) => PLACES[at]).join(""));
  expect(letters).toEqual(["a".repeat(10), "b".repeat(6), "ss"]);
});

test.each(["a", "b", "s", "."])("a hint on %s covers it, and nothing else", (letter) => {
  expect(reachedFrom(letter)).toBe(PLACES.filter((place) => place === letter).join(""));
});

test("a palette that was stored without garments still spreads a hint to all its kin", () => {
  expect(reachedFrom("a", { ...palette, garments: undefined })).toBe(
    PLACES.filter((place) => place !== "s").join(""),
  );
});

test("a grey guess becomes the dye that it leans to, white stays pale, and a bold guess stands", () => {
  expect(chooseDye([45, 0, -1])[1]).toBeLessThan(-10);
  expect(chooseDye([45, 0, 1])[1]).toBeGreaterThan(10);
  expect(Math.hypot(...chooseDye([92, 0, -1]))).toBeLessThan(6);
  expect(chooseDye([45, 40, 20])).toEqual([40, 20]);
});

test("a picture with colour only on a shirt is nearly grey, and one with coloured coats is not", () => {
  const colouredAt = (letters: string): Palette => ({
    ...palette,
    chroma: packed(Float32Array.from(PLACES.flatMap((at) => [2, letters.includes(at) ? -13 : 2]))),
  });
  expect(isNearlyGrey(colouredAt("s"))).toBe(true);
  expect(isNearlyGrey(colouredAt("ab"))).toBe(false);
});
