import { z } from "zod";
import { accountEmailField } from "./fields";

const optionalText = z.string().optional().catch(undefined);

export const googleProfileSchema = z.object({
  sub: z.string(),
  email: accountEmailField,
  email_verified: z.boolean().catch(false),
  /** The Google Workspace domain that manages the account. */
  hd: optionalText,
  name: optionalText,
  given_name: optionalText,
  family_name: optionalText,
  picture: optionalText,
});
export type GoogleProfile = z.output<typeof googleProfileSchema>;
