import { changeEmailSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { cancelEmailChange, requestEmailChange } from "@/lib/use-cases/account/change-email";
import { countAttempt } from "@/lib/use-cases/rate-limit";

export const PUT = route({
  summary: "Mail a link to the account's new address",
  access: "user",
  body: changeEmailSchema,
  reply: DONE,
  async handle({ request, caller, body }) {
    // Like registration it tells which addresses are taken, so the two share a limit.
    await countAttempt("registrationByAddress", clientAddressOf(request));
    await requestEmailChange(caller, body);
  },
});

export const DELETE = route({
  summary: "Call off a change of address",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => cancelEmailChange(caller),
});
