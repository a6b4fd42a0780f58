import { describe, expect, it } from "vitest";
import {
  describeConcerns,
  describeWork,
  hasHardlyChanged,
  type RestorationReport,
  summarise,
} from "./report";

const untouched: RestorationReport = {
  repair: { share: 0, marks: 0 },
  colour: { condition: "healthy", cast: null },
  contrast: { before: 230, after: 230 },
  noise: { before: 0.4, after: 0.3 },
  sharpness: { before: 0.7, after: 0.7 },
  enlargement: 1,
  unmended: { largeLoss: false, damageAcrossFace: false },
  verdict: { state: "finished", places: [], guessedFeatures: [], lostFeatures: [] },
  suggestions: [],
  removedPattern: false,
  evenedWear: false,
  redEyes: 0,
  faces: [],
  usedDinov2: true,
};

const details = (changes: Partial<RestorationReport>) =>
  describeWork({ ...untouched, ...changes }).map((row) => row.detail);

describe("describeWork", () => {
  it("claims nothing for a photo that needed nothing", () => {
    expect(describeWork(untouched)).toEqual([
      { label: "Damage repair", detail: expect.stringContaining("found no scratches") },
      { label: "Color correction", detail: expect.stringContaining("left them as they are") },
      { label: "Contrast enhancement", detail: expect.stringContaining("little or no change") },
      { label: "Noise reduction", detail: expect.stringContaining("hardly any grain") },
      { label: "Sharpness improvement", detail: expect.stringContaining("as sharp as they were") },
    ]);
  });

  it("states what was measured", () => {
    const rows = details({
      repair: { share: 0.042, marks: 1200 },
      colour: { condition: "faded", cast: "red" },
      contrast: { before: 150, after: 225 },
      noise: { before: 5, after: 2 },
      sharpness: { before: 0.5, after: 0.6 },
      enlargement: 1.5,
    });
    expect(rows).toEqual([
      expect.stringMatching(/1,200 marks.*about 4%/),
      expect.stringContaining("turned red"),
      expect.stringContaining("by 50%"),
      expect.stringContaining("about 60%"),
      expect.stringMatching(/crisper.*1\.5 times/),
    ]);
  });

  it("counts darkened red eyes as work", () => {
    expect(details({ redEyes: 2 })[1]).toContain("We darkened 2 red eyes.");
    expect(hasHardlyChanged(untouched)).toBe(true);
    expect(hasHardlyChanged({ ...untouched, redEyes: 1 })).toBe(false);
  });

  it.each(["healthy", "faded"] as const)("tells of a %s colour print's stains", (condition) => {
    const [, colour] = details({ colour: { condition, cast: null, hadStains: true } });
    expect(colour).toContain("eased its stains");
  });

  it("says that a monochrome photo gained no colour", () => {
    const [, colour] = details({ colour: { condition: "monochrome", cast: "yellow" } });
    expect(colour).toMatch(/added no color.*yellow tint/);
  });
});

describe("describeConcerns", () => {
  it("is empty when everything could be mended", () => {
    expect(describeConcerns(untouched)).toEqual([]);
  });

  it("says where to look and which feature was guessed", () => {
    const verdict = {
      state: "nearly_finished",
      places: ["top left", "bottom"],
      guessedFeatures: ["eye", "mouth"],
      lostFeatures: [],
    } satisfies RestorationReport["verdict"];
    expect(describeConcerns({ ...untouched, verdict })).toEqual([
      expect.stringContaining("at the top left and bottom"),
      expect.stringContaining("an eye and the mouth"),
    ]);
  });

  it("names a large loss and a damaged face", () => {
    const unmended = { largeLoss: true, damageAcrossFace: true };
    const verdict = { ...untouched.verdict, state: "needs_artist" as const };
    expect(describeConcerns({ ...untouched, unmended, verdict })).toEqual([
      expect.stringContaining("missing"),
      expect.stringContaining("face"),
    ]);
  });
});

it("names a feature that was painted over whole, in place of those that were partly guessed", () => {
  const verdict = {
    ...untouched.verdict,
    guessedFeatures: ["eye", "nose"],
    lostFeatures: ["eye"],
  } satisfies RestorationReport["verdict"];
  expect(describeConcerns({ ...untouched, verdict })).toEqual([
    expect.stringContaining("an eye had to be painted over"),
  ]);
});

describe("summarise", () => {
  const mended = { ...untouched, repair: { share: 0.05, marks: 9 } };
  const withVerdict = (verdict: Partial<RestorationReport["verdict"]>) =>
    summarise({ ...mended, verdict: { ...mended.verdict, ...verdict } });

  it("does not call a photo finished that looks as it did", () => {
    expect(summarise(untouched)).toMatchObject({
      tone: "warn",
      title: "This photo has hardly changed",
    });
    expect(summarise(mended)).toMatchObject({ tone: "good", title: "Finished" });
  });

  it("names a face before any other place", () => {
    const nearly = { state: "nearly_finished" as const, places: ["top" as const] };
    expect(withVerdict(nearly).detail).toBe("Look closely at the top.");
    expect(withVerdict({ ...nearly, guessedFeatures: ["mouth"] }).detail).toContain("the mouth");
    expect(withVerdict({ state: "needs_artist", lostFeatures: ["eye"] }).detail).toContain(
      "an eye",
    );
  });
});
