import { CURRENCY } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { JsonFolder } from "../json-folder";
import type {
  CheckoutRequest,
  CheckoutSession,
  PaymentHistory,
  PaymentRefund,
  Payments,
  RefundRequest,
} from "./payments";

interface TestSession extends CheckoutSession {
  expiresAt: number;
  refunds: PaymentRefund[];
}

/** Local mode's stand-in for Stripe. A payment has the id of its session. */
export class TestCheckout implements Payments {
  readonly isTest = true;
  private readonly sessions: JsonFolder<TestSession>;

  constructor(folder: string) {
    this.sessions = new JsonFolder(folder);
  }

  async createSession({ orderId, lines, expiresAt }: CheckoutRequest): Promise<CheckoutSession> {
    const id = `test_${orderId}`;
    const total = sum(lines.map((line) => line.quantity * line.unitCents));
    return (
      this.read(id) ??
      this.sessions.write(id, {
        id,
        state: "open",
        clientSecret: `${id}_secret`,
        currency: CURRENCY,
        subtotalCents: total,
        chargedCents: total,
        paymentId: null,
        expiresAt: expiresAt.getTime(),
        refunds: [],
      })
    );
  }

  async getSession(sessionId: string): Promise<CheckoutSession | null> {
    return this.read(sessionId);
  }

  async expireSession(sessionId: string): Promise<void> {
    this.changeIfOpen(sessionId, { state: "expired" });
  }

  /** What a customer's card would do. */
  pay(sessionId: string): void {
    this.changeIfOpen(sessionId, { state: "paid", paymentId: sessionId });
  }

  async getHistory(paymentId: string): Promise<PaymentHistory> {
    return { refunds: this.read(paymentId)?.refunds ?? [], dispute: null };
  }

  async refund({ refundId, paymentId, amountCents }: RefundRequest): Promise<void> {
    const session = this.read(paymentId);
    if (!session) throw new Error(`Unknown test payment ${paymentId}`);
    if (session.refunds.some((refund) => refund.refundId === refundId)) return;
    session.refunds.push({ id: `test_${refundId}`, refundId, amountCents, status: "succeeded" });
    this.sessions.write(paymentId, session);
  }

  private read(sessionId: string): TestSession | null {
    const session = this.sessions.read(sessionId);
    const hasRunOut = session?.state === "open" && session.expiresAt < Date.now();
    return hasRunOut ? { ...session, state: "expired" } : session;
  }

  private changeIfOpen(sessionId: string, change: Partial<TestSession>): void {
    const session = this.read(sessionId);
    if (session?.state === "open") this.sessions.write(sessionId, { ...session, ...change });
  }
}
