import { fileReply } from "@/lib/http/file-replies";
import { artistRoute } from "@/lib/http/route";
import { getJobFile } from "@/lib/use-cases/artist/get-job-file";

export const GET = artistRoute(async ({ request, caller, params: { id, name } }) =>
  fileReply(request, await getJobFile(caller, id, name), name !== "thumbnail"),
);
