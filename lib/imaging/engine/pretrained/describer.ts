import { describer } from "../models";
import { DINOV2 } from "./dinov2";
import { OptionalWeights } from "./optional-weights";

const weights = new OptionalWeights(DINOV2);

/** Whether the describer can now be run. */
export async function openDescriber(): Promise<boolean> {
  if (describer.isOpen()) return true;
  const data = await weights.read();
  if (data) await describer.open([{ path: DINOV2.name, data }]);
  return data !== null;
}
