import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { deleteAnyPhoto } from "@/lib/use-cases/admin/restorations/manage-restoration";

export const DELETE = route({
  summary: "Delete any restoration and its files",
  access: "admin",
  reply: DONE,
  handle: ({ caller, params }) => deleteAnyPhoto(caller, params.id),
});
