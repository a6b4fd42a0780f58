import { ROUTES } from "@/app/api/routes";
import { describeApi } from "@/lib/http/describe-api";
import type { RouteHandler } from "@/lib/http/guarded";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";

export const GET: RouteHandler = route({
  summary: "This document",
  access: "public",
  reply: raw("application/json"),
  handle: async () =>
    Response.json(await describeApi({ ...ROUTES, "/openapi.json": async () => ({ GET }) })),
});
