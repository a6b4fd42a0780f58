import { expect, test } from "vitest";
import { mergeNames } from "./people";

test("saving names keeps what another window added or removed meanwhile", () => {
  const opened = ["Rose", "Tom", "Ann"];
  const [theirs, hers] = [
    ["Rose", "Ann", "Ida", "Max"],
    ["Rose", "Tom", "max"],
  ];
  expect(mergeNames(theirs, opened, hers)).toEqual(["Rose", "max", "Ida"]);
});
