import { expect, test } from "vitest";
import { drawnOn } from "@/bench/engine/degrade";
import { strokeOverRemoval } from "@/lib/domain/studio/suggestions";
import { maskAbove, maskWhere } from "@/lib/imaging/pixels/masks";
import { blankRaster, brightnessOf } from "@/lib/imaging/pixels/raster";
import { paintOverRepairs } from "@/lib/imaging/render/paint-repairs";
import { removalsOf } from "./removals";

const SIZE = { width: 400, height: 120 };
const disc = (x: number, radius: number, fill = "#fff") =>
  `<circle cx="${x}" cy="60" r="${radius}" fill="${fill}"/>`;
const [FLAKE, BROOCH, FAINT, SPECK, ON_BACKDROP] = [50, 120, 190, 250, 350];

test("bold things on a person are asked about, the doubted first, and a yes restores one alone", async () => {
  const repaired = blankRaster(SIZE, 3);
  const scan = await drawnOn(
    repaired,
    [
      '<path d="M0 60H160M120 0V120" stroke="#fff" stroke-width="2"/>',
      ...[FLAKE, BROOCH, ON_BACKDROP].map((x) => disc(x, 12)),
      disc(FAINT, 12, "#080808"),
      disc(SPECK, 2),
    ].join(""),
  );
  const damageMap = maskAbove(brightnessOf(scan), 4);
  const columnOf = (index: number) => index % SIZE.width;
  const chance = { ...SIZE, data: damageMap.data.map((_, at) => (columnOf(at) < 80 ? 250 : 170)) };
  const people = maskWhere(SIZE, (at) => columnOf(at) < 300);

  const removals = removalsOf({ scan, repaired, damageMap, chance, people });
  const strokes = removals.map((removal) => strokeOverRemoval(removal, SIZE));
  expect(strokes.map(({ points: [[x]] }) => Math.round(x / 10) * 10)).toEqual([BROOCH, FLAKE]);
  expect(removals.map((removal) => removal.chance)).toEqual([0.67, 0.98]);

  const paint = await paintOverRepairs([strokes[0]], SIZE, damageMap);
  const distance = (at: number) =>
    Math.hypot(columnOf(at) - BROOCH, Math.floor(at / SIZE.width) - 60);
  expect(paint.every((isTaken, at) => (isTaken ? distance(at) < 22 : distance(at) > 11))).toBe(
    true,
  );
  expect(removalsOf({ scan, repaired, damageMap, chance, people: null })).toHaveLength(3);
});

test("a string of beads is one question, and a yes restores all of it", async () => {
  const repaired = blankRaster(SIZE, 3);
  const thread = '<path d="M100 60H160" stroke="#fff" stroke-width="2"/>';
  const scan = await drawnOn(repaired, thread + [105, 130, 155].map((x) => disc(x, 6)).join(""));
  const damageMap = maskAbove(brightnessOf(scan), 4);

  const removals = removalsOf({ scan, repaired, damageMap, chance: damageMap, people: null });
  expect(removals).toHaveLength(1);
  const paint = await paintOverRepairs([strokeOverRemoval(removals[0], SIZE)], SIZE, damageMap);
  expect(damageMap.data.every((isRepaired, at) => !isRepaired || paint[at])).toBe(true);
});

test("a brooch comes back without the short crack that crosses it", async () => {
  const repaired = blankRaster(SIZE, 3);
  const crack = '<path d="M108 60H182" stroke="#fff" stroke-width="2"/>';
  const scan = await drawnOn(repaired, crack + disc(BROOCH, 12));
  const damageMap = maskAbove(brightnessOf(scan), 4);

  const [removal] = removalsOf({ scan, repaired, damageMap, chance: damageMap, people: null });
  const paint = await paintOverRepairs([strokeOverRemoval(removal, SIZE)], SIZE, damageMap);
  expect([BROOCH, 175].map((x) => paint[60 * SIZE.width + x] > 0)).toEqual([true, false]);
});
