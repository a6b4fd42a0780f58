import { desc, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type HostedCallRow, hostedCalls } from "@/db/schema";
import type { HostedTool } from "@/lib/domain/studio/hosted";

/** Newest first. */
export function hostedCallsOf(db: Database, restorationId: string): Promise<HostedCallRow[]> {
  return db
    .select()
    .from(hostedCalls)
    .where(eq(hostedCalls.restorationId, restorationId))
    .orderBy(desc(hostedCalls.createdAt));
}

/** The call whose picture a tool's switch stands for: the last that succeeded. */
export function resultOf(calls: HostedCallRow[], tool: HostedTool): HostedCallRow | undefined {
  return calls.find((call) => call.tool === tool && call.status === "done");
}
