import { z } from "zod";
import { FUNNEL_STAGES, PREVIEW_ANSWERS } from "@/lib/domain/marketing/funnel";
import { verdictSchema } from "@/lib/domain/schemas/restoration-report";
import { SOURCES } from "@/lib/domain/marketing/tracking";
import { text } from "./fields";

const stageCounts = z.record(z.enum(FUNNEL_STAGES), z.int());
export type StageCounts = z.infer<typeof stageCounts>;

const funnelRow = z.object({ source: z.enum(SOURCES), campaign: text, counts: stageCounts });
export type FunnelRow = z.infer<typeof funnelRow>;

const outcome = z.object({ previews: z.int(), bought: z.int() });
export type PreviewOutcome = z.infer<typeof outcome>;

const verdictRow = outcome.extend({
  verdict: verdictSchema.shape.state.nullable(),
  answers: z.record(z.enum(PREVIEW_ANSWERS), outcome),
});
export type VerdictRow = z.infer<typeof verdictRow>;

export const funnelReply = z.object({
  total: stageCounts,
  bySource: z.array(funnelRow),
  byCampaign: z.array(funnelRow),
  /** Of all AI previews opened in the period, whatever the source or campaign. */
  byVerdict: z.array(verdictRow),
});
export type FunnelReport = z.infer<typeof funnelReply>;

export const previewViewReply = z.object({
  answer: z.enum(PREVIEW_ANSWERS).nullable(),
  /** False while other photos of the batch are still being restored. */
  isBatchReady: z.boolean(),
});
export type PreviewView = z.infer<typeof previewViewReply>;
