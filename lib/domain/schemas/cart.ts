import { z } from "zod";
import { FRAME_COLOURS, MAX_COPIES, PRINT_SKUS } from "@/lib/domain/prints/catalogue";
import { DELIVERIES } from "@/lib/domain/prints/delivery";
import { findGiftFault, MAX_GIFT_MESSAGE } from "@/lib/domain/prints/gift";
import { MAX_CART_LINES } from "@/lib/domain/orders/cart";
import { ADDRESS_RULES, formatPostcode } from "../prints/address-rules";
import {
  COUNTRY_CODES,
  COUNTRY_NAMES,
  type Recipient,
  SHIPPING_COUNTRIES_TEXT,
} from "../prints/recipient";
import { PRINT_FITS } from "../prints/layout";
import { RESULT_OPTIONS } from "@/lib/domain/results/options";
import {
  idField,
  oneOf,
  optionalEmailField,
  optionalLine,
  paragraphs,
  requiredLine,
  trueOrFalse,
  wholeNumber,
} from "./fields";

// Prices, totals, sizes and `shippingMethod` sent by a browser are dropped here, unread.

const restorationIdField = idField("Restoration ID");
const copiesField = wholeNumber("Copies", 1, MAX_COPIES);

export const addToCartSchema = z.object({ restorationId: restorationIdField });

export const manyPhotosSchema = z.object({
  restorationIds: z
    .array(idField("restorationIds").toLowerCase(), "restorationIds must be a list of ids")
    .min(1, "restorationIds must name at least one photo")
    .max(MAX_CART_LINES, `restorationIds must name at most ${MAX_CART_LINES} photos`)
    .transform((ids) => [...new Set(ids)]),
});

export const cartQuantitySchema = z.object({ quantity: wholeNumber("quantity", 1, 1000) });

export const putBackSchema = z.object({
  ids: z
    .array(idField("ids").toLowerCase(), "ids must be a list of ids")
    .min(1, "ids must name at least one line")
    .max(MAX_CART_LINES, `ids must name at most ${MAX_CART_LINES} lines`),
});

/** In the order in which they are checked. The state and the postcode then go by the country. */
const recipientFields = {
  recipientName: requiredLine("Full Name"),
  recipientEmail: optionalEmailField,
  recipientPhone: optionalLine("Phone", 40),
  addressLine1: requiredLine("Address Line 1", 200),
  addressLine2: optionalLine("Address Line 2", 200),
  townOrCity: requiredLine("City"),
  stateOrCounty: optionalLine("State/County"),
  postalOrZipCode: optionalLine("Postal/Zip Code", 20),
  countryCode: requiredLine("Country")
    .toUpperCase()
    .pipe(z.enum(COUNTRY_CODES, `We ship only to ${SHIPPING_COUNTRIES_TEXT}`))
    .default("US"),
};

const UNLESS_POSTCODE_IS_UNREADABLE: z.core.$ZodSuperRefineParams = {
  when: ({ issues }) => issues.every(({ path }) => path?.length && path[0] !== "postalOrZipCode"),
};

const placeInForm = ({ path }: z.core.$ZodRawIssue): number =>
  Object.keys(recipientFields).indexOf(String(path?.[0]));

function checkByCountry(address: Recipient, context: z.RefinementCtx): void {
  const { countryCode, stateOrCounty, postalOrZipCode } = address;
  const rules = COUNTRY_CODES.includes(countryCode) ? ADDRESS_RULES[countryCode] : undefined;
  const refuse = (field: keyof Recipient, message: string): void =>
    context.addIssue({ code: "custom", path: [field], message });

  if ((rules?.needsState ?? true) && !stateOrCounty) {
    refuse("stateOrCounty", "State/County is required");
  }
  if (!postalOrZipCode) {
    refuse("postalOrZipCode", "Postal/Zip Code is required");
  } else if (rules && !formatPostcode(countryCode, postalOrZipCode)) {
    const country = COUNTRY_NAMES[countryCode];
    refuse("postalOrZipCode", `Postal/Zip Code must look like ${rules.example} (${country})`);
  }
  context.issues.sort((first, second) => placeInForm(first) - placeInForm(second));
}

function withTidyPostcode<Address extends Recipient>(address: Address): Address {
  const tidy = formatPostcode(address.countryCode, address.postalOrZipCode);
  return { ...address, postalOrZipCode: tidy ?? address.postalOrZipCode };
}

export const recipientSchema = z
  .object(recipientFields, "recipient must be an address")
  .superRefine(checkByCountry, UNLESS_POSTCODE_IS_UNREADABLE)
  .transform(withTidyPostcode);

const CROP_POSITION_RANGE = "cropPosition must be a number from 0 to 1";

const fitField = oneOf("fit", PRINT_FITS);
const cropPositionField = z
  .number(CROP_POSITION_RANGE)
  .min(0, CROP_POSITION_RANGE)
  .max(1, CROP_POSITION_RANGE);
const frameField = oneOf("frame", FRAME_COLOURS).nullish();
const deliveryField = oneOf("delivery", DELIVERIES);
const neededByField = z.iso
  .date("neededBy must be a day, such as 2026-03-05")
  .refine((day) => day >= "2000", "neededBy must be in this century or later")
  .nullish();

/** An empty message is no gift. */
const giftField = z
  .object(
    {
      message: paragraphs("The gift message", MAX_GIFT_MESSAGE)
        .normalize()
        .superRefine((message, context) => {
          const fault = findGiftFault(message);
          if (fault) context.addIssue({ code: "custom", message: fault });
        }),
      isAlsoMailed: trueOrFalse("isAlsoMailed").default(false),
    },
    "gift must hold a message",
  )
  .transform((gift) => (gift.message ? gift : null))
  .nullish();

export const addPrintSchema = z
  .object({
    id: idField("id").toLowerCase().optional(),
    restorationId: restorationIdField,
    option: oneOf("option", RESULT_OPTIONS).optional(),
    productSku: z.enum(
      PRINT_SKUS,
      `Unknown print size. productSku must be one of: ${PRINT_SKUS.join(", ")}`,
    ),
    copies: copiesField,
    fit: fitField.optional(),
    cropPosition: cropPositionField.optional(),
    frame: frameField,
    delivery: deliveryField.optional(),
    neededBy: neededByField,
    gift: giftField,
    ...recipientFields,
  })
  .superRefine(checkByCountry, UNLESS_POSTCODE_IS_UNREADABLE)
  .transform(withTidyPostcode);
export type NewPrint = z.output<typeof addPrintSchema>;

export const changePrintSchema = z
  .object({
    copies: copiesField,
    fit: fitField,
    cropPosition: cropPositionField,
    frame: frameField,
    delivery: deliveryField,
    neededBy: neededByField,
    gift: giftField,
    recipient: recipientSchema,
    usesLatestVersion: trueOrFalse("usesLatestVersion"),
  })
  .partial()
  .refine(
    (change) => Object.values(change).some((value) => value !== undefined),
    "Please say what to change, such as copies",
  );
export type PrintChange = z.output<typeof changePrintSchema>;

export const changePaidPrintSchema = z.object({
  fit: fitField,
  cropPosition: cropPositionField,
  recipient: recipientSchema,
});
export type PaidPrintChange = z.output<typeof changePaidPrintSchema>;

export const couponCodeSchema = z.object({ code: requiredLine("Coupon code", 60).toUpperCase() });

export const sessionSchema = z.object({ sessionId: requiredLine("sessionId", 255) });
