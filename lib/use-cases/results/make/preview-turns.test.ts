import { expect, test, vi } from "vitest";
import { inPreviewTurn } from "./preview-turns";

test("a preview that storage holds up delays only its own customer's next", async () => {
  const next = vi.fn();
  void inPreviewTurn("Rose", () => new Promise(() => {}));
  void inPreviewTurn("Rose", next);
  expect(await inPreviewTurn("Tom", async () => "A preview")).toBe("A preview");
  expect(next).not.toHaveBeenCalled();
});
