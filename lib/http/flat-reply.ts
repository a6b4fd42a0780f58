/** The back office's lists and reports stand at the top of the reply, not under `data`. */
export function flatReply(fields: object): Response {
  return Response.json({ success: true, ...fields });
}
