import ExifReader, { type ExpandedTags } from "exifreader";
import type { ScanDetails } from "@/lib/domain/photos/scan-details";
import { readCaptionTags } from "./read-caption-tags";

const DPI = { least: 30, most: 20_000 };
const LARGEST_STRETCH = 4;

function loadTags(file: Buffer): ExpandedTags {
  try {
    return ExifReader.load(file, { expanded: true });
  } catch {
    // The picture has been read, and is no worse for tags that cannot be.
    return {};
  }
}

/** Across and down, before the picture is turned upright. */
function resolutionOf({ exif, jfif, png }: ExpandedTags): number[] | undefined {
  const density = (png ?? {}) as Partial<Record<string, { value: number }>>;
  const perInch = (values: unknown[], factor: number | undefined) =>
    values.map((value) => Number(value) * (factor ?? NaN));
  return [
    perInch(
      [exif?.XResolution?.description, exif?.YResolution?.description],
      { 2: 1, 3: 2.54 }[exif?.ResolutionUnit?.value ?? 2],
    ),
    perInch(
      [jfif?.XResolution?.value, jfif?.YResolution?.value],
      { 1: 1, 2: 2.54 }[jfif?.["Resolution Unit"]?.value ?? 0],
    ),
    perInch(
      [density["Pixels Per Unit X"]?.value, density["Pixels Per Unit Y"]?.value],
      { 1: 0.0254 }[density["Pixel Units"]?.value ?? 0],
    ),
  ].find((pair) => pair.every((dpi) => dpi >= DPI.least && dpi <= DPI.most));
}

/** `pixelAspect` is a pixel's width over its height, once the picture is upright. */
export function readTags(file: Buffer): ScanDetails & { pixelAspect: number } {
  const tags = loadTags(file);
  const [across, down] = resolutionOf(tags) ?? [];
  const isSideways = Number(tags.exif?.Orientation?.value) >= 5;
  const aspect = isSideways ? across / down : down / across;
  const stretch = Math.max(aspect, 1 / aspect);
  return {
    dpi: across && Math.round(Math.max(across, down)),
    ...readCaptionTags(tags),
    pixelAspect: stretch > 1.02 && stretch <= LARGEST_STRETCH ? aspect : 1,
  };
}
