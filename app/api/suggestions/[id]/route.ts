import { route } from "@/lib/http/route";
import { DONE } from "@/lib/http/replies";
import { acceptSuggestion, dismissSuggestion } from "@/lib/use-cases/albums/suggestions";

export const POST = route({
  summary: "Accept a relative's suggestion into the photo's caption",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => acceptSuggestion(caller.id, params.id),
});

export const DELETE = route({
  summary: "Dismiss a relative's suggestion",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => dismissSuggestion(caller.id, params.id),
});
