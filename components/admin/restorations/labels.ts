import type { Mode, RestorationStatus } from "@/lib/domain/restorations";

export const MODE_LABELS: Record<Mode, string> = { ai: "AI", human: "Human" };

export const STATUS_CHOICES: Record<RestorationStatus, string> = {
  uploaded: "Uploaded (pending)",
  processing: "Processing",
  completed: "Completed",
  error: "Error",
};
