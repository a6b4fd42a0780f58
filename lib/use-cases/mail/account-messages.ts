import { formatDate } from "@/lib/domain/time";
import type { MailContent } from "./render-mail";

export function verifyAddressMail(token: string): MailContent {
  return {
    subject: "Please confirm your e-mail address",
    paragraphs: [
      "Confirm your address so that we can tell you when your photos are ready. The link works for three days.",
      "If you did not create an account, you can ignore this mail.",
    ],
    action: { label: "Confirm my address", url: `/verify-email?token=${token}` },
  };
}

export function resetPasswordMail(token: string): MailContent {
  return {
    subject: "Reset your password",
    paragraphs: [
      "Use this link to choose a new password. It works once, for one hour.",
      "If you did not ask for it, you can ignore this mail. Your password stays as it is.",
    ],
    action: { label: "Choose a new password", url: `/reset-password?token=${token}` },
  };
}

export function passwordChangedMail(): MailContent {
  return {
    subject: "Your password has been changed",
    paragraphs: [
      "Your account has a new password, and your other devices have been signed out. If you did this, there is nothing more to do.",
      "If it was not you, please choose a new password now, and then write to us.",
    ],
    action: { label: "Choose a new password", url: "/forgot-password" },
  };
}

export function retentionWarningMail(fileNames: string[], removalDate: Date): MailContent {
  return {
    subject: "Your unpaid photos will be removed soon",
    paragraphs: [
      `We do not keep unpaid photos for ever. These will be removed on or after ${formatDate(removalDate)}:`,
      fileNames.join("\n"),
      "Until then you can download your originals, or buy a restoration to keep it. Photos that you have paid for stay.",
    ],
    action: { label: "See my photos", url: "/history" },
  };
}
