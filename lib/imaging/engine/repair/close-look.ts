import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import { runModel, toRaster, toTensor } from "../models";
import { blankRaster, type Raster } from "../pixels/raster";
import { resample } from "../pixels/resample";
import { type Box, readBox, writeCore } from "../pixels/tiles";
import { openDescriber } from "../pretrained/describer";
import { level } from "./certainty";

// Training cuts and enlarges the same in training/heirloom/tasks/close_ups.py.
const WINDOW_SIDE = 76;
const VIEW = { width: 224, height: 224 };

function windowAround(place: Box, photo: Size): Box {
  const [width, height] = [Math.min(WINDOW_SIDE, photo.width), Math.min(WINDOW_SIDE, photo.height)];
  return {
    left: clamp(Math.round(place.left - (width - place.width) / 2), 0, photo.width - width),
    top: clamp(Math.round(place.top - (height - place.height) / 2), 0, photo.height - height),
    width,
    height,
  };
}

/** The inspector's chance of damage in `places`, each seen enlarged. It is full everywhere else. */
export async function closeLook(photo: Raster, places: Box[]): Promise<Raster> {
  const inspected = blankRaster(photo, 1);
  inspected.data.fill(level(1));
  if (places.length === 0 || !(await openDescriber())) return inspected;

  // Where two overlap, the earlier one has the last word.
  for (const core of places.toReversed()) {
    const window = windowAround(core, photo);
    const pixels = toTensor(await resample(readBox(photo, window), VIEW));
    const { description } = await runModel("describer", { pixels });
    const { chance } = await runModel("inspector", { description });
    writeCore(inspected, await resample(toRaster(chance), window), { core, window });
  }
  return inspected;
}
