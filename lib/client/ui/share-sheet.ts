import { useIsHydrated } from "./hydration";

/** `refused` is also what a browser answers once the tap is a few seconds old. */
export type ShareOutcome = "shared" | "cancelled" | "refused";

/** A desktop may have a share sheet too, but a download is what people expect there. */
export function useSavesThroughSheet(): boolean {
  if (!useIsHydrated() || !matchMedia("(pointer: coarse)").matches) return false;
  const sample = new File([""], "photo.jpg", { type: "image/jpeg" });
  return navigator.canShare?.({ files: [sample] }) ?? false;
}

export async function openShareSheet(data: ShareData): Promise<ShareOutcome> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The second means that a sheet is open already.
    const isHarmless = ["AbortError", "InvalidStateError"].includes((error as Error).name);
    return isHarmless ? "cancelled" : "refused";
  }
}
