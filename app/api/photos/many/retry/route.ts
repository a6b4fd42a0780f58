import { manyOutcomeReply } from "@/lib/domain/replies/many";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { actOnMany } from "@/lib/use-cases/act-on-many";
import { retryRestoration } from "@/lib/use-cases/intake/retry-restoration";

export const maxDuration = 300;

export const POST = route({
  summary: "Restart many failed AI restorations",
  access: "guest",
  body: manySchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => actOnMany(body.ids, (id) => retryRestoration(caller, id)),
});
