import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getJobFile } from "@/lib/use-cases/artist/get-job-file";

export const GET = route({
  summary:
    "thumbnail; once claimed also original, marked, reference, option1, option2 or a proof's version; once delivered proof-thumbnail",
  access: "artist",
  reply: file(),
  handle: async ({ caller, params }) => ({
    ...(await getJobFile(caller, params.id, params.name)),
    isDownload: params.name !== "thumbnail",
  }),
});
