import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getProofPicture } from "@/lib/use-cases/artist/proofs";

export const GET = route({
  summary: "One version, watermarked until the photo is paid for",
  access: "user",
  reply: file("image/jpeg"),
  handle: ({ caller, params }) => getProofPicture(caller, params.id, params.version),
});
