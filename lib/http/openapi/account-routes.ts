import { z } from "zod";
import { toSavedDefaults } from "@/lib/domain/prints/recipient";
import {
  changePasswordSchema,
  deleteAccountSchema,
  firstAdminSchema,
  forgotPasswordSchema,
  loginSchema,
  profileSchema,
  refreshSchema,
  registerSchema,
  resetPasswordSchema,
  verifyEmailSchema,
} from "@/lib/domain/schemas/account";
import { recipientSchema } from "@/lib/domain/schemas/cart";
import { userReply } from "./reply-schemas";
import { dataReply, doneReply, type RouteCatalogue } from "./route-description";

const tokensReply = doneReply.extend({
  accessToken: z.string(),
  refreshToken: z.string(),
  user: userReply,
});
const profileReply = doneReply.extend({ user: userReply, data: userReply });
const defaultsReply = dataReply(
  z.object(
    Object.fromEntries(
      Object.keys(toSavedDefaults(null)).map((name) => [name, z.string().nullable()]),
    ),
  ),
);

export const ACCOUNT_ROUTES: RouteCatalogue = {
  "POST /auth/register": {
    summary: "Create an account and sign in",
    access: "public",
    body: registerSchema,
    status: 201,
    reply: tokensReply,
  },
  "POST /auth/login": {
    summary: "Sign in",
    access: "public",
    body: loginSchema,
    reply: tokensReply,
  },
  "POST /auth/setup": {
    summary: "Create the first admin with the one-time link",
    access: "signed",
    body: firstAdminSchema,
    status: 201,
    reply: tokensReply,
  },
  "POST /auth/refresh": {
    summary: "Exchange a refresh token, once, for new tokens",
    access: "public",
    body: refreshSchema,
    reply: tokensReply,
  },
  "POST /auth/logout": {
    summary: "End this login's cookie and tokens",
    access: "public",
    body: refreshSchema.partial(),
    reply: doneReply,
  },
  "GET /auth/google": {
    summary: "Start Google sign-in. The query may hold `next` and ad parameters",
    access: "public",
    status: 302,
    reply: null,
  },
  "GET /auth/callback/google": {
    summary: "Where Google sends the browser back",
    access: "signed",
    status: 302,
    reply: null,
  },
  "GET /auth/profile": { summary: "The signed-in user", access: "user", reply: profileReply },
  "PUT /auth/profile": {
    summary: "Change the name",
    access: "user",
    body: profileSchema,
    reply: profileReply,
  },
  "PUT /auth/change-password": {
    summary: "Change the password and end all other logins",
    access: "user",
    body: changePasswordSchema,
    reply: doneReply,
  },
  "POST /auth/forgot-password": {
    summary: "Mail a reset link, if the address has an account",
    access: "public",
    body: forgotPasswordSchema,
    reply: doneReply,
  },
  "POST /auth/reset-password": {
    summary: "Set a password with a reset link",
    access: "signed",
    body: resetPasswordSchema,
    reply: doneReply,
  },
  "POST /auth/verify-email": {
    summary: "Confirm an address with its link",
    access: "signed",
    body: verifyEmailSchema,
    reply: doneReply,
  },
  "POST /auth/resend-verification": {
    summary: "Mail the confirmation link again",
    access: "user",
    reply: doneReply,
  },
  "GET /user-profile": { summary: "The saved address", access: "user", reply: defaultsReply },
  "PUT /user-profile/shipping-address": {
    summary: "Save an address",
    access: "user",
    body: recipientSchema,
    reply: defaultsReply,
  },
  "DELETE /user-profile/shipping-address": {
    summary: "Forget the saved address",
    access: "user",
    reply: defaultsReply,
  },
  "GET /account/export": {
    summary: "All of the caller's data and photos",
    access: "user",
    reply: "application/zip",
  },
  "DELETE /account": {
    summary: "Delete the account, its files and its personal data",
    access: "user",
    body: deleteAccountSchema,
    reply: doneReply,
  },
};
