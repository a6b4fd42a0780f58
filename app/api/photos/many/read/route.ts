import { z } from "zod";
import { historyPhotoReply } from "@/lib/domain/replies/photos";
import { manySchema } from "@/lib/domain/schemas/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getOwnPhotos } from "@/lib/use-cases/photos/get-own-photos";

// A POST, since so many ids do not fit every proxy's limit on an address.
export const POST = route({
  summary: "Those of these restorations that are the caller's. It changes nothing",
  access: "guest",
  body: manySchema,
  reply: data(z.array(historyPhotoReply)),
  handle: ({ caller, body }) => getOwnPhotos(caller, body.ids),
});
