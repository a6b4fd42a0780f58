import { expect, it } from "vitest";
import { erode, grow, MARKED, regionsOf } from "./masks";

const drawn = (...rows: string[]) => ({
  data: Uint8Array.from(rows.join(""), (cell) => (cell === "#" ? MARKED : 0)),
  width: rows[0].length,
  height: rows.length,
});

it("grows without wrapping round the edge", () => {
  expect(grow(drawn("...", "..#", "..."))).toEqual(drawn("..#", ".##", "..#"));
});

it("erodes from sound pixels, not from the picture's edge", () => {
  expect(erode(drawn("###.", "###.", "...."), 1)).toEqual(drawn("##..", "....", "...."));
});

it("joins diagonal neighbours into one region", () => {
  expect(regionsOf(drawn("#..#", ".#..", "...."), MARKED)).toEqual([[0, 5], [3]]);
});
