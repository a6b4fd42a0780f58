import sharp from "sharp";
import { expect, it } from "vitest";
import { pixelsOf, withGrain } from "@/scripts/bench/degrade";
import { resize } from "../pixels/raster";
import { judgingCopy } from "./judging-copy";

const sample = () => sharp("public/example/original.jpg");
const LARGE = { width: 1280, height: 1280 };

it("judges a sharp photo at the largest size", async () => {
  const crisp = await pixelsOf(sample().extend({ right: 768, bottom: 768, extendWith: "repeat" }));
  expect(await judgingCopy(crisp)).toBe(crisp);
});

it("judges a soft photo small, even when it is grainy", async () => {
  const soft = await resize(await pixelsOf(sample()), LARGE);
  expect((await judgingCopy(soft)).width).toBeLessThan(LARGE.width);
  expect((await judgingCopy(withGrain(soft, 1.5, 1))).width).toBeLessThan(LARGE.width);
});
