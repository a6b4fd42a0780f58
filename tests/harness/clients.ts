import { randomUUID } from "node:crypto";
import type { Client } from "./client";

interface Terms {
  email?: string;
  price?: number | null;
  count?: number;
}

/** A client's batch of restored photos that has not been sent. */
export async function prepareBatch(admin: Client, terms: Terms = {}) {
  const { email = `${randomUUID()}@example.com`, price = null, count = 1 } = terms;
  const { id } = await admin.data("POST", "/admin/clients", { email, price });
  const photoIds: string[] = [];
  for (let index = 0; index < count; index++)
    photoIds.push(await admin.restore({ clientBatchId: id, name: `print-${index + 1}.jpg` }));
  const path = `/admin/clients/${id}`;
  const send = (expectedEmail = email) => admin.call("POST", `${path}/send`, { expectedEmail });
  return { id: id as string, email, photoIds, path, send };
}

export async function sendBatch(admin: Client, terms?: Terms) {
  const batch = await prepareBatch(admin, terms);
  await admin.succeed("POST", `${batch.path}/send`, { expectedEmail: batch.email });
  return batch;
}

export function chequeFor(photoIds: string[], expectedAmount: number) {
  return { photoIds, expectedAmount, method: "cheque", requestId: randomUUID() };
}
