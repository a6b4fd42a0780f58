import { fileReply } from "@/lib/http/file-replies";
import { publicRoute } from "@/lib/http/route";
import { getPrintFile } from "@/lib/use-cases/prints/print-files";

export const GET = publicRoute(async ({ request, params }) =>
  fileReply(request, await getPrintFile(params.id, params.secret, params.file)),
);
