import { backSchema } from "@/lib/domain/schemas/photos";
import { route } from "@/lib/http/route";
import { DONE, file } from "@/lib/http/replies";
import { getBack, removeBack, saveBack } from "@/lib/use-cases/albums/backs";
import { maxUploadBytes } from "@/lib/use-cases/files/uploads";

export const GET = route({
  summary: "The picture of a photo's back, as a web copy",
  access: "user",
  reply: file("image/jpeg"),
  handle: ({ caller, params }) => getBack(caller.id, params.id),
});

export const PUT = route({
  summary: "Add or replace the picture of a photo's back, which is free",
  access: "guest",
  body: backSchema,
  fileLimit: { maxBytes: maxUploadBytes },
  reply: DONE,
  handle: ({ caller, params, body }) => saveBack(caller.id, params.id, body),
});

export const DELETE = route({
  summary: "Remove the picture of a photo's back",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => removeBack(caller.id, params.id),
});
