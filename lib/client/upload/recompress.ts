import { fileStem } from "@/lib/domain/photos/file-names";

/** Quality gives way first and size only after it, since pixels matter more to a restoration. */
const ATTEMPTS = [
  { scale: 1, quality: 0.94 },
  { scale: 1, quality: 0.86 },
  { scale: 0.8, quality: 0.86 },
  { scale: 0.6, quality: 0.86 },
  { scale: 0.4, quality: 0.86 },
];

function encode(image: ImageBitmap, scale: number, quality: number): Promise<Blob | null> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(image.width * scale);
  canvas.height = Math.round(image.height * scale);
  const context = canvas.getContext("2d");
  // Phones refuse very large canvases. A later, smaller attempt may work.
  if (!context) return Promise.resolve(null);

  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
}

/** An upright JPEG copy of at most `maxBytes`. */
export async function recompress(file: File, maxBytes: number): Promise<File> {
  const image = await createImageBitmap(file);
  try {
    for (const { scale, quality } of ATTEMPTS) {
      const jpeg = await encode(image, scale, quality);
      if (jpeg && jpeg.size <= maxBytes)
        return new File([jpeg], `${fileStem(file.name)}.jpg`, { type: jpeg.type });
    }
    throw new Error("The photo could not be made small enough");
  } finally {
    image.close();
  }
}
