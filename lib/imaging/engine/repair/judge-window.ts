import { Tensor } from "onnxruntime-node";
import { runModel, toRaster, toTensor } from "../models";
import { areaOf, type Raster } from "../pixels/raster";
import { meanChance } from "./mean-chance";

export const PATCH_SIDE = 14;
const DESCRIPTION_WIDTH = 1536;

/** Chances for each pixel, from 0 to 255. */
export interface SecondOpinion {
  /** That it is damaged, by the reviewers. They cannot work without DINOv2. */
  reviewed?: Raster;
  /** That it is part of a hand. This needs DINOv2 too. */
  hands?: Raster;
  /** That it is ink. */
  writing: Raster;
  /** That it is an eye, glasses, jewellery, trimming or a flower. */
  ornament: Raster;
  /** That it is a rope or a wire. */
  rigging: Raster;
}

export type Judge = (window: Raster) => Promise<SecondOpinion>;

async function askKeeper(pixels: Tensor, description: Tensor): Promise<SecondOpinion> {
  const { writing, ornament, rigging } = await runModel("keeper", { pixels, description });
  return { writing: toRaster(writing), ornament: toRaster(ornament), rigging: toRaster(rigging) };
}

/** The keeper takes a description of zeros for none. */
export const judgeByPixels: Judge = (window) => {
  const shape = [1, DESCRIPTION_WIDTH, window.height / PATCH_SIDE, window.width / PATCH_SIDE];
  const zeros = new Float32Array((DESCRIPTION_WIDTH * areaOf(window)) / PATCH_SIDE ** 2);
  return askKeeper(toTensor(window), new Tensor("float32", zeros, shape));
};

/** Each reviewer has blind spots of its own. One description serves all, so each costs little. */
export const judgeByDescription: Judge = async (window) => {
  const pixels = toTensor(window);
  const { description } = await runModel("describer", { pixels });
  const reviews = [
    toRaster((await runModel("reviewer", { description })).chance),
    toRaster((await runModel("reviewer-eager", { description })).chance),
  ];
  const reviewed = await meanChance(reviews, window);
  const hands = toRaster((await runModel("hands", { description })).chance);
  return { ...(await askKeeper(pixels, description)), reviewed, hands };
};
