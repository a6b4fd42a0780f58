import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { deleteOwnPhoto } from "@/lib/use-cases/photos/delete-photo";

export const DELETE = route({
  summary: "Delete a restoration and its files",
  access: "guest",
  reply: DONE,
  handle: ({ caller, params }) => deleteOwnPhoto(caller.id, params.id),
});
