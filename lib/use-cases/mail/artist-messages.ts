import type { PhotoRow } from "@/db/schema";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import { photoPath } from "@/lib/domain/results/photo-path";
import type { MailContent } from "./render-mail";

type Photo = Pick<PhotoRow, "id" | "originalFileName" | "paidOrderId">;

export function newWorkMail(): MailContent {
  return {
    subject: "New work in the queue",
    paragraphs: ["A customer has asked for an artist. The proof is due in 48 hours."],
    action: { label: "Open the work queue", url: "/artist" },
  };
}

export function changesReceivedMail(photo: Photo, message: string): MailContent {
  return {
    subject: "Your changes have gone to the artist",
    paragraphs: [
      `You asked for these changes to "${photo.originalFileName}":`,
      message,
      "We will write again when the new proof is ready, within 48 hours.",
    ],
    action: { label: "See how it stands", url: `/processing/${photo.id}` },
  };
}

/** For staff. It quotes nothing, since it would outlive the customer's account. */
export function changesWantedMail(restorationId: string): MailContent {
  return {
    subject: `Changes wanted on job ${jobNumber(restorationId)}`,
    paragraphs: [
      "The customer has seen the proof and asks for changes. The new proof is due in 48 hours.",
    ],
    action: { label: "Open the work queue", url: "/artist" },
  };
}

export function questionMail(photo: Photo, question: string): MailContent {
  return {
    subject: "Your artist has a question",
    paragraphs: [
      `The artist who is restoring "${photo.originalFileName}" asks:`,
      question,
      "The work waits for your answer. Please give it on the photo's page, since a reply to this mail does not reach the artist.",
    ],
    action: { label: "Answer the question", url: `/processing/${photo.id}` },
  };
}

/** For staff. It quotes nothing, since it would outlive the customer's account. */
export function answeredMail(restorationId: string): MailContent {
  return {
    subject: `The customer has answered on job ${jobNumber(restorationId)}`,
    paragraphs: ["The answer is in the work queue. The due time has moved on by the time waited."],
    action: { label: "Open the work queue", url: "/artist" },
  };
}

function describeCost({ paidOrderId }: Photo, hasProof: boolean): string {
  if (paidOrderId) return "What you bought is still yours to download.";
  return hasProof
    ? "You can still buy the last proof. You owe nothing unless you do."
    : "You have not been charged.";
}

export function declinedMail(photo: Photo, reason: string, hasProof: boolean): MailContent {
  return {
    subject: hasProof
      ? "Our artist cannot make those changes"
      : "Our artist cannot restore this photo",
    paragraphs: [
      `We are sorry. About "${photo.originalFileName}", the artist writes:`,
      reason,
      describeCost(photo, hasProof),
    ],
    action: hasProof
      ? { label: "See the proof", url: photoPath(photo.id) }
      : { label: "See my photos", url: "/history" },
  };
}

export function proofReadyMail(photo: Photo): MailContent {
  return {
    subject: "Your artist's proof is ready",
    paragraphs: [
      `Our artist has finished restoring "${photo.originalFileName}".`,
      photo.paidOrderId
        ? "You have paid for this photo already, so the new version is yours too."
        : "Have a close look at the proof. You pay only if you want to keep it.",
    ],
    action: { label: "See the proof", url: photoPath(photo.id) },
  };
}
