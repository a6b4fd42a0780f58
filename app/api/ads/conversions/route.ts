import { z } from "zod";
import { conversionReply } from "@/lib/domain/replies/users";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { claimConversions } from "@/lib/use-cases/marketing/ads";

export const POST = route({
  summary: "The caller's new sales for Google's tag; each is given once",
  access: "user",
  reply: data(z.array(conversionReply)),
  handle: ({ caller }) => claimConversions(caller),
});
