// What a photo has from generative models: hosted or brought, each is a row of `hosted_calls`.
import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type HostedCallRow, hostedCalls, type PhotoRow, type VersionRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import type { RebuildTry } from "@/lib/domain/replies/rebuild";
import { AI_OPTIONS } from "@/lib/domain/results/options";
import { resultSizesOf } from "@/lib/domain/results/sizes";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import { PASTED_KINDS } from "@/lib/domain/studio/hosted";
import { shownTry } from "@/lib/domain/studio/studio";
import type { CallAddress, ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { findVersion } from "./result-versions";

export type Call = HostedCallRow & CallAddress;

/** Those that one version shows. */
export interface ShownCalls {
  rebuild?: Call & RebuildTry;
  colours?: Call;
  pastedRepair?: Call;
  pastedColour?: Call;
}

/** Oldest first. */
export async function hostedCallsOf(db: Database, restorationId: string): Promise<Call[]> {
  const calls = await db
    .select()
    .from(hostedCalls)
    .where(eq(hostedCalls.restorationId, restorationId))
    .orderBy(hostedCalls.createdAt);
  return calls.map((call) => ({ ...call, restorationId }));
}

export function triesAmong(calls: Call[]): (Call & RebuildTry)[] {
  return calls.flatMap((call) => (call.findings ? { ...call, ...call.findings } : []));
}

export function isPasted({ tool }: Call): boolean {
  return PASTED_KINDS.some((kind) => kind === tool);
}

export function shownAmong(calls: Call[], made: VersionRow): ShownCalls {
  const edits = made.edits ?? NO_EDITS;
  const known = calls.filter(({ id }) => made.hostedCallIds.includes(id));
  const latestOf = (kind: Call["tool"]) => known.findLast(({ tool }) => tool === kind);
  return {
    rebuild: shownTry(triesAmong(known), edits),
    colours: latestOf("colourise"),
    ...(edits.keepsPastedParts && {
      pastedRepair: latestOf("pasted-repair"),
      pastedColour: latestOf("pasted-colour"),
    }),
  };
}

export async function findShownCalls(made: VersionRow): Promise<ShownCalls> {
  if (made.hostedCallIds.length === 0) return {};
  return shownAmong(await hostedCallsOf(await getDb(), made.restorationId), made);
}

export async function findShownTry(made: VersionRow | undefined): Promise<Call & RebuildTry> {
  const rebuild = made && (await findShownCalls(made)).rebuild;
  if (!rebuild) throw new ShopError("not_found", "This photo has no Rebuilt version.");
  return rebuild;
}

export async function findTryOf(result: ResultVersion): Promise<Call & RebuildTry> {
  return findShownTry(await findVersion(await getDb(), result));
}

/** What the full-size files of a touch-up are or will be. */
export function sizesAfter(photo: PhotoRow, { edits }: VersionRow, shown: ShownCalls): ResultSizes {
  const isInColour = photo.resultSizes.colour ?? shown.colours;
  return resultSizesOf(
    photo,
    isInColour ? [...AI_OPTIONS, "colour"] : AI_OPTIONS,
    edits ?? NO_EDITS,
    {
      rebuild: shown.rebuild,
      hasPastedColour: shown.pastedColour !== undefined,
    },
  );
}
