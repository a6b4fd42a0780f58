import { expect, it } from "vitest";
import { fromSharp, toSharp } from "@/lib/imaging/pixels/raster";
import { readPicture } from "@/tests/fixtures/pictures";
import { agreesWithFaces } from "./agrees-with-faces";

it("refuses to lay a portrait on its side, and sets one upright that lies so", async () => {
  const portrait = await readPicture("admiral");
  expect(await agreesWithFaces(portrait, 1)).toBe(false);
  expect(await agreesWithFaces(await fromSharp(toSharp(portrait).rotate(270)), 1)).toBe(true);
});

it("has no say where nobody is seen", async () => {
  expect(await agreesWithFaces(await readPicture("coffee"), 2)).toBe(true);
});
