import { artistRoute, ok } from "@/lib/http/route";
import { getQueue } from "@/lib/use-cases/artist/get-queue";

export const GET = artistRoute(async ({ caller }) => ok(await getQueue(caller)));
