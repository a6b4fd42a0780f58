/** In the shape of Google's `conversion` event. */
export interface Conversion {
  send_to: string;
  value: number;
  currency: string;
  transaction_id: string;
}
