import fc from "fast-check";
import { expect, test } from "vitest";
import { type Caption, captionedStem, captionOf } from "./caption";
import { isoDateOf, parseFamilyDate, spellOutDate } from "./family-date";
import { listPeople, splitNames } from "./people";
import { searchTextOf, searchWordsOf } from "./search-words";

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
  ["may be 1930", "1930"],
  ["1930, it may have been", "1930"],
  ["may be May 1930", "1930-05"],
  ["the 3rd of May, 1930", "1930-05-03"],
  ["1930 May", "1930-05"],
  ["June's wedding, 1961", "1961"],
  ["June or July 1961", "1961"],
  ["June 1961, aged 5", "1961-06"],
  ["Christmas '52", "1952"],
  ["Christmas ’52", "1952"],
  ["14 June '12", "1912-06-14"],
  ["June'61", "1961-06"],
  ["June 61", "1961-06"],
  ["6/14/61", "1961-06-14"],
  ["late '40s", "1940"],
  ["the 50's", "1950"],
  ["June 14", null],
  ["in her 50s", null],
  ["aged 52", null],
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

test("a suffix stays with its name, also when the form is saved again", () => {
  const people = ["Tom Okafor, Jr.", "Ida", "Henry Ford, III (left)", "Sr. Agnes"];
  expect(splitNames("Tom Okafor,Jr.; Ida,, Henry Ford, III (left), Sr. Agnes")).toEqual(people);
  expect(splitNames(people.join(", "))).toEqual(people);
});

test("a person is listed once, in the best of her spellings", () => {
  expect(listPeople(["ZOË STRAUSS", "tom", "Zoë strauß", "Zoë Strauß", "Ida"])).toEqual([
    "Ida",
    "tom",
    "Zoë Strauß",
  ]);
});

test.each([
  ["Lodz", "Łódź"],
  ["Soren Strauss", "Søren Strauß"],
  ["St Marys", "St. Mary’s"],
  ["St. Mary's", "St Marys"],
  ["obrien", "O'Brien"],
  ["Mary-Ann", "Mary Ann"],
  ["Mary Ann", "Mary-Ann"],
  ["from the 1930s", "1930s picnic"],
  ["the", "The farm"],
  ["USA", "U.S.A."],
  ["Rose and Tom's wedding", "Wedding of Tom & Rose"],
  ["ΟΔΟΣ", "Οδόστρωμα"],
])("%s finds %s", (search, title) => {
  const text = searchTextOf({ ...EMPTY, title }, "scan.jpg");
  const words = searchWordsOf(search);
  expect(words).not.toEqual([]);
  for (const word of words) expect(text).toContain(word);
});
