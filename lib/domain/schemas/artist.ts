import { z } from "zod";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import { paragraphs } from "./fields";

export const changeRequestSchema = z.object({
  message: paragraphs("The message", MAX_NOTE_LENGTH).min(1, "Please say what should be different"),
});

export const declineSchema = z.object({
  reason: paragraphs("The reason", MAX_NOTE_LENGTH).min(1, "Please give the customer a reason"),
});
