import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { artistJobs, mails, orders, photos, users } from "@/db/schema";
import type { PhotoStatus } from "@/lib/domain/photos/photos";
import { ago, DAY, MINUTE } from "@/lib/domain/time";
import { ADMIN_EMAIL } from "../../harness/shop";

const today = new Date();
const firstOfMonth = (monthsLater: number) =>
  Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + monthsLater, 1);

export const MOMENTS = {
  firstOfThisMonth: new Date(firstOfMonth(0)),
  lastOfLastMonth: new Date(firstOfMonth(0) - 1),
  firstOfLastMonth: new Date(firstOfMonth(-1)),
  lastOfMonthBefore: new Date(firstOfMonth(-1) - 1),
};

export function rowsOf(db: Database) {
  return {
    async user(createdAt: Date, fields: Partial<typeof users.$inferInsert> = {}) {
      const person = {
        email: `${randomUUID()}@example.com`,
        firstName: "Seeded",
        lastName: "Customer",
      };
      const [{ id }] = await db
        .insert(users)
        .values({ ...person, createdAt, ...fields })
        .returning();
      return id;
    },
    async photo(
      userId: string,
      createdAt: Date,
      status: PhotoStatus,
      { dueAt, ...fields }: Partial<typeof photos.$inferInsert> & { dueAt?: Date } = {},
    ) {
      // Human work, so that the restarted shop does not run the engine on it.
      const file = {
        originalFileName: "photo.jpg",
        originalFormat: "jpeg",
        width: 4,
        height: 3,
        mode: "human",
      } as const;
      const [{ id, mode }] = await db
        .insert(photos)
        .values({ ...file, userId, createdAt, status, ...fields })
        .returning();
      if (mode === "human") await db.insert(artistJobs).values({ restorationId: id, dueAt });
    },
    async sale(
      userId: string | null,
      paidAt: Date | null,
      cents: number,
      fields: Partial<typeof orders.$inferInsert> = {},
    ) {
      const fixed = { cartFingerprint: "", discountPercent: 0, isTest: true, expiresAt: today };
      const status = paidAt ? "paid" : "expired";
      await db.insert(orders).values({
        ...fixed,
        userId,
        paidAt,
        status,
        totalCents: cents,
        chargedCents: paidAt ? cents : 0,
        ...fields,
      });
    },
  };
}

/** Rows on both sides of both month boundaries. */
export async function seedBooks(db: Database) {
  const { user, photo, sale } = rowsOf(db);
  const { firstOfThisMonth, lastOfLastMonth, firstOfLastMonth, lastOfMonthBefore } = MOMENTS;
  await db.update(users).set({ createdAt: lastOfMonthBefore }).where(eq(users.email, ADMIN_EMAIL));
  const early = await user(lastOfMonthBefore, {
    email: "o'brien_100%@example.com",
    lastName: 'O\'Brien "Senior"',
  });
  await user(firstOfLastMonth, { isActive: false, email: "obrienx100y@example.com" });
  await user(lastOfLastMonth, {
    provider: "google",
    firstName: "=HYPERLINK(1)",
    lastName: "Zoë;+1",
  });
  await user(firstOfThisMonth);

  await photo(early, lastOfMonthBefore, "completed", {
    originalFileName: "100%.jpg",
    mode: "ai",
    paidOrderId: randomUUID(),
  });
  await photo(early, lastOfMonthBefore, "error", {
    updatedAt: ago(31 * DAY),
    originalFileName: "1000.jpg",
  });
  await photo(early, firstOfLastMonth, "error", { originalFileName: "a_b.jpg" });
  await photo(early, lastOfLastMonth, "error", { originalFileName: "aXb.jpg" });
  await photo(early, lastOfLastMonth, "completed", { originalFileName: "back\\slash.jpg" });
  await photo(early, lastOfLastMonth, "uploaded", {
    dueAt: ago(MINUTE),
    originalFileName: "late.jpg",
  });
  await photo(early, firstOfThisMonth, "completed", { originalFileName: 'Nan\'s "best".jpg' });
  await photo(early, firstOfThisMonth, "error");
  await photo(early, firstOfThisMonth, "uploaded", { dueAt: ago(-DAY) });
  await photo(early, firstOfThisMonth, "processing");

  await sale(null, lastOfMonthBefore, 10_000);
  await sale(early, firstOfLastMonth, 3598, { status: "partially_refunded", refundedCents: 1799 });
  await sale(early, lastOfLastMonth, 1999);
  await sale(early, lastOfLastMonth, 3499, { status: "dispute_lost", dispute: "lost" });
  await sale(early, firstOfThisMonth, 5097);
  await sale(early, firstOfThisMonth, 1999, { status: "refunded", refundedCents: 1999 });
  await sale(early, firstOfThisMonth, 600, { status: "disputed", dispute: "open" });
  await sale(early, null, 7496);

  const refused = { attempts: 100, lastError: "Mailbox full" };
  await db
    .insert(mails)
    .values({ to: "a@example.com", subject: "Hello", text: "", html: "", ...refused });
}
