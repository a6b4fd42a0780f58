import { z } from "zod";
import { tidy } from "@/lib/domain/tidy";
import { isStrongPassword, PASSWORD_HINT } from "@/lib/domain/users/users";

function tidyLine(text: string): string {
  return tidy(text.replace(/\s+/g, " "));
}

function textField(label: string): z.ZodString {
  return z.string({
    error: ({ input }) => (input == null ? `${label} is required` : `${label} must be text`),
  });
}

function tooLong(label: string, max: number): string {
  return `${label} must be at most ${max} characters`;
}

export function requiredLine(label: string, max = 100): z.ZodString {
  return textField(label)
    .overwrite(tidyLine)
    .min(1, `${label} is required`)
    .max(max, tooLong(label, max));
}

export function optionalLine(
  label: string,
  max = 100,
): z.ZodType<string, string | null | undefined> {
  return textField(label)
    .overwrite(tidyLine)
    .max(max, tooLong(label, max))
    .nullish()
    .transform((text) => text ?? "");
}

export function paragraphs(label: string, max: number): z.ZodString {
  return textField(label).overwrite(tidy).max(max, tooLong(label, max));
}

// Beyond "text, @, text, dot, text", this keeps out what a mail header reads as more addresses.
const EMAIL_SHAPE = /^[^\s@<>,;:"()]+@[^\s@<>,;:"()]+\.[^\s@<>,;:"().]+$/;

const NOT_AN_EMAIL = "Please enter a valid email address";

export const emailField = requiredLine("Email", 254).regex(EMAIL_SHAPE, NOT_AN_EMAIL);

export const optionalEmailField = optionalLine("Email", 254).refine(
  (text) => text === "" || EMAIL_SHAPE.test(text),
  NOT_AN_EMAIL,
);

export const accountEmailField = emailField.toLowerCase();

export function passwordField(label = "Password"): z.ZodString {
  return textField(label).min(1, `${label} is required`).max(200, tooLong(label, 200));
}

export function newPasswordField(label = "Password"): z.ZodString {
  return passwordField(label).refine(isStrongPassword, PASSWORD_HINT);
}

export function idField(label: string): z.ZodGUID {
  return z.guid({
    error: ({ input }) => (input ? `${label} is not a valid id` : `${label} is required`),
  });
}

export function oneOf<const Values extends readonly string[]>(
  label: string,
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values, `${label} must be one of: ${values.join(", ")}`);
}

export function wholeNumber(label: string, min: number, max: number): z.ZodNumber {
  const message = `${label} must be a whole number from ${min} to ${max}`;
  return z.number(message).int(message).min(min, message).max(max, message);
}

/** The same, for a number that arrives as text in a query. */
export function wholeNumberParameter(label: string, min: number, max: number): z.ZodType<number> {
  return z.preprocess(Number, wholeNumber(label, min, max));
}

/** Anything but `true` or `1` means no. */
export const flagParameter = z.coerce
  .string<string | boolean>()
  .optional()
  .transform((value) => value === "true" || value === "1");

export function trueOrFalse(label: string): z.ZodBoolean {
  return z.boolean(`${label} must be true or false`);
}
