import { expect, test } from "vitest";
import type { Stroke } from "@/lib/domain/studio/edits";
import { paintOverRepairs } from "./paint-repairs";

const row = (marks: string) => ({
  width: marks.length,
  height: 1,
  data: Uint8Array.from(marks, (mark) => (mark === "#" ? 255 : 0)),
});

test("a tap takes back no repair that touches its own only at full size", () => {
  const tap: Stroke = { brush: "keep", radius: 1, points: [[1, 0.5]], isWholeRepair: true };
  const full = row("##########..");
  const keptOf = (previewed?: ReturnType<typeof row>) =>
    paintOverRepairs([tap], full, full, previewed).filter(Boolean).length;

  expect(keptOf()).toBe(10);
  expect(keptOf(row("...##."))).toBe(6);
});
