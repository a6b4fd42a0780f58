// No model was trained on these photos.
import { expect, test } from "vitest";
import { readLayout } from "@/lib/imaging/engine/layout/read-layout";
import { lookAt } from "@/lib/imaging/engine/look-at";
import { findPeople } from "@/lib/imaging/engine/people/find-people";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { inGrey, readPicture } from "../fixtures/pictures";
import { requireDinov2 } from "../harness/dinov2";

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
