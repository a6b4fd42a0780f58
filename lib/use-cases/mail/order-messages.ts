import type { OrderLineRow, OrderRow } from "@/db/schema";
import { type Cents, formatCents } from "@/lib/domain/money/money";
import { OFFLINE_PAYMENT_LABELS, orderNumber } from "@/lib/domain/orders/orders";
import { describeArrival, estimateArrival } from "@/lib/domain/prints/delivery";
import type { Shipment } from "@/lib/domain/replies/orders";
import { photoPath } from "@/lib/domain/results/photo-path";
import type { MailContent } from "./render-mail";

function describeLine(line: OrderLineRow): string {
  const copies = line.quantity > 1 ? `${line.quantity} × ` : "";
  const photo = line.fileName ? ` (${line.fileName})` : "";
  const recipient = line.recipient ? ` for ${line.recipient.recipientName}` : "";
  return `${copies}${line.description}${photo}${recipient}: ${formatCents(line.quantity * line.unitCents)}`;
}

function describeArrivals(lines: OrderLineRow[]): string[] {
  const sentences = lines.flatMap(({ print, recipient, delivery }) => {
    if (!print || !recipient) return [];
    const arrival = estimateArrival(new Date(), recipient.countryCode, delivery);
    return `Estimated arrival for ${recipient.recipientName}: ${describeArrival(arrival)}.`;
  });
  return [...new Set(sentences)];
}

export function receiptMail(order: OrderRow, lines: OrderLineRow[]): MailContent {
  const discount = lines.reduce((total, line) => total + line.discountCents, 0);
  const credit = lines.reduce((total, line) => total + line.creditCents, 0);
  const waived = lines.reduce((total, line) => total + line.waivedCents, 0);
  const tax = order.chargedCents - order.totalCents;
  const totals = [
    discount > 0 && `Batch discount (${order.discountPercent}%): -${formatCents(discount)}`,
    credit > 0 && `Credit for your earlier payment: -${formatCents(credit)}`,
    order.couponCents > 0 && `Coupon ${order.couponCode}: -${formatCents(order.couponCents)}`,
    waived > 0 && `Too little to charge: -${formatCents(waived)}`,
    tax > 0 && `Tax: ${formatCents(tax)}`,
    `Total paid: ${formatCents(order.chargedCents)}`,
    order.offlineMethod && `${OFFLINE_PAYMENT_LABELS[order.offlineMethod]}.`,
    order.isTest && "This was a test payment. No money was taken.",
  ];
  return {
    subject: `Your receipt for order ${orderNumber(order.id)}`,
    paragraphs: [
      "Thank you for trusting us with your photos.",
      lines.map(describeLine).join("\n"),
      totals.filter(Boolean).join("\n"),
      ...describeArrivals(lines),
    ],
    action: { label: "See my order", url: `/orders/${order.id}` },
  };
}

export function paymentFailedMail(orderId: string): MailContent {
  return {
    subject: `The payment for order ${orderNumber(orderId)} did not go through`,
    paragraphs: [
      "Your bank did not complete the payment, so nothing was taken. Your photos are safe, and you can order again.",
    ],
    action: { label: "See my photos", url: "/history" },
  };
}

export function refundMail(order: OrderRow, amount: Cents, reason: string): MailContent {
  const { id: orderId, offlineMethod } = order;
  return {
    subject: `Your refund for order ${orderNumber(orderId)}`,
    paragraphs: [
      offlineMethod
        ? `We are refunding ${formatCents(amount)}. You paid us directly, so we pay it back directly too, and not to a card.`
        : `We have refunded ${formatCents(amount)} to the way you paid. Banks usually show it within ten days.`,
      `Reason: ${reason}`,
    ],
    action: { label: "See my order", url: `/orders/${orderId}` },
  };
}

export function creditLostMail(line: OrderLineRow): MailContent {
  return {
    subject: `Your artist's restoration in order ${orderNumber(line.orderId)} is locked again`,
    paragraphs: [
      `${formatCents(line.creditCents)} of its price was covered by an earlier payment, which has now gone back to you.`,
      `The ${formatCents(line.totalCents)} that you paid for it still counts, so you need only pay the difference to unlock it. If you would rather have that refunded too, please write to us.`,
    ],
    action: {
      label: "See my photo",
      url: line.restorationId ? photoPath(line.restorationId) : "/history",
    },
  };
}

/** For the shop's staff. */
export function creditLostShopMail(line: OrderLineRow): MailContent {
  return {
    subject: `Order ${orderNumber(line.orderId)} has lost its credit`,
    paragraphs: [
      `The payment behind its credit of ${formatCents(line.creditCents)} was refunded in Stripe or charged back, so the artist's restoration is locked again.`,
      `The customer can unlock it by paying the difference. You can also refund the ${formatCents(line.totalCents)} that they paid for it.`,
    ],
    action: { label: "Open the order", url: `/admin/orders/${line.orderId}` },
  };
}

export function printShippedMail(
  orderId: string,
  recipientName: string,
  shipment?: Shipment,
): MailContent {
  const details = [
    shipment?.carrier && `Carrier: ${shipment.carrier}`,
    shipment?.trackingNumber
      ? `Tracking number: ${shipment.trackingNumber}`
      : "This parcel has no tracking number.",
  ];
  return {
    subject: "Your prints are on their way",
    paragraphs: [
      `Prints from order ${orderNumber(orderId)} have been sent to ${recipientName}.`,
      details.filter(Boolean).join("\n"),
    ],
    action: shipment?.trackingUrl
      ? { label: "Track the parcel", url: shipment.trackingUrl }
      : { label: "See my order", url: `/orders/${orderId}` },
  };
}

/** For a parcel's recipient, who need not be a customer. */
export function giftMail(senderName: string, message: string): MailContent {
  return {
    subject: `A gift from ${senderName} is on its way`,
    paragraphs: [`${senderName} has sent you a photo by post, and writes:`, message],
  };
}

export function changeTooLateMail(orderId: string): MailContent {
  return {
    subject: `We could not change your prints in order ${orderNumber(orderId)}`,
    paragraphs: [
      "The lab had already started on them, so they go out as you first ordered them. If the address is wrong, please write to us at once.",
    ],
    action: { label: "Contact support", url: "/support" },
  };
}

/** For the shop's staff. */
export function printProblemMail(orderId: string, problem: string): MailContent {
  return {
    subject: `Prints of order ${orderNumber(orderId)} need attention`,
    paragraphs: [problem],
    action: { label: "Open the order", url: `/admin/orders/${orderId}` },
  };
}
