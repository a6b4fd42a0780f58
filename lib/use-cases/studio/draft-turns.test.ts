import { expect, test, vi } from "vitest";
import { inDraftTurn } from "./draft-turns";

test("a draft that storage holds up delays only its own customer's next", async () => {
  const next = vi.fn();
  void inDraftTurn("Rose", () => new Promise(() => {}));
  void inDraftTurn("Rose", next);
  expect(await inDraftTurn("Tom", async () => "A preview")).toBe("A preview");
  expect(next).not.toHaveBeenCalled();
});
