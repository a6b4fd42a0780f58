import { z } from "zod";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { checkHealth } from "@/lib/use-cases/shop/check-health";

export const GET = route({
  summary: "200 when the shop is ready",
  access: "public",
  reply: data(z.object({ status: z.string() })),
  handle: () => checkHealth().then(() => ({ status: "ok" })),
});
