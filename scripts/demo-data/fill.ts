import { inArray, like } from "drizzle-orm";
import { getDb } from "@/db/client";
import { mails, users } from "@/db/schema";
import type { Order } from "@/lib/domain/replies/orders";
import { ago, DAY } from "@/lib/domain/time";
import { requestChanges } from "@/lib/use-cases/artist/request-changes";
import { changeJob } from "@/lib/use-cases/photos/artist-jobs";
import type { Caller } from "@/lib/use-cases/users/logins";
import { hashPassword } from "@/lib/use-cases/users/passwords";
import { addArtist, addCustomer } from "./people";
import { addAiResult, addArtistResult, addPhoto, changePhoto } from "./photos";
import { buy, buyPrints, dispute, refundFirstLine, refusePrints } from "./sales";

export const CUSTOMER_COUNT = 32;

type Story = (customer: Caller, artist: Caller) => Promise<unknown>;

const buysOne: Story = async (customer) => buy(customer, [await addAiResult(customer)]);
const onlySignsUp: Story = async () => {};

function ordersPrints(afterwards?: (order: Order) => Promise<void>): Story {
  return async (customer) => {
    const id = await addAiResult(customer);
    await buy(customer, [id]);
    const order = await buyPrints(customer, id);
    await afterwards?.(order);
  };
}

/** What the newest customers did: between them, every state that a screen can show. */
const STORIES: Story[] = [
  (customer) => addPhoto(customer, "human"),
  ordersPrints(),
  async (customer, artist) =>
    requestChanges(
      customer.id,
      await addArtistResult(customer, artist),
      "Demo request: a little lighter.",
    ),
  async (customer) =>
    changeJob(await getDb(), (await addPhoto(customer, "human")).id, { dueAt: ago(DAY) }),
  async (customer) =>
    changePhoto((await addPhoto(customer, "ai")).id, { status: "error", error: "Demo failure." }),
  ordersPrints(refusePrints),
  async (customer, artist) =>
    refundFirstLine(
      await buy(customer, [await addAiResult(customer), await addArtistResult(customer, artist)]),
    ),
  async (customer) => dispute(await buy(customer, [await addAiResult(customer)])),
  (customer, artist) => addArtistResult(customer, artist),
  (customer) => addAiResult(customer),
];

export async function fillWithDemoData(password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  const artist = await addArtist(passwordHash);
  for (let number = CUSTOMER_COUNT; number > 0; number--) {
    const story = STORIES[number - 1] ?? (number % 3 === 0 ? buysOne : onlySignsUp);
    await story(await addCustomer(number, passwordHash), artist);
  }

  const db = await getDb();
  // Left unsent, they would all be printed to the console at the next start.
  const demoAccounts = db
    .select({ id: users.id })
    .from(users)
    .where(like(users.email, "demo-%@example.com"));
  await db.update(mails).set({ sentAt: new Date() }).where(inArray(mails.userId, demoAccounts));
}
