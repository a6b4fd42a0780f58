import { inspectionReply } from "@/lib/domain/replies/photos";
import { inspectionRequestSchema } from "@/lib/domain/schemas/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { inspectUpload } from "@/lib/use-cases/intake/inspect-upload";

export const maxDuration = 120;

export const POST = route({
  summary: "A JPEG of an upload to edit on, and suggested `cuts` for POST /photos",
  access: "guest",
  body: inspectionRequestSchema,
  reply: data(inspectionReply),
  handle: ({ caller, body }) => inspectUpload(caller.id, body),
});
