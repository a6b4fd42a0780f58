import { changeEmailSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { cancelEmailChange, requestEmailChange } from "@/lib/use-cases/account/change-email";

export const PUT = route({
  summary: "Mail a link to the account's new address",
  access: "user",
  body: changeEmailSchema,
  // Like registration it tells which addresses are taken, so the two share a limit.
  addressLimit: "registrationByAddress",
  reply: DONE,
  handle: ({ caller, body }) => requestEmailChange(caller, body),
});

export const DELETE = route({
  summary: "Call off a change of address",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => cancelEmailChange(caller),
});
