import { z } from "zod";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { resendUnsentMail } from "@/lib/use-cases/admin/resend-mail";

export const POST = route({
  summary: "Try all unsent mail again now",
  access: "admin",
  reply: data(z.object({ count: z.int() })),
  handle: ({ caller }) => resendUnsentMail(caller),
});
