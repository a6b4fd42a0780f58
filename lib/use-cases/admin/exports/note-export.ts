import { getDb } from "@/db/client";
import type { Caller } from "../../users/logins";
import { recordAction } from "@/lib/use-cases/record-action";

/** An export takes customers' data out of the shop, so it is logged like a change. */
export async function noteExport(admin: Caller, fileName: string): Promise<void> {
  await recordAction(await getDb(), admin, "shop.export", null, fileName);
}
