import sharp from "sharp";
import type { PrintProduct } from "@/lib/domain/prints/catalogue";
import { type Framing, layOutPrint } from "@/lib/domain/prints/layout";

/** An upright sRGB JPEG of exactly the product's pixels. A landscape photo is turned to fit. */
export async function makePrintFile(
  photo: Uint8Array,
  product: PrintProduct,
  framing: Framing,
): Promise<Buffer> {
  const { isLandscape, paper, source, target } = layOutPrint(
    await sharp(photo).metadata(),
    product,
    framing,
  );

  // sharp applies its operations in a fixed order, so the turn needs a pipeline of its own.
  const { data, info } = await sharp(photo)
    .extract(source)
    .resize(target.width, target.height, { fit: "fill" })
    .extend({
      left: target.left,
      top: target.top,
      right: paper.width - target.width - target.left,
      bottom: paper.height - target.height - target.top,
      background: "white",
    })
    .raw()
    .toBuffer({ resolveWithObject: true });

  return sharp(data, { raw: info })
    .rotate(isLandscape ? 90 : 0)
    .withMetadata({ density: 300 })
    .withIccProfile("srgb")
    .jpeg({ quality: 95, chromaSubsampling: "4:4:4" })
    .toBuffer();
}
