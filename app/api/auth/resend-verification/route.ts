import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { resendVerificationLink } from "@/lib/use-cases/account/resend-verification";

export const POST = route({
  summary: "Mail the confirmation link again",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => resendVerificationLink(caller),
});
