import fc from "fast-check";
import { expect, test } from "vitest";
import { type Caption, captionedStem, captionOf } from "./caption";
import { isoDateOf, parseFamilyDate, spellOutDate } from "./family-date";

const EMPTY = captionOf({ caption: null, scanDetails: {} });
const stemOf = (caption: Partial<Caption>) =>
  captionedStem({ caption: { ...EMPTY, ...caption }, scanDetails: {} }, "scan-7");

test.each([
  ["1952", "1952"],
  ["about 1930", "1930"],
  ["early 1950s", "1950"],
  ["1952-53", "1952"],
  ["1950-1955", "1950"],
  ["Christmas 1958", "1958"],
  ["June 1961", "1961-06"],
  ["Sept. 1961", "1961-09"],
  ["6/1961", "1961-06"],
  ["14th June 1961", "1961-06-14"],
  ["June 14, 1961", "1961-06-14"],
  ["1961-06-14", "1961-06-14"],
  ["14.6.1961", "1961-06-14"],
  ["6/14/1961", "1961-06-14"],
  ["3/4/1961", "1961"],
  ["maybe 1961", "1961"],
  ["1961年", "1961"],
  ["31 June 1961", null],
  ["29 February 1961", null],
  ["14/14/1961", null],
  ["before the war", null],
  ["19611", null],
])("%s is read as %s", (text, expected) => {
  const date = parseFamilyDate(text);
  expect(date && isoDateOf(date)).toBe(expected);
});

test("any day that a scan states is read back from its words", () => {
  const days = fc.date({
    min: new Date("1826-01-01"),
    max: new Date("2099-12-31"),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(days, (day) => {
      const stated = day.toISOString();
      expect(isoDateOf(parseFamilyDate(spellOutDate(stated))!)).toBe(stated.slice(0, 10));
    }),
    { seed: 1961 },
  );
});

test("a file is named by its date, and by its title, people or place", () => {
  expect(stemOf({ title: "Rosa: the/wedding?", date: "June 1961" })).toBe(
    "1961-06 Rosa the wedding",
  );
  expect(stemOf({ people: ["Zoë", "李明"], place: "Łódź" })).toBe("Zoë, 李明");
  expect(stemOf({ date: "about 1930" })).toBe("1930 scan-7");
  expect(stemOf({ title: "../.." })).toBe("scan-7");
  const scanned = { caption: null, scanDetails: { takenAt: "2024-03-01T10:00:00" } };
  expect(captionedStem(scanned, "scan-7")).toBe("scan-7");
});

test("any title gives a name that a disk and a ZIP can take", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 120, size: "max" }), (title) => {
      const stem = stemOf({ title, date: "1961-06-14" });
      expect(stem).toMatch(/^[^\\/:*?"<>|\p{Cc}]+$/u);
      expect(stem.isWellFormed()).toBe(true);
      expect(Buffer.byteLength(stem)).toBeLessThan(200);
    }),
    { seed: 1961 },
  );
});
