import { fileReply } from "@/lib/http/file-replies";
import { userRoute } from "@/lib/http/route";
import { getProofPicture } from "@/lib/use-cases/artist/proofs";

export const GET = userRoute(async ({ request, caller, params }) =>
  fileReply(request, await getProofPicture(caller, params.id, params.version)),
);
