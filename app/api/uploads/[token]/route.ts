import { streamBody } from "@/lib/http/read-request";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { receiveUpload } from "@/lib/use-cases/files/receive-upload";

export const PUT = route({
  summary: "Receives the file's bytes when files are kept on disk",
  access: "signed",
  reply: DONE,
  handle: ({ request, params }) =>
    receiveUpload(params.token, (maxBytes, stop) => streamBody(request, maxBytes, stop)),
});
