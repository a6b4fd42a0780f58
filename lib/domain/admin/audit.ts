export const AUDIT_LABELS = {
  "user.activate": "Activated an account",
  "user.deactivate": "Deactivated an account",
  "user.role": "Changed a role",
  "user.email": "Corrected a mistyped address",
  "user.rate": "Set an artist's rate",
  "user.correct-pay": "Corrected an artist's unpaid jobs",
  "user.pay": "Marked an artist as paid",
  "restoration.status": "Changed a status",
  "restoration.retry": "Retried a restoration",
  "restoration.delete": "Deleted a restoration",
  "restoration.claim": "Claimed a job",
  "restoration.release": "Gave a job back",
  "restoration.decline": "Declined a job",
  "restoration.upload": "Uploaded a result",
  "restoration.withdraw": "Withdrew a proof",
  "order.refund": "Refunded an order",
  "order.retry-print": "Retried prints",
  "order.cancel-print": "Cancelled prints",
  "order.refund-prints": "Refunded cancelled prints",
  "order.reprint": "Reprinted prints",
  "shop.resend-mail": "Retried unsent mail",
  "shop.profile": "Changed the shop's look",
  "support.answer": "Answered a support request",
  "support.status": "Closed or reopened a support request",
  "shop.price": "Changed a price",
  "shop.coupon": "Saved a coupon",
  "shop.estimates": "Changed the cost estimates",
  "shop.ad-spend": "Entered ad spend",
  "shop.export": "Exported a file",
} as const;

/** The part before the dot says what kind of thing the entry's subject is. */
export type AuditAction = keyof typeof AUDIT_LABELS;

export const AUDIT_ACTIONS = Object.keys(AUDIT_LABELS) as AuditAction[];
