import { expect, test } from "vitest";
import { addresseeOf, planParcel, type PrintInCart } from "./plan-parcel";
import { EMPTY_RECIPIENT } from "./recipient";

const MOTHER = { ...EMPTY_RECIPIENT, recipientName: "Mother", addressLine1: "1 Elm Street" };
const CARD = { message: "Happy birthday!", isAlsoMailed: false };
const IN_CART: PrintInCart[] = [{ ...MOTHER, delivery: "express", gift: CARD }];

test("a second print joins her parcel and keeps its card, however her name is typed", () => {
  expect(planParcel({ ...MOTHER, recipientName: "MOTHER" }, {}, IN_CART)).toMatchObject({
    delivery: "express",
    gift: CARD,
    startedDeliveries: ["express"],
  });
});

test("another speed or another person starts a parcel without a card", () => {
  const plain = { delivery: "budget", gift: { message: "" }, cardInCart: null };
  expect(planParcel(MOTHER, { delivery: "budget" }, IN_CART)).toMatchObject(plain);
  expect(planParcel({ ...MOTHER, recipientName: "Aunt" }, {}, IN_CART)).toMatchObject({
    ...plain,
    startedDeliveries: [],
  });
});

test("a new card is mailed unless she says no, and only then is its e-mail address kept", () => {
  const { gift } = planParcel(MOTHER, {}, []);
  const emailFor = (change: object) => {
    const choices = { cardEmail: "mum@example.com", gift: { ...gift, ...change } };
    return addresseeOf(planParcel(MOTHER, choices, [])).recipientEmail;
  };
  expect(emailFor({ message: "Hello" })).toBe("mum@example.com");
  expect(emailFor({ message: "Hello", isAlsoMailed: false })).toBe("");
  expect(emailFor({ message: " " })).toBe("");
});
