import { ZIP } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { exportAccount } from "@/lib/use-cases/account/export-account";

export const maxDuration = 300;

export const GET = route({
  summary: "All of the caller's data and photos",
  access: "user",
  reply: ZIP,
  handle: ({ caller }) => exportAccount(caller),
});
