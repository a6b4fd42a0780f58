import { z } from "zod";
import { SUPPORT_STATUSES } from "@/lib/domain/shop/support";
import { pageReply, userDetailsReply } from "./admin-records";
import { moment } from "./fields";

const supportSummary = z.object({
  id: z.guid(),
  name: z.string(),
  email: z.string(),
  message: z.string(),
  status: z.enum(SUPPORT_STATUSES),
  createdAt: moment,
});

export const supportListReply = pageReply.extend({
  requests: z.array(supportSummary.extend({ isAnswered: z.boolean() })),
});
export type SupportList = z.infer<typeof supportListReply>;

export const supportDetailsReply = supportSummary.extend({
  answers: z.array(z.object({ id: z.guid(), message: z.string(), createdAt: moment })),
  /** Whoever was signed in, or else the account that has confirmed the sender's address. */
  customer: userDetailsReply
    .pick({ id: true, email: true, restorations: true, orders: true })
    .nullable(),
  wasSignedIn: z.boolean(),
});
export type SupportDetails = z.infer<typeof supportDetailsReply>;
