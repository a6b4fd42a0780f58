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

export function signInLinkPath(token: string, next: string): string {
  return `/sign-in-link?${new URLSearchParams({ token, next })}`;
}

export function signInLinkMail(token: string, next: string): MailContent {
  return {
    subject: "Your sign-in link",
    paragraphs: [
      "Use this link to sign in. You need no password. It works once, for one hour, so please do not pass it on.",
      "If you did not ask for it, you can ignore this mail.",
    ],
    action: { label: "Sign in", url: signInLinkPath(token, next) },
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

export function confirmNewAddressMail(token: string): MailContent {
  return {
    subject: "Please confirm your new e-mail address",
    paragraphs: [
      "Use this link to move your account to this address. It works once, for one day. If you are asked to sign in first, use your old address.",
      "If you did not ask for it, you can ignore this mail.",
    ],
    action: { label: "Confirm my new address", url: `/change-email?token=${token}` },
  };
}

export function addressChangeAskedMail(newEmail: string): MailContent {
  return {
    subject: "Your e-mail address is about to change",
    paragraphs: [
      `We were asked to move your account to ${newEmail}, and have sent a link there. If you did this, please open that link.`,
      "If it was not you, please choose a new password now. That stops the change.",
    ],
    action: { label: "Choose a new password", url: "/forgot-password" },
  };
}

/** To the old address. */
export function addressChangedMail(newEmail: string | null): MailContent {
  return {
    subject: "Your e-mail address has been changed",
    paragraphs: [
      `The account that used this address has moved to ${newEmail ?? "another one"}. The links that we sent here to confirm it, to sign in or to reset its password no longer work.`,
      "If the account is yours and you did not do this, please write to us at once.",
    ],
    action: { label: "Write to us", url: "/support" },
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
