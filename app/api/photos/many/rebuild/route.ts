import { manyOutcomeReply, rebuildTermsReply } from "@/lib/domain/replies/many";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getRebuildTerms, rebuildMany } from "@/lib/use-cases/studio/rebuild-many";

export const maxDuration = 300;

export const GET = route({
  summary: "Where photos go to be rebuilt, and how many more the caller can send today",
  access: "guest",
  reply: data(rebuildTermsReply),
  handle: ({ caller }) => getRebuildTerms(caller),
});

export const POST = route({
  summary: "Send many photos to the hosted model, except those that it has had",
  access: "guest",
  body: manySchema,
  reply: data(manyOutcomeReply),
  handle: ({ caller, body }) => rebuildMany(caller, body.ids),
});
