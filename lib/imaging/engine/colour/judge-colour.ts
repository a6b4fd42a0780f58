import { colourJudge } from "../models";
import { quantile } from "@/lib/imaging/pixels/measure";
import { areaOf, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { mirrorImage } from "@/lib/imaging/pixels/resample";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { averaged, type Correction } from "./correction";

// These match colour_cells.py and colour_judge.py in training/heirloom/tasks.
const SAMPLE = { width: 128, height: 128 };
const QUANTILES = [0.002, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 0.99, 0.998];
/** The share of each side that a corner view takes in. */
const CORNER_VIEW = 0.7;

export interface ColourVerdict {
  /** The three chances sum to one. */
  healthy: number;
  faded: number;
  monochrome: number;
  /** What would undo the fading, if the photo is a faded colour one. */
  unfade: Correction;
}

async function judgeView(picture: Raster): Promise<ColourVerdict> {
  const sample = await resize(picture, SAMPLE, "linear");
  const quantiles = [0, 1, 2].flatMap((channel) => {
    const levels = new Uint8Array(areaOf(sample))
      .map((_, index) => sample.data[3 * index + channel])
      .sort();
    return QUANTILES.map((share) => quantile(levels, share) / 255);
  });
  const answer = await colourJudge.run({
    pixels: sample,
    quantiles: { data: Float32Array.from(quantiles), dims: [3, QUANTILES.length] },
  });
  const [healthy, faded, monochrome] = answer.conditions.data;
  const curves = Array.from(answer.curves.data, (level) => level * 255);
  return { healthy, faded, monochrome, unfade: { curves, mix: [...answer.mix.data] } };
}

function cornerViews(picture: Raster): Raster[] {
  const width = Math.ceil(picture.width * CORNER_VIEW);
  const height = Math.ceil(picture.height * CORNER_VIEW);
  return [0, picture.height - height].flatMap((top) =>
    [0, picture.width - width].map((left) => readBox(picture, { left, top, width, height })),
  );
}

/** Fading is the same all over a print, so views of its parts outvote one misleading object. */
export async function judgeColour(picture: Raster): Promise<ColourVerdict> {
  const views = [picture, mirrorImage(picture), ...cornerViews(picture)];
  const verdicts = await Promise.all(views.map(judgeView));
  const chanceOf = (condition: "healthy" | "faded" | "monochrome") =>
    verdicts.reduce((sum, verdict) => sum + verdict[condition], 0) / verdicts.length;
  return {
    healthy: chanceOf("healthy"),
    faded: chanceOf("faded"),
    monochrome: chanceOf("monochrome"),
    unfade: averaged(verdicts.map((verdict) => verdict.unfade)),
  };
}
