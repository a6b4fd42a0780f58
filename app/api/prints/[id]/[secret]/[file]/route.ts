import { file } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getPrintFile } from "@/lib/use-cases/prints/print-files";

export const GET = route({
  summary: "A print file, until its order has shipped",
  access: "signed",
  reply: file("image/jpeg"),
  handle: ({ params }) => getPrintFile(params.id, params.secret, params.file),
});
