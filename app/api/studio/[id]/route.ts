import { studioReply } from "@/lib/domain/replies/studio";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getStudio } from "@/lib/use-cases/studio/get-studio";

export const GET = route({
  summary: "A photo's edits, close-ups, hosted calls, artist's job and share link",
  access: "guest",
  reply: data(studioReply),
  handle: ({ caller, params }) => getStudio(caller, params.id),
});
