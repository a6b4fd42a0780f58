import { describeApi } from "@/lib/http/openapi/document";
import { publicRoute } from "@/lib/http/route";

export const GET = publicRoute(async () => Response.json(describeApi()));
