import { z } from "zod";
import {
  COUNTRY_CODES,
  type Recipient,
  type SavedDefaults,
  toSavedDefaults,
} from "@/lib/domain/prints/recipient";
import { CALLER_ROLES, LOGIN_PROVIDERS } from "@/lib/domain/users/users";
import { moment, text } from "./fields";

export const userReply = z.object({
  id: z.guid(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  role: z.enum(CALLER_ROLES),
  isActive: z.boolean(),
  isEmailVerified: z.boolean(),
  avatar: text,
  provider: z.enum(LOGIN_PROVIDERS),
  hasPassword: z.boolean(),
  wantsReminder: z.boolean(),
  createdAt: moment,
  updatedAt: moment,
});
export type User = z.infer<typeof userReply>;

export const signedInReply = z.object({
  accessToken: z.string(),
  refreshToken: z.string(),
  user: userReply,
});
export type SignedIn = z.infer<typeof signedInReply>;

export const recipientReply = z.object({
  recipientName: z.string(),
  recipientEmail: z.string(),
  recipientPhone: z.string(),
  addressLine1: z.string(),
  addressLine2: z.string(),
  townOrCity: z.string(),
  stateOrCounty: z.string(),
  postalOrZipCode: z.string(),
  countryCode: z.enum(COUNTRY_CODES),
}) satisfies z.ZodType<Recipient>;

export const savedDefaultsReply = z.object(
  Object.fromEntries(Object.keys(toSavedDefaults(null)).map((name) => [name, text])),
) as z.ZodType as z.ZodType<SavedDefaults>;

/** In the shape of Google's `conversion` event. */
export const conversionReply = z.object({
  send_to: z.string(),
  value: z.number(),
  currency: z.string(),
  transaction_id: z.guid(),
});
export type Conversion = z.infer<typeof conversionReply>;
