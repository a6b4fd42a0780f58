import { expect, test } from "vitest";
import { mergeNames, mostNamedFirst } from "./people";

test("saving names keeps what another window added or removed meanwhile", () => {
  const opened = ["Rose", "Tom", "Ann"];
  const [theirs, hers] = [
    ["Rose", "Ann", "Ida", "Max"],
    ["Rose", "Tom", "max"],
  ];
  expect(mergeNames(theirs, opened, hers)).toEqual(["Rose", "max", "Ida"]);
});

test("people are offered once each, the most often named first", () => {
  expect(mostNamedFirst(["Tom", "Ann", "rose", "Rose"])).toEqual(["Rose", "Ann", "Tom"]);
});
