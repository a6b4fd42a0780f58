import type { RestorationReport } from "@/lib/domain/results/report";
import { edgeSharpness, grainLevel } from "@/lib/imaging/pixels/measure";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { correctionOf } from "../colour/treatment";
import { removeScreen } from "../descreen/remove-screen";
import type { Plan } from "../develop";
import { enhanceDetail } from "./enhance-detail";

const SAMPLE_SIDE = 384;

/** What developing does to grain and edges. A preview cannot show that, so it is tried on the middle. */
export async function measureDetail(
  photo: Raster,
  { screen, treatment, finish }: Plan,
): Promise<Pick<RestorationReport, "noise" | "sharpness">> {
  const [width, height] = [photo.width, photo.height].map((side) => Math.min(side, SAMPLE_SIDE));
  const [left, top] = [(photo.width - width) >> 1, (photo.height - height) >> 1];
  const window = { left, top, width, height };
  const sample = readBox(photo, window);
  const { restored } = await enhanceDetail(removeScreen(sample, screen), {
    size: sample,
    textureKept: finish?.textureKept,
    correct: (pixels) => correctionOf(treatment)(pixels, { window, photo }),
  });
  const measure = (gauge: (picture: Raster) => number) => ({
    before: Number(gauge(sample).toFixed(3)),
    after: Number(gauge(restored).toFixed(3)),
  });
  return { noise: measure(grainLevel), sharpness: measure(edgeSharpness) };
}
