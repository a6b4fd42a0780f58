import type { Random } from "../engine/seeded-random";

export type Colour = [red: number, green: number, blue: number];
export type Paint = (x: number, y: number) => Colour;

export const BACKGROUNDS = ["white", "black", "textured"] as const;
export type Background = (typeof BACKGROUNDS)[number];

const TABLE_SIDE = 128;

/** Smooth noise of about unit size, with features `width` by `height` pixels. */
function noise(random: Random, width: number, height = width): (x: number, y: number) => number {
  const table = Float32Array.from({ length: TABLE_SIDE ** 2 }, random.normal);
  const at = (column: number, row: number) =>
    table[(row % TABLE_SIDE) * TABLE_SIDE + (column % TABLE_SIDE)];
  return (x, y) => {
    const [u, v] = [x / width, y / height];
    const [left, top] = [Math.floor(u), Math.floor(v)];
    const upper = at(left, top) + (at(left + 1, top) - at(left, top)) * (u - left);
    const lower = at(left, top + 1) + (at(left + 1, top + 1) - at(left, top + 1)) * (u - left);
    return upper + (lower - upper) * (v - top);
  };
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random.between(0, items.length))];
}

/** The sizes of the two layers of noise in mottled paper, linen, wood and cork. */
const TEXTURES = [
  [
    [60, 60],
    [2, 2],
  ],
  [
    [30, 2],
    [2, 30],
  ],
  [
    [400, 14],
    [90, 3],
  ],
  [
    [9, 9],
    [3, 3],
  ],
];

const TEXTURE_COLOURS: Colour[] = [
  [214, 196, 160],
  [150, 110, 70],
  [128, 128, 124],
  [92, 62, 44],
  [70, 96, 80],
  [186, 170, 150],
];

export function makeBackground(random: Random, kind: Background): Paint {
  if (kind !== "textured") {
    const level = kind === "white" ? random.between(236, 255) : random.between(4, 32);
    const colour: Colour = [level, level - random.between(0, 2), level - random.between(0, 4)];
    return () => colour;
  }
  const [broad, fine] = pick(random, TEXTURES).map(([width, height]) =>
    noise(random, width, height),
  );
  const [red, green, blue] = pick(random, TEXTURE_COLOURS);
  const depth = random.between(0.03, 0.08);
  return (x, y) => {
    const gain = 1 + depth * (broad(x, y) + fine(x, y));
    return [red * gain, green * gain, blue * gain];
  };
}
