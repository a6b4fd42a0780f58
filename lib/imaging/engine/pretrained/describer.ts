import { describer } from "../models";
import { DINOV2 } from "./dinov2";
import { OptionalWeights } from "./optional-weights";

const weights = new OptionalWeights(DINOV2);

/** `data` is DINOv2's file, already checked. Without it the describer stays closed. */
export async function loadDescriber(data?: Uint8Array | null): Promise<void> {
  if (data) await describer.open([{ path: DINOV2.name, data }]);
}

/** Whether the describer can now be run. */
export async function openDescriber(): Promise<boolean> {
  if (!describer.isOpen()) await loadDescriber(await weights.read());
  return describer.isOpen();
}
