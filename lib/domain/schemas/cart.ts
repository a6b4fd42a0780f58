import { z } from "zod";
import { COUNTRY_CODES, SHIPPING_COUNTRIES_TEXT } from "../prints/recipient";
import { MAX_COPIES, PRINT_SKUS } from "../prints/catalogue";
import { PRINT_FITS } from "../prints/layout";
import { RESULT_OPTIONS } from "../restorations";
import { emailField, idField, oneOf, optionalLine, requiredLine, wholeNumber } from "./fields";

// Prices, totals, sizes and shipping methods sent by a browser are dropped here, unread.

const restorationIdField = idField("Restoration ID");
const copiesField = wholeNumber("Copies", 1, MAX_COPIES);

export const addToCartSchema = z.object({ restorationId: restorationIdField });

export const cartQuantitySchema = z.object({ quantity: wholeNumber("quantity", 1, 1000) });

/** The fields stand in the order in which they are checked. */
export const recipientSchema = z.object({
  recipientName: requiredLine("Full Name"),
  recipientEmail: emailField,
  recipientPhone: optionalLine("Phone", 40),
  addressLine1: requiredLine("Address Line 1", 200),
  addressLine2: optionalLine("Address Line 2", 200),
  townOrCity: requiredLine("City"),
  stateOrCounty: requiredLine("State/County"),
  postalOrZipCode: requiredLine("Postal/Zip Code", 20).toUpperCase(),
  countryCode: requiredLine("Country")
    .toUpperCase()
    .pipe(z.enum(COUNTRY_CODES, `We ship only to ${SHIPPING_COUNTRIES_TEXT}`))
    .default("US"),
});

const CROP_POSITION_RANGE = "cropPosition must be a number from 0 to 1";

export const addPrintSchema = z.object({
  restorationId: restorationIdField,
  option: oneOf("option", RESULT_OPTIONS).optional(),
  productSku: z.enum(
    PRINT_SKUS,
    `Unknown print size. productSku must be one of: ${PRINT_SKUS.join(", ")}`,
  ),
  copies: copiesField,
  fit: oneOf("fit", PRINT_FITS).default("crop"),
  cropPosition: z
    .number(CROP_POSITION_RANGE)
    .min(0, CROP_POSITION_RANGE)
    .max(1, CROP_POSITION_RANGE)
    .default(0.5),
  ...recipientSchema.shape,
});
export type NewPrint = z.output<typeof addPrintSchema>;

export const printCopiesSchema = z.object({ copies: copiesField });

export const sessionSchema = z.object({ sessionId: requiredLine("sessionId", 255) });
