// What customers and artists are told when staff step into a job.
import type { PhotoRow } from "@/db/schema";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import type { MailContent } from "./render-mail";

const JOB_LOSSES = {
  delivered: "An admin has delivered a result for it.",
  completed: "An admin has closed it with its last proof.",
  released: "An admin has put it back in the queue.",
  failed: "An admin has ended it.",
  deleted: "An admin has deleted it.",
  customerLeft: "Its customer's account has been closed.",
};
export type JobLoss = keyof typeof JOB_LOSSES;

export function jobLostMail(restorationId: string, loss: JobLoss): MailContent {
  return {
    subject: `Job ${jobNumber(restorationId)} is no longer yours`,
    paragraphs: [JOB_LOSSES[loss], "Please stop work on it, and delete your copies of its files."],
    action: { label: "Open the work queue", url: "/artist" },
  };
}

export function jobReturnedMail(restorationId: string): MailContent {
  return {
    subject: `Job ${jobNumber(restorationId)} is yours again`,
    paragraphs: [
      "An admin has reopened it, and its proof is due in 48 hours. If you cannot take it, please give it back in the queue.",
    ],
    action: { label: "Open the work queue", url: "/artist" },
  };
}

export function jobReopenedMail(restorationId: string): MailContent {
  return {
    subject: `Job ${jobNumber(restorationId)} needs a new proof`,
    paragraphs: ["Its last proof was withdrawn. The new one is due in 48 hours."],
    action: { label: "Open the work queue", url: "/artist" },
  };
}

export function proofWithdrawnMail(photo: PhotoRow, isNewOneDue: boolean): MailContent {
  return {
    subject: "We have withdrawn a proof",
    paragraphs: [
      `We sent you a wrong proof of "${photo.originalFileName}", and have withdrawn it. We are sorry. If you saved a copy, please delete it.`,
      isNewOneDue
        ? "We will write again when the right one is ready."
        : "Nothing else about your photo has changed.",
    ],
    action: { label: "See my photos", url: "/history" },
  };
}

export function stoppedMail(photo: PhotoRow): MailContent {
  const isBought = photo.paidOrderId !== null;
  return {
    subject: isBought ? "A note about your photo" : "We could not restore your photo",
    paragraphs: [
      `We are sorry. About "${photo.originalFileName}", the shop writes:`,
      photo.error ?? "",
      isBought ? "What you bought is still yours to download." : "You have not been charged.",
    ],
    action: { label: "See my photos", url: "/history" },
  };
}

export function deletedMail(photo: PhotoRow): MailContent {
  return {
    subject: "We have deleted one of your photos",
    paragraphs: [
      `The shop has deleted "${photo.originalFileName}" and every restored version of it. No more work will be done on it.`,
      photo.paidOrderId
        ? "You had paid for it, so please write to us if you did not expect this."
        : "You have not been charged.",
    ],
    action: { label: "Write to us", url: "/support" },
  };
}
