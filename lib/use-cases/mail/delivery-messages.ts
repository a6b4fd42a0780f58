import { nameSome } from "@/lib/domain/photos/file-names";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { MailContent } from "./render-mail";

export function filesLateMail(fileNames: string[]): MailContent {
  return {
    subject: "Your download is delayed",
    paragraphs: [
      `We are sorry. A fault on our side has kept us from making the full-size files of ${nameSome(fileNames)}.`,
      "Your purchase is safe, and you need not do anything. We keep trying, and will write as soon as you can download. If you would rather have your money back, please tell us.",
    ],
    action: { label: "Write to us", url: "/support" },
  };
}

export function filesReadyMail(): MailContent {
  return {
    subject: "Your download is ready",
    paragraphs: ["Thank you for waiting. The files that were delayed are now ready to download."],
    action: { label: "See my photos", url: "/history" },
  };
}

/** For the shop's staff. */
export function filesProblemMail(orderId: string, problem: string | null): MailContent {
  return {
    subject: `Paid files of order ${orderNumber(orderId)} cannot be made`,
    paragraphs: [
      problem ?? "The job ended without a reason.",
      "The shop keeps trying, and writes to the customer if this lasts.",
    ],
    action: { label: "Open the dashboard", url: "/admin" },
  };
}
