import { z } from "zod";
import { pickTracking } from "@/lib/domain/marketing/tracking";
import {
  accountEmailField,
  newPasswordField,
  optionalLine,
  paragraphs,
  passwordField,
  requiredLine,
  trueOrFalse,
} from "./fields";

const tokenField = requiredLine("The link's token", 2000);

export const nameSchema = z.object({
  firstName: requiredLine("First name"),
  lastName: requiredLine("Last name"),
});

export const newAccountSchema = nameSchema.extend({
  email: accountEmailField,
  password: newPasswordField(),
});
export type NewAccount = z.output<typeof newAccountSchema>;

export const registerSchema = newAccountSchema.extend({
  trackingData: z.unknown().optional().transform(pickTracking),
});

export const firstAdminSchema = newAccountSchema.extend({ token: tokenField });

export const loginSchema = z.object({ email: accountEmailField, password: passwordField() });
export type Credentials = z.output<typeof loginSchema>;

export const profileSchema = nameSchema.partial();

/** It may be absent only for an account that has no password yet. */
const currentPasswordField = z.string("Current password must be text").max(200).optional();

export const changePasswordSchema = z.object({
  currentPassword: currentPasswordField,
  newPassword: newPasswordField("New password"),
});

export const changeEmailSchema = z.object({
  newEmail: accountEmailField,
  currentPassword: currentPasswordField,
});
export type EmailChange = z.output<typeof changeEmailSchema>;

export const refreshSchema = z.object({ refreshToken: requiredLine("refreshToken", 2000) });

export const addressSchema = z.object({ email: accountEmailField });

export const signInLinkSchema = addressSchema.extend({ next: optionalLine("next", 1000) });
export type SignInLinkRequest = z.output<typeof signInLinkSchema>;

export const resetPasswordSchema = z.object({ token: tokenField, password: newPasswordField() });
export type PasswordReset = z.output<typeof resetPasswordSchema>;

export const verifyEmailSchema = z.object({ token: tokenField });

/** The password, or the account's e-mail address where it has no password. */
export const deleteAccountSchema = z.object({ confirmation: passwordField("Confirmation") });

export const supportRequestSchema = z.object({
  name: requiredLine("Name"),
  email: accountEmailField,
  message: paragraphs("Message", 5000).min(1, "Message is required"),
});
export type SupportRequest = z.output<typeof supportRequestSchema>;

export const adsConsentSchema = z.object({ isGranted: trueOrFalse("isGranted") });
