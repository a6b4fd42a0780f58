import { createHash } from "node:crypto";
import type { Client } from "./client";

export const OWNER_EMAIL = "anna@example.com";
export const SECRET = { AUTH_SECRET: "the same secret before and after the upgrade" };

/** Each path's JSON without the shop's own address, or the hash of its file. */
export async function answersOf(client: Client, paths: string[]) {
  const answers: Record<string, unknown> = {};
  for (const path of paths) {
    const reply = await client.fetch("GET", path);
    if (!reply.ok) throw new Error(`GET ${path}: ${await reply.text()}`);
    answers[path] = reply.headers.get("content-type")!.includes("json")
      ? JSON.parse((await reply.text()).replaceAll(client.shopUrl, ""))
      : createHash("sha256")
          .update(Buffer.from(await reply.arrayBuffer()))
          .digest("hex");
  }
  return answers;
}
