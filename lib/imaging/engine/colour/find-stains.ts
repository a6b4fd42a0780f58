import { stainFinder } from "../models";
import { sum } from "@/lib/domain/numbers";
import { areaOf, onGrid, type Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { BORDER_SHARE, withoutBorder } from "./without-border";

/** Of a square with the view's area. The model has learnt on most of a photo at 112. */
const VIEW_SIDE = 144;
const STRIDE = 16;
const LONGEST_VIEW = 4 * VIEW_SIDE;
/** A border or a mount sways what kind of print it seems, so two views without them also vote. */
const INNER_VIEWS = { size: { width: 112, height: 112 }, insets: [BORDER_SHARE, 0.125] };

/** Three small pictures of one size, and what kind of print they show. */
export interface Stains {
  view: Raster;
  /** The chance that colour beyond the toning belongs to the picture, as hand tinting does. */
  ownColour: Raster;
  /** 128, plus the levels by which a stain has darkened the place. */
  lighter: Raster;
  /** The last two are asked only of a monochrome print. */
  chances: { colour: number; tinted: number; cyanotype: number };
}

/** The density of a colour print's stains, where the model is sure of them. `view` is unfaded. */
export async function findBlotches(view: Raster): Promise<Raster> {
  return (await stainFinder.run({ pixels: view })).blotches;
}

export async function findStains(photo: Raster): Promise<Stains> {
  const scale = VIEW_SIDE / Math.sqrt(areaOf(photo));
  const scaled = (side: number) => Math.min(side * scale, LONGEST_VIEW);
  const size = onGrid({ width: scaled(photo.width), height: scaled(photo.height) }, STRIDE);
  const view = await resample(photo, size);
  const { own_colour: ownColour, lighter, kinds } = await stainFinder.run({ pixels: view });
  const votes = [kinds.data];
  for (const inset of INNER_VIEWS.insets) {
    const pixels = await resample(withoutBorder(photo, inset), INNER_VIEWS.size);
    votes.push((await stainFinder.run({ pixels })).kinds.data);
  }
  const [colour, tinted, cyanotype] = kinds.data.map(
    (_, kind) => sum(votes.map((vote) => vote[kind])) / votes.length,
  );
  return { view, ownColour, lighter, chances: { colour, tinted, cyanotype } };
}
