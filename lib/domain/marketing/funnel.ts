export const FUNNEL_STAGES = ["visited", "uploaded", "previewed", "checkedOut", "paid"] as const;
export type FunnelStage = (typeof FUNNEL_STAGES)[number];

export const FUNNEL_STAGE_LABELS: Record<FunnelStage, string> = {
  visited: "Visits",
  uploaded: "Uploaded",
  previewed: "Saw a preview",
  checkedOut: "Opened checkout",
  paid: "Paid",
};

export const PREVIEW_ANSWERS = ["nothing", "damage", "face", "colour", "blurry", "price"] as const;
export type PreviewAnswer = (typeof PREVIEW_ANSWERS)[number];

export const PREVIEW_ANSWER_LABELS: Record<PreviewAnswer, string> = {
  nothing: "Nothing, it looks good",
  damage: "Damage is left",
  face: "A face looks wrong",
  colour: "The colors",
  blurry: "It is blurry",
  price: "The price",
};

export const REMINDER_CHOICE = "Email me one reminder if I leave a preview unbought";

/** As PostgreSQL writes a date. */
export function utcDayOf(time: Date): string {
  return time.toISOString().slice(0, 10);
}
