import { blankRaster, type Raster } from "../pixels/raster";
import { level } from "./certainty";

/** Of each one's log odds. The detectors weigh more, because only they draw a mark's outline. */
const WEIGHTS = { detected: 0.7, reviewed: 0.55 };
/** Added to the log odds, so that a mark of which both are only half sure is put forward. */
const LEANING = 0.5;
/** Neither is ever wholly sure, so the other can always overrule it. */
const LEAST_DOUBT = 0.002;

const LOG_ODDS = Float32Array.from({ length: 256 }, (_, byte) =>
  Math.log((byte / 255 + LEAST_DOUBT) / (1 - byte / 255 + LEAST_DOUBT)),
);

export interface Chances {
  detected: Raster;
  reviewed: Raster;
}

/** One chance from the detectors' and the reviewers'. */
export function fuseChances({ detected, reviewed }: Chances): Raster {
  const fused = blankRaster(detected, 1);
  for (let index = 0; index < fused.data.length; index++) {
    const logOdds =
      WEIGHTS.detected * LOG_ODDS[detected.data[index]] +
      WEIGHTS.reviewed * LOG_ODDS[reviewed.data[index]] +
      LEANING;
    fused.data[index] = level(1 / (1 + Math.exp(-logOdds)));
  }
  return fused;
}
