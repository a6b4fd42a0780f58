import fc from "fast-check";
import { expect, test } from "vitest";
import { recipientSchema } from "../schemas/cart";
import { ADDRESS_RULES, formatPostcode } from "./address-rules";
import { COUNTRY_CODES, type CountryCode } from "./recipient";

test.each<[CountryCode, string, string | null]>([
  ["US", "941031234", "94103-1234"],
  ["US", "94103 – 1234", "94103-1234"],
  ["US", "9410", null],
  ["US", "K1A 0B1", null],
  ["CA", "k1a0b1", "K1A 0B1"],
  ["CA", "94103", null],
  ["GB", "m11ae", "M1 1AE"],
  ["GB", "ec1a 1bb", "EC1A 1BB"],
  ["GB", "EC1A", null],
  ["AU", "0800", "0800"],
  ["AU", "20000", null],
  ["DE", "01067", "01067"],
  ["DE", "1067", null],
  ["FR", "75 001", "75001"],
])("in %s, %s is written %s", (country, typed, written) => {
  expect(formatPostcode(country, typed)).toBe(written);
});

test("each example is accepted however it is spaced and capitalised", () => {
  const gaps = fc.array(fc.constantFrom("", " ", "-"), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...COUNTRY_CODES), gaps, (country, between) => {
      const { example } = ADDRESS_RULES[country];
      const typed = [...example.toLowerCase()].map((sign, index) => sign + between[index]).join("");
      expect(formatPostcode(country, typed)).toBe(example);
    }),
    { seed: 1 },
  );
});

test.each([
  [{ countryCode: "DE" }, undefined],
  [{ countryCode: "US" }, "State/County is required"],
  [{ countryCode: "US", postalOrZipCode: "" }, "State/County is required"],
  [{ countryCode: "DE", postalOrZipCode: undefined }, "Postal/Zip Code is required"],
  [{ countryCode: "GB" }, "Postal/Zip Code must look like SW1A 1AA (United Kingdom)"],
  [{ countryCode: "US", townOrCity: "" }, "City is required"],
  [{ countryCode: "DE", postalOrZipCode: [10115] }, expect.stringContaining("Postal/Zip Code")],
  [{ countryCode: "" }, "State/County is required"],
  [{ countryCode: "XX", stateOrCounty: "Berlin" }, expect.stringContaining("We ship only to")],
])("an address without a state and with %j gets %s", (fields, message) => {
  const { error } = recipientSchema.safeParse({
    recipientName: "Anna",
    recipientEmail: "anna@example.com",
    addressLine1: "Ringstraße 1",
    townOrCity: "Berlin",
    postalOrZipCode: "10115",
    ...fields,
  });
  expect(error?.issues[0].message).toEqual(message);
});
