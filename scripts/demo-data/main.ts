// `npm run demo-data`: fills a local shop with fake customers, photos and orders.
import nextEnv from "@next/env";
import { eq } from "drizzle-orm";
import { randomBytes } from "node:crypto";
import { closeDb, getDb } from "@/db/client";
import { orders, users } from "@/db/schema";
import { messageOf } from "@/lib/domain/errors";
import { isLoopbackHost } from "@/lib/domain/shop/hosts";
import { getSettings } from "@/lib/env";
import { CUSTOMER_COUNT, fillWithDemoData } from "./fill";
import { DEMO_ARTIST_EMAIL } from "./people";

function refuseIfLive(): void {
  const { isLocal, databaseUrl, stripe, prodigi, smtp, blob, inngest } = getSettings();
  if (!isLocal) throw new Error("This is a live shop. Demo data goes only into a local one.");

  // A local start can still be pointed at a live shop's services.
  const hasRemoteDatabase = databaseUrl !== null && !isLoopbackHost(new URL(databaseUrl).host);
  if (hasRemoteDatabase || stripe || prodigi || smtp || blob || inngest)
    throw new Error("This shop uses outside services. Demo data needs the built-in stand-ins.");
}

async function refuseIfUnfit(): Promise<void> {
  const db = await getDb();
  if (await db.$count(orders, eq(orders.isTest, false)))
    throw new Error("This database holds real payments. Demo data goes only into a local shop.");
  if (await db.$count(users, eq(users.email, DEMO_ARTIST_EMAIL)))
    throw new Error("This shop has its demo data already. For a fresh one, set another DATA_DIR.");
}

async function addDemoData(): Promise<void> {
  refuseIfLive();
  const password = `Demo-1${randomBytes(6).toString("hex")}`;
  await getDb();
  try {
    await refuseIfUnfit();
    await fillWithDemoData(password);
  } finally {
    await closeDb();
  }
  console.log(
    `Added an artist and ${CUSTOMER_COUNT} customers. Run npm start and sign in as your admin.`,
  );
  console.log(`${DEMO_ARTIST_EMAIL} and demo-customer-1@example.com have the password ${password}`);
}

nextEnv.loadEnvConfig(process.cwd());
try {
  await addDemoData();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
