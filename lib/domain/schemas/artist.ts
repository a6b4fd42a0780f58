import { z } from "zod";
import { MAX_QUESTIONS } from "@/lib/domain/photos/artist-jobs";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import { paragraphs, wholeNumber } from "./fields";

export const changeRequestSchema = z.object({
  message: paragraphs("The message", MAX_NOTE_LENGTH).min(1, "Please say what should be different"),
});

export const declineSchema = z.object({
  reason: paragraphs("The reason", MAX_NOTE_LENGTH).min(1, "Please give the customer a reason"),
});

export const questionSchema = z.object({
  question: paragraphs("The question", MAX_NOTE_LENGTH).min(1, "Please write your question"),
});

export const answerSchema = z.object({
  /** Counted from 1, so that an old page cannot answer a question that it never showed. */
  questionNumber: wholeNumber("questionNumber", 1, MAX_QUESTIONS),
  answer: paragraphs("The answer", MAX_NOTE_LENGTH).min(1, "Please write your answer"),
});
export type Answer = z.output<typeof answerSchema>;
