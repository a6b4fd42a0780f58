import { toSavedDefaults } from "@/lib/domain/prints/recipient";
import { savedDefaultsReply } from "@/lib/domain/replies/users";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";

export const GET = route({
  summary: "The saved address",
  access: "user",
  reply: data(savedDefaultsReply),
  handle: ({ caller }) => toSavedDefaults(caller.savedAddress),
});
