import { z } from "zod";

/** In the shape of Google's `conversion` event. */
export interface Conversion {
  send_to: string;
  value: number;
  currency: string;
  transaction_id: string;
}

export const adsConsentSchema = z.object({
  isGranted: z.boolean("isGranted must be true or false"),
});
