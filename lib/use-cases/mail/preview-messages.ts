import type { PhotoRow } from "@/db/schema";
import { countOf } from "@/lib/domain/plural";
import { photoPath } from "@/lib/domain/results/photo-path";
import type { MailContent } from "./render-mail";

export function batchReadyMail(photos: PhotoRow[]): MailContent {
  const finished = photos.filter(({ status }) => status === "completed");
  const failedCount = photos.length - finished.length;
  if (finished.length === 0) {
    return {
      subject: `We could not restore your ${photos.length === 1 ? "photo" : "photos"}`,
      paragraphs: ["We are sorry. You have not been charged, and you can try again."],
      action: { label: "See why", url: `/processing/${photos[0].id}` },
    };
  }

  const isOne = finished.length === 1;
  return {
    subject: isOne ? "Your photo is ready" : `Your ${finished.length} photos are ready`,
    paragraphs: [
      "Looking is free. You pay only for what you want to keep.",
      ...(failedCount > 0
        ? [`We could not restore ${countOf(failedCount, "other photo")}. The page says why.`]
        : []),
    ],
    action: { label: isOne ? "See my photo" : "See my photos", url: `/results/${finished[0].id}` },
  };
}

export function reminderMail(photo: PhotoRow, unsubscribeToken: string): MailContent {
  return {
    subject: "Your restored photo is still here",
    paragraphs: [
      `You looked at "${photo.originalFileName}" and have not bought it. If something is not right yet, you can touch it up for free, or hand it to an artist and pay only once you have seen their work.`,
      "You asked for this reminder. We will not send another about this photo.",
    ],
    action: { label: "See my photo", url: photoPath(photo.id) },
    footLink: {
      label: "Unsubscribe from reminders",
      url: `/unsubscribe?token=${unsubscribeToken}`,
    },
  };
}
