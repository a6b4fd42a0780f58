import postgres from "postgres";
import { FakeBlob } from "@/tests/fakes/blob";
import { FakeInngest } from "@/tests/fakes/inngest";
import { FakeProdigi } from "@/tests/fakes/prodigi";
import { LocalSmtp } from "@/tests/fakes/smtp";
import { FakeStripe } from "@/tests/fakes/stripe";
import { startCappedProxy } from "@/tests/harness/capped-proxy";
import { Client } from "@/tests/harness/client";
import { createTestDatabase, SERVER_URL } from "@/tests/harness/database";
import { Shop } from "@/tests/harness/shop";
import { DatabaseSwitch } from "./database-switch";

/** Two processes of the shop behind one address, sharing PostgreSQL and the vendors' fakes. */
export async function startCluster() {
  if (!SERVER_URL) throw new Error("Set TEST_DATABASE_URL to a PostgreSQL server.");
  const database = await createTestDatabase("");
  const databaseSwitch = await new DatabaseSwitch(new URL(database.url)).start();
  const [blob, inngest, lab, stripe, smtp] = await Promise.all([
    new FakeBlob().start(),
    new FakeInngest().start(),
    new FakeProdigi().start(),
    new FakeStripe().start(),
    new LocalSmtp().start(),
  ]);
  const fakes = [blob, inngest, lab, stripe, smtp];
  const shared = {
    DATABASE_URL: databaseSwitch.url,
    AUTH_SECRET: "s".repeat(32),
    DAILY_UNPAID_AI_LIMIT: "1000",
  };
  const variables = Object.assign(shared, ...fakes.map((fake) => fake.variables));

  const shops = await Promise.all([Shop.start(variables), Shop.start(variables)]);
  const proxy = await startCappedProxy(shops.map((shop) => shop.url));
  await inngest.sync(proxy.url);
  inngest.isAutomatic = true;
  const sql = postgres(database.url);

  return {
    ...{ blob, inngest, lab, stripe, databaseSwitch, shops, sql },
    url: proxy.url,
    register: async () => new Client(proxy.url, (await shops[0].register()).login),
    async stop() {
      await Promise.all([...shops.map((shop) => shop.stop()), sql.end()]);
      for (const part of [proxy, databaseSwitch, ...fakes]) part.stop();
      await database.drop();
    },
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
