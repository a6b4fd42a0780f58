import type { Picture, Plane } from "../pixels";

/** Half the size. A pixel is a hole if any of its four was, so none of the flaw is averaged in. */
export function halve(picture: Picture, holes: Plane): [Picture, Plane] {
  const [width, height] = [Math.ceil(picture.width / 2), Math.ceil(picture.height / 2)];
  const [pixels, mask] = [new Uint8Array(width * height * 3), new Uint8Array(width * height)];
  const { data } = picture;
  for (let y = 0, index = 0; y < height; y++) {
    const down = 2 * y + 1 < picture.height ? picture.width : 0;
    for (let x = 0; x < width; x++, index++) {
      const first = 2 * y * picture.width + 2 * x;
      const second = 2 * x + 1 < picture.width ? first + 1 : first;
      const [third, fourth] = [first + down, second + down];
      mask[index] = holes.data[first] | holes.data[second] | holes.data[third] | holes.data[fourth];
      for (let channel = 0; channel < 3; channel++) {
        const upper = data[first * 3 + channel] + data[second * 3 + channel];
        const lower = data[third * 3 + channel] + data[fourth * 3 + channel];
        pixels[index * 3 + channel] = (upper + lower + 2) >> 2;
      }
    }
  }
  return [
    { data: pixels, width, height },
    { data: mask, width, height },
  ];
}

/** Sets one pixel of `picture` from the four nearest of its half-size copy. */
export function takeFromHalf(half: Picture, picture: Picture, index: number): void {
  const [x, y] = [index % picture.width, Math.floor(index / picture.width)];
  const neighbour = (position: number, length: number): number =>
    Math.min(Math.max((position >> 1) + (position % 2 ? 1 : -1), 0), length - 1);
  const [otherX, otherY] = [neighbour(x, half.width), neighbour(y, half.height)];
  for (let channel = 0; channel < 3; channel++) {
    const at = (column: number, row: number): number =>
      half.data[(row * half.width + column) * 3 + channel];
    const sides = at(otherX, y >> 1) + at(x >> 1, otherY);
    picture.data[index * 3 + channel] =
      (9 * at(x >> 1, y >> 1) + 3 * sides + at(otherX, otherY) + 8) >> 4;
  }
}
