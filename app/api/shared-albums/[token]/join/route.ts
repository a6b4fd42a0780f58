import { route } from "@/lib/http/route";
import { DONE } from "@/lib/http/replies";
import { joinAlbum } from "@/lib/use-cases/albums/shared-album";

export const POST = route({
  summary: "Let the caller put this album's photos in her cart as prints, while the link works",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => joinAlbum(caller.id, params.token),
});
