import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { maxUploadBytes } from "@/lib/use-cases/files/uploads";
import { replaceLogo, setLogo } from "@/lib/use-cases/shop/shop-pictures";

export const PUT = route({
  summary: "Set the logo",
  access: "admin",
  body: fileSourceSchema,
  fileLimit: { maxBytes: maxUploadBytes },
  reply: DONE,
  handle: ({ caller, body }) => setLogo(caller, body),
});

export const DELETE = route({
  summary: "Go back to the built-in symbol",
  access: "admin",
  reply: DONE,
  handle: ({ caller }) => replaceLogo(caller, null),
});
