import type { Mode, PhotoStatus } from "@/lib/domain/photos/photos";

export const MODE_LABELS: Record<Mode, string> = { ai: "AI", human: "Human" };

export const STATUS_CHOICES: Record<PhotoStatus, string> = {
  uploaded: "Uploaded (pending)",
  processing: "Processing",
  completed: "Completed",
  error: "Error",
};
