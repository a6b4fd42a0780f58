import { z } from "zod";
import { inspectionRequestSchema } from "@/lib/domain/schemas/photos";
import { dataReply, type RouteCatalogue } from "./route-description";

const cutReply = z.array(z.object({ x: z.number(), y: z.number() })).length(4);

export const PREPARE_ROUTES: RouteCatalogue = {
  "POST /uploads/inspect": {
    summary: "A JPEG of an upload to edit on, and suggested `cuts` for POST /photos",
    access: "user",
    body: inspectionRequestSchema,
    reply: dataReply(
      z.object({
        width: z.int(),
        height: z.int(),
        picture: z.string(),
        print: cutReply.nullable(),
        photos: z.array(cutReply),
      }),
    ),
  },
};
