import { expect, it } from "vitest";
import { chancePlane, pixelsInBox } from "@/tests/fixtures/planes";
import { suggestionsFor } from "../judge/suggestions";
import { decide } from "./decide";

const SIZE = { width: 100, height: 50 };
const markAt = (left: number) => pixelsInBox(SIZE, { left, top: 10, width: 10, height: 5 });
const [sure, itsFringe, doubtful, unlikely] = [10, 20, 50, 80].map(markAt);
const chance = chancePlane(
  SIZE,
  [sure, 0.97],
  [itsFringe, 0.35],
  [doubtful, 0.4],
  [unlikely, 0.25],
);

it("repairs a sure mark with its fringe, and nothing else", () => {
  const { damage, marks } = decide(chance);
  expect(marks).toBe(1);
  expect([...sure, ...itsFringe].every((index) => damage.data[index] > 0)).toBe(true);
  expect([...doubtful, ...unlikely].some((index) => damage.data[index] > 0)).toBe(false);
});

it("repairs the sure stretch of a doubtful mark, and suggests the rest", () => {
  const crack = doubtful.slice(0, 5);
  const { damage, doubts } = decide(chancePlane(SIZE, [doubtful, 0.4], [crack, 0.97]));
  expect(crack.every((index) => damage.data[index] > 0)).toBe(true);
  expect(damage.data[doubtful.at(-1)!]).toBe(0);
  expect(doubts.map((mark) => mark.length)).toEqual([doubtful.length - crack.length]);
});

it("suggests a doubtful mark with its outline", () => {
  const doubts = decide(chance).doubts.map((mark) => ({ mark, boldness: 1 }));
  const [suggestion, ...others] = suggestionsFor(doubts, chance);
  expect(others).toEqual([]);
  expect(suggestion.chance).toBe(0.4);
  const [across, down] = [0, 1].map((axis) => suggestion.outline.map((point) => point[axis]));
  expect([Math.min(...across), Math.max(...across)]).toEqual([0.5, 0.6]);
  expect([Math.min(...down), Math.max(...down)]).toEqual([0.2, 0.3]);
});

it("repairs a likely mark on a damaged print, and only suggests it on a sound one", () => {
  const likely = markAt(50);
  const onDamaged = decide(chancePlane(SIZE, [likely, 0.8], [sure, 0.97]));
  expect(likely.every((index) => onDamaged.damage.data[index] > 0)).toBe(true);

  const onSound = decide(chancePlane(SIZE, [likely, 0.8], [unlikely, 0.4]));
  expect(onSound.marks).toBe(0);
  expect(onSound.doubts.map((mark) => mark.length)).toEqual([likely.length]);
});

it("repairs all of a lone small mark whose core is certain", () => {
  const flake = pixelsInBox(SIZE, { left: 10, top: 10, width: 5, height: 4 });
  const { damage } = decide(chancePlane(SIZE, [flake, 0.65], [flake.slice(0, 2), 0.97]));
  expect(flake.every((index) => damage.data[index] > 0)).toBe(true);
});

it("needs no certainty of a detector that had no description", () => {
  expect(decide(chancePlane(SIZE, [sure, 0.7]), undefined, false).marks).toBe(1);
});
