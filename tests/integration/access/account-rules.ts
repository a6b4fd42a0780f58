import { ADDRESS } from "../../harness/photos";
import { ADMIN_EMAIL, PASSWORD } from "../../harness/shop";
import { type AccessRules, anyone, signedIn } from "./rule";

const newAccount = () => ({
  firstName: "Test",
  lastName: "Customer",
  email: `${crypto.randomUUID()}@example.com`,
  password: PASSWORD,
});

export const ACCOUNT_RULES: AccessRules = {
  // Whoever has no login becomes a guest.
  "POST /auth/guest": { expects: anyone(409, { visitor: 201, deactivated: 201 }) },
  "PUT /reminders": { expects: signedIn(), request: () => ({ body: { wantsReminder: true } }) },
  "POST /reminders/unsubscribe": {
    expects: anyone(400),
    request: ({ owner }) => ({ body: { token: `${owner.id}.guessed` } }),
  },
  "POST /auth/register": {
    expects: anyone(409, { visitor: 201, unpaidOwner: 201 }),
    request: () => ({ body: newAccount() }),
  },

  "POST /auth/setup": {
    expects: anyone(400),
    request: () => ({ body: { ...newAccount(), token: "guessed" } }),
  },
  "POST /auth/refresh": {
    expects: anyone(401, { visitor: 200, unpaidOwner: 200 }),
    request: ({ owner }) => ({ body: { refreshToken: owner.login!.refreshToken } }),
  },
  "GET /auth/google": { expects: anyone(302) },
  "GET /auth/callback/google": { expects: anyone(302) },
  "GET /auth/profile": { expects: signedIn() },
  "PUT /auth/profile": { expects: signedIn(), request: () => ({ body: { firstName: "Renamed" } }) },
  "PUT /auth/change-password": {
    expects: signedIn(),
    request: () => ({ body: { currentPassword: PASSWORD, newPassword: PASSWORD } }),
  },
  "PUT /auth/change-email": {
    expects: signedIn(400),
    request: () => ({ body: { newEmail: newAccount().email, currentPassword: "not my password" } }),
  },
  "DELETE /auth/change-email": { expects: signedIn() },
  "POST /auth/change-email/confirm": {
    expects: signedIn(400),
    request: () => ({ body: { token: "guessed" } }),
  },
  "POST /auth/forgot-password": {
    expects: anyone(200, { artist: 429, admin: 429, paidOwner: 429 }),
    request: () => ({ body: { email: newAccount().email } }),
  },
  // A taken address, so that the guest stays one. To its holder it is no change.
  "PUT /auth/email": {
    expects: signedIn(409, { admin: 200 }),
    request: () => ({ body: { email: ADMIN_EMAIL } }),
  },
  "POST /auth/sign-in-link": {
    expects: anyone(200, { artist: 429, admin: 429, paidOwner: 429 }),
    request: () => ({ body: { email: newAccount().email } }),
  },
  "POST /auth/sign-in-link/confirm": {
    expects: anyone(400),
    request: () => ({ body: { token: "guessed" } }),
  },
  "POST /auth/reset-password": {
    expects: anyone(400),
    request: () => ({ body: { token: "guessed", password: PASSWORD } }),
  },
  "POST /auth/verify-email": {
    expects: anyone(400),
    request: () => ({ body: { token: "guessed" } }),
  },
  "POST /auth/resend-verification": { expects: signedIn() },
  "GET /user-profile": { expects: signedIn() },
  "PUT /user-profile/shipping-address": { expects: signedIn(), request: () => ({ body: ADDRESS }) },
  "DELETE /user-profile/shipping-address": { expects: signedIn() },
  "GET /account/export": { expects: signedIn() },
  "DELETE /account": {
    expects: signedIn(400),
    request: () => ({ body: { confirmation: "not my password" } }),
  },
  // Late, since the guest who signs in is a guest no longer.
  "POST /auth/login": {
    expects: anyone(),
    request: ({ owner }) => ({ body: { email: owner.email, password: PASSWORD } }),
  },
  "POST /auth/logout": { expects: anyone() },
};
