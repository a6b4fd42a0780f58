import { type Cut, cutSize } from "@/lib/domain/prepare/cuts";
import { scaleQuad } from "@/lib/domain/prepare/geometry";
import { type Join, joinedCut, joinsIn, moverOf } from "@/lib/domain/prepare/joins";
import { project, projectionOnto } from "@/lib/domain/prepare/perspective";

const PREVIEW_SIDE = 400;
const WHITE = 0xffffffff;

function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser could not draw the picture.");
  return context;
}

export async function readPixels(url: string): Promise<ImageData> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const context = newCanvas(image.naturalWidth, image.naturalHeight);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
}

/** A data URL that shows what the server will cut, quick enough to follow a drag. */
export function drawCut(picture: ImageData, outline: Cut, allJoins?: Join[]): string {
  const joins = joinsIn(outline, allJoins);
  const [cut, { toUpload }] = [joinedCut(outline, joins, picture), moverOf(joins, picture)];
  const size = cutSize(cut, picture);
  const scale = PREVIEW_SIDE / Math.max(size.width, size.height, 1);
  const [width, height] = [size.width, size.height].map((side) => Math.ceil(side * scale) || 1);
  const preview = new ImageData(width, height);
  const [from, to] = [picture, preview].map(({ data }) => new Uint32Array(data.buffer));
  const projection = projectionOnto(scaleQuad(cut, picture));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const { x, y } = toUpload(project(projection, (column + 0.5) / width, (row + 0.5) / height));
      const isInside = x >= 0 && y >= 0 && x < picture.width && y < picture.height;
      to[row * width + column] = isInside
        ? from[Math.floor(y) * picture.width + Math.floor(x)]
        : WHITE;
    }
  }
  const context = newCanvas(width, height);
  context.putImageData(preview, 0, 0);
  return context.canvas.toDataURL("image/jpeg", 0.85);
}
