import path from "node:path";
import { getSettings } from "@/lib/env";
import type { Lab } from "./lab";
import { ProdigiLab } from "./prodigi-lab";
import { TestLab } from "./test-lab";

export type { ProdigiLab };
export { type LabOrder, LabRefusal } from "./lab";

export function getProdigi(): ProdigiLab | null {
  const { prodigi } = getSettings();
  return prodigi ? new ProdigiLab(prodigi) : null;
}

/** Exists only in local mode, and only without a Prodigi key. */
export function getTestLab(): TestLab | null {
  const { isLocal, prodigi, dataDir, appUrl } = getSettings();
  if (!isLocal || prodigi) return null;
  return new TestLab(path.join(/* turbopackIgnore: true */ dataDir, "test-lab"), appUrl);
}

export function getLab(): Lab {
  const lab = getProdigi() ?? getTestLab();
  if (!lab) throw new Error("No print lab is set up.");
  return lab;
}
