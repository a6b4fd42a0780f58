import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Stroke } from "@/lib/domain/studio/edits";
import { keepUnsentEdits, readUnsentEdits } from "./unsent-edits";

const MEND: Stroke = { brush: "mend", radius: 5, points: [[1, 1]] };
const KEEP: Stroke = { ...MEND, brush: "keep" };
const TAP: Stroke = { ...KEEP, isWholeRepair: true };
const CHANGES = [{ addStrokes: [MEND, KEEP, TAP] }, { colourStrength: 40 }];

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
});
afterEach(() => void vi.unstubAllGlobals());

test("a draft comes back as it was kept", () => {
  keepUnsentEdits("photo", CHANGES);
  expect(readUnsentEdits("photo")).toEqual(CHANGES);
});

test("strokes that an earlier release left in the tab do what they did then", () => {
  sessionStorage.setItem("unsent-edits:photo", JSON.stringify(CHANGES));
  expect(readUnsentEdits("photo")).toEqual([
    { addStrokes: [{ ...MEND, isGentle: true }, KEEP, { ...TAP, includesJoined: true }] },
    { colourStrength: 40 },
  ]);
});
