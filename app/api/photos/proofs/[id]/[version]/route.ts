import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getProofPicture } from "@/lib/use-cases/artist/proofs";

// It may wait for the full-size picture.
export const maxDuration = 300;

export const GET = route({
  summary: "One version, watermarked until the photo is paid for",
  access: "user",
  reply: file("image/jpeg"),
  handle: ({ caller, params }) => getProofPicture(caller, params.id, params.version),
});
