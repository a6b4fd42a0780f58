import { z } from "zod";
import type { Archive, ServedFile } from "@/lib/use-cases/files/served-file";
import { archiveReply, fileReply } from "./file-replies";

/** What a route answers with: how it is documented, and how a handler's `Answer` is sent. */
export interface Reply<Answer, Json = never> {
  status: number;
  mediaType: string | null;
  schema?: z.ZodType<Json>;
  send(answer: Answer, request: Request): Response | Promise<Response>;
}

const succeeded = z.object({ success: z.literal(true) });

/** JSON whose fields stand at the top, beside `success`. */
export function flat<Fields extends object>(
  fields: z.ZodType<Fields> & Pick<z.ZodObject, "shape">,
  status = 200,
): Reply<Fields, Fields> {
  return {
    status,
    mediaType: "application/json",
    schema: succeeded.extend(fields.shape) as z.ZodType as z.ZodType<Fields>,
    send: (answer) => Response.json({ success: true, ...answer }, { status }),
  };
}

/** JSON of the usual shape, `{ success, data }`. */
export function data<Data>(schema: z.ZodType<Data>, status = 200): Reply<Data, { data: Data }> {
  const reply = flat<{ data: Data }>(z.object({ data: schema }), status);
  return { ...reply, send: (answer, request) => reply.send({ data: answer }, request) };
}

export const DONE: Reply<unknown, { data?: undefined }> = {
  ...flat(z.object({})),
  send: () => Response.json({ success: true }),
};

export function file(mediaType = "image/*"): Reply<ServedFile & { isDownload?: boolean }> {
  return { status: 200, mediaType, send: (answer, request) => fileReply(request, answer) };
}

export const ZIP: Reply<Archive> = {
  status: 200,
  mediaType: "application/zip",
  send: archiveReply,
};

/** The handler makes the response itself. */
export function raw(mediaType: string | null, status = 200): Reply<Response> {
  return { status, mediaType, send: (response) => response };
}
