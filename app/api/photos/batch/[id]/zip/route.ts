import { archiveReply } from "@/lib/http/file-replies";
import { userRoute } from "@/lib/http/route";
import { getBatchArchive } from "@/lib/use-cases/downloads/get-archives";

export const maxDuration = 300;

export const GET = userRoute(async ({ caller, params }) =>
  archiveReply(await getBatchArchive(caller, params.id)),
);
