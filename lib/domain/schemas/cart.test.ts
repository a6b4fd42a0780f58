import { expect, test } from "vitest";
import { addPrintSchema, recipientSchema } from "./cart";

test("an address names its missing fields in order", () => {
  const { error } = recipientSchema.safeParse({ countryCode: "" });
  expect(error?.issues.map(({ message }) => message)).toEqual(
    ["Full Name", "Address Line 1", "City", "State/County", "Postal/Zip Code", "Country"].map(
      (label) => `${label} is required`,
    ),
  );
});

test("a print needs its photo", () => {
  expect(addPrintSchema.safeParse({}).error?.issues[0].message).toBe("Restoration ID is required");
});
