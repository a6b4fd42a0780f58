import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { deleteOwnRestoration } from "@/lib/use-cases/restorations/delete-restoration";

export const DELETE = route({
  summary: "Delete a restoration and its files",
  access: "guest",
  reply: DONE,
  handle: ({ caller, params }) => deleteOwnRestoration(caller.id, params.id),
});
