import type { Metadata } from "next";
import type { ReactElement } from "react";
import { type Sections, TextPage } from "@/components/help/text-page";
import { getSettings } from "@/lib/env";

export const metadata: Metadata = { title: "Refund Policy" };

export default function RefundPolicyPage(): ReactElement {
  const { refundDays } = getSettings().shop;
  const sections: Sections = {
    Restorations: [
      `You see every restoration before you pay. If the full-quality file still disappoints you, tell us within ${refundDays} days and we will refund what you paid for that photo, after any batch discount or coupon.`,
      "A refunded photo goes back to a watermarked preview, and any prints of it that have not been made are cancelled and refunded too.",
    ],
    Prints: [
      `If a print arrives damaged or wrong, or does not arrive, tell us within ${refundDays} days of its shipping and we will print it again or refund it. We can cancel a print only until the lab starts on it.`,
    ],
    "When we cannot deliver": [
      "If a payment reaches us for something that we can no longer deliver, we refund it without being asked.",
    ],
    "How refunds are paid": [
      "Refunds go back to the way you paid, and we confirm each one by email. Banks usually show them within ten days.",
    ],
  };
  return <TextPage title="Refund Policy" sections={sections} />;
}
