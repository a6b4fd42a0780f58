import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import type { Database } from "@/db/database";
import { openPostgres } from "@/db/open-postgres";
import { users } from "@/db/schema";
import { startPooler } from "../fakes/pooler";
import { createTestDatabase, SERVER_URL } from "../harness/database";

const times = <Result>(count: number, work: () => Result) =>
  Promise.all(Array.from({ length: count }, work));
const countUsers = async (db: Database) => db.$count(users);

test.skipIf(!SERVER_URL)(
  "migrations and a crowd of queries pass a pooler that cannot pipeline",
  async () => {
    const database = await createTestDatabase("");
    onTestFinished(database.drop);
    const pooler = await startPooler(database.url);
    onTestFinished(pooler.stop);

    const { db, close } = await openPostgres(pooler.url);
    const counts = await Promise.all([
      times(200, () => countUsers(db)),
      times(20, () => db.transaction(async (tx) => [await countUsers(tx), await countUsers(tx)])),
    ]).finally(close);
    expect(counts.flat(2)).toEqual(Array(240).fill(0));

    const pipelining = postgres(pooler.url, { max: 1, prepare: false });
    await expect(times(50, () => pipelining`select pg_sleep(0.01)`)).rejects.toThrow(
      /CONNECTION|ECONN/,
    );
    await pipelining.end({ timeout: 0 });
  },
);
