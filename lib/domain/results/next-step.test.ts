import { expect, test } from "vitest";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import { isWorthBuying, nextStepFor } from "./next-step";

const photoThat = (state: string, changes = {}) =>
  ({ isPaid: false, resultSizes: {}, report: { verdict: { state } }, ...changes }) as Restoration;
const studioWith = (hosted: object | null, linkedId: string | null = null) =>
  ({ hosted, linkedId }) as Studio;
const [NO_KEY, KEY] = [studioWith(null), studioWith({ needsVerifiedEmail: false })];

test.each([
  ["a finished photo", photoThat("finished"), KEY, "buy"],
  ["an unfinished one, with a key", photoThat("nearly_finished"), KEY, "rebuild"],
  ["an unfinished one, without", photoThat("nearly_finished"), NO_KEY, "buy"],
  ["a ruined one, without", photoThat("needs_artist"), NO_KEY, "artist"],
  [
    "one that guests may rebuild no more today",
    photoThat("needs_artist"),
    studioWith({ needsVerifiedEmail: true }),
    "artist",
  ],
  ["one that an artist has", photoThat("needs_artist"), studioWith(null, "job"), "buy"],
  [
    "one that has been rebuilt",
    photoThat("needs_artist", { resultSizes: { rebuilt: {} } }),
    KEY,
    "buy",
  ],
  ["a bought one", photoThat("needs_artist", { isPaid: true }), KEY, "save"],
])("the next step for %s", (_, photo, studio, step) => {
  expect(nextStepFor(photo, "option2", studio)).toBe(step);
});

test("a copy is not offered unasked", () => {
  const photo = photoThat("finished", { report: null, chosenOption: "option3", copyOfId: null });
  expect(isWorthBuying(photo)).toBe(true);
  expect(isWorthBuying({ ...photo, copyOfId: "earlier" })).toBe(false);
});
