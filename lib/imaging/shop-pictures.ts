import type { ShopPictureFile } from "@/lib/domain/shop/shop";
import { type Size, withLongSide } from "@/lib/domain/size";
import { type Raster, shrinkTo, toSharp } from "@/lib/imaging/pixels/raster";

const LOGO_BOX = { width: 480, height: 144 };
const ICON_SIDE = 96;
const EXAMPLE_SIDE = 768;
/** What social networks and messengers show without cropping. */
const LINK_PREVIEW = { width: 1200, height: 630 };

/** Always drawn anew from pixels, so nothing else that the upload held reaches a visitor. */
export interface ShopPictures extends Size {
  files: Partial<Record<ShopPictureFile, Buffer>>;
}

export async function makeLogoPictures(logo: Raster): Promise<ShopPictures> {
  const { data, info } = await toSharp(logo)
    .resize({ ...LOGO_BOX, fit: "inside", withoutEnlargement: true })
    .png({ palette: true })
    .toBuffer({ resolveWithObject: true });
  const icon = await toSharp(logo)
    .resize(ICON_SIDE, ICON_SIDE, { fit: "contain", background: "white" })
    .png({ palette: true })
    .toBuffer();
  return { width: info.width, height: info.height, files: { "logo.png": data, "icon.png": icon } };
}

/** Enough pixels for every picture of an example, so that two full scans are never held at once. */
export function shrinkForExample(picture: Raster): Promise<Raster> {
  return shrinkTo(picture, LINK_PREVIEW.width);
}

async function sideBySide(before: Raster, after: Raster): Promise<Buffer> {
  const half = { width: LINK_PREVIEW.width / 2, height: LINK_PREVIEW.height };
  const fitted = { ...half, fit: "contain", background: "white" } as const;
  const right = await toSharp(after).resize(fitted).png().toBuffer();
  return toSharp(before)
    .resize(fitted)
    .extend({ right: half.width, background: "white" })
    .composite([{ input: right, left: half.width, top: 0 }])
    .jpeg({ quality: 85 })
    .toBuffer();
}

/** Shapes that differ by less are one shape, but for rounding. */
const SHAPE_TOLERANCE = 0.01;

function isShapedLike(picture: Size, box: Size): boolean {
  const stretch = (picture.width * box.height) / (picture.height * box.width);
  return Math.abs(stretch - 1) <= SHAPE_TOLERANCE;
}

/** The before picture is fitted whole into the shape of the after, since a crop could take a head. */
export async function makeExamplePictures(before: Raster, after: Raster): Promise<ShopPictures> {
  const size = withLongSide(after, EXAMPLE_SIDE);
  const small = withLongSide(after, EXAMPLE_SIDE / 2);
  const webp = (picture: Raster, box: Size): Promise<Buffer> =>
    toSharp(picture)
      .resize({ ...box, fit: isShapedLike(picture, box) ? "fill" : "contain", background: "white" })
      .webp({ quality: 75 })
      .toBuffer();
  return {
    ...size,
    files: {
      "before.webp": await webp(before, size),
      "before-small.webp": await webp(before, small),
      "after.webp": await webp(after, size),
      "after-small.webp": await webp(after, small),
      "link-preview.jpg": await sideBySide(before, after),
    },
  };
}
