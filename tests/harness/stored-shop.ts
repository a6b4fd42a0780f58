import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import type { Client } from "./client";
import { replaceContents } from "./database";
import { Shop } from "./shop";

export const OWNER_EMAIL = "anna@example.com";
export const SECRET = { AUTH_SECRET: "the same secret before and after the upgrade" };

export type Format = "format-1" | "format-2";

export const archiveOf = (format: Format) => `tests/fixtures/stored-shops/${format}.zip`;

export const readArchive = (format: Format) => unzipSync(readFileSync(archiveOf(format)));

/** An archive grows older, and its guests and logins must not lapse with it. */
const AS_IF_TODAY = `
  update public.logins set expires_at = now() + interval '1 day';
  update public.users set created_at = now() where role = 'guest';`;

/** Starts today's shop on what a release stored. */
export function startStoredShop(
  archive: Record<string, Uint8Array>,
  variables: object = {},
  furtherSql = "",
) {
  const settings = { ...SECRET, QUICK_PASSWORDS: "", ...variables };
  return Shop.start(settings, undefined, async (db, dataDir) => {
    await replaceContents(db, strFromU8(archive["database.sql"]) + AS_IF_TODAY + furtherSql);
    for (const name of Object.keys(archive).filter((name) => name.startsWith("files/"))) {
      mkdirSync(path.dirname(path.join(dataDir, name)), { recursive: true });
      writeFileSync(path.join(dataDir, name), archive[name]);
    }
  });
}

/** A parcel's arrival is counted from today, and it can be changed only for a while. */
export const withoutTimed = (field: string, value: unknown) =>
  ["arrival", "change"].includes(field) ? undefined : value;

/** Each path's JSON without the shop's own address, or the hash of its file. */
export async function answersOf(client: Client, paths: string[]) {
  const answers: Record<string, unknown> = {};
  for (const path of paths) {
    const reply = await client.fetch("GET", path);
    if (!reply.ok) throw new Error(`GET ${path}: ${await reply.text()}`);
    answers[path] = reply.headers.get("content-type")!.includes("json")
      ? JSON.parse((await reply.text()).replaceAll(client.shopUrl, ""), withoutTimed)
      : createHash("sha256")
          .update(Buffer.from(await reply.arrayBuffer()))
          .digest("hex");
  }
  return answers;
}

/** So small that a JPEG's noise averages out, and a preview can be compared with its download. */
export function lookOf(picture: Uint8Array) {
  return sharp(picture).resize(24, 24, { fit: "fill", fastShrinkOnLoad: false }).png().toBuffer();
}
