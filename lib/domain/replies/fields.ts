// Browser code imports only the types in this folder, which keeps zod off its pages.
import { z } from "zod";

export const moment = z.iso.datetime();
export const dollars = z.number().describe("US dollars");
export const text = z.string().nullable();
export const boxInShares = z
  .object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() })
  .describe("In shares of the picture's sides");
export const pixelSize = z.object({ width: z.int(), height: z.int() });
