import { z } from "zod";

/** One operation, as `/api/openapi.json` describes it. */
export interface RouteDescription {
  summary: string;
  /** Who may call it. `signed` means that the address or a header is the permission. */
  access: "public" | "signed" | "user" | "artist" | "admin";
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body may also be a multipart form with a `file`. */
  takesFile?: boolean;
  /** 200 unless given. */
  status?: number;
  /** The JSON reply's schema, the media type of any other reply, or null for none. */
  reply: z.ZodType | string | null;
}

/** By method and path, as in `GET /orders/{id}`. */
export type RouteCatalogue = Record<string, RouteDescription>;

export const doneReply = z.object({ success: z.literal(true) });

export function dataReply(data: z.ZodType): z.ZodType {
  return doneReply.extend({ data });
}
