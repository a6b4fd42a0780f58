import { eq, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { handOffs, type HostedCallRow, type PhotoRow, photos, shareLinks } from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import type { HostedState, HostedToolState, Studio } from "@/lib/domain/replies/studio";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import {
  describeHostedFailure,
  type HostedTool,
  OWN_PICTURE,
  PROVIDER_NAMES,
} from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import { isInBatchOf } from "@/lib/use-cases/photos/batches";
import { findArtistCredit, findCreditOffered } from "../orders/artist-credit";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import type { Caller } from "../users/logins";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { closeUpsOf } from "./close-ups";
import { hostedCallsOf, resultOf } from "@/lib/use-cases/results/records/find-hosted-calls";
import { findTouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { presentShareLink } from "./share-links";

function presentTool(calls: HostedCallRow[], tool: HostedTool): HostedToolState {
  const latest = calls.find((call) => call.tool === tool);
  return {
    callId: latest?.id ?? null,
    status: latest?.status ?? null,
    message: latest?.failure ? describeHostedFailure(latest.failure) : null,
    hasResult: resultOf(calls, tool) !== undefined,
  };
}

function presentHosted(caller: Caller, all: HostedCallRow[]): HostedState | null {
  const { provider } = getSettings().hosted;
  if (!provider) return null;
  const calls = all.filter((call) => call.provider !== OWN_PICTURE);
  return {
    provider: PROVIDER_NAMES[provider],
    needsVerifiedEmail: needsVerifiedEmail(caller),
    tools: { rebuild: presentTool(calls, "rebuild"), colourise: presentTool(calls, "colourise") },
  };
}

async function findHandedOver(db: Database, photo: PhotoRow): Promise<string[]> {
  const handed = await db
    .select({ id: photos.id })
    .from(handOffs)
    .innerJoin(photos, eq(photos.id, handOffs.aiPhotoId))
    .where(isInBatchOf(photo));
  return handed.map(({ id }) => id);
}

/** For the owner alone, since it holds the share link. */
export async function getStudio(caller: Caller, id: string): Promise<Studio> {
  const db = await getDb();
  // Read in the order in which jobs finish, so that work never looks done before its result shows.
  const calls = await hostedCallsOf(db, id);
  const touchUp = await findTouchUp(db, id);
  const photo = await findOwnPhoto(db, caller.id, id);

  const status = touchUp?.status ?? "applied";
  const isAi = photo.mode === "ai";
  const credit = await (isAi ? findCreditOffered(db, id) : findArtistCredit(db, photo));
  const [link] = await db.select().from(shareLinks).where(eq(shareLinks.restorationId, id));
  const [handOff] = await db
    .select()
    .from(handOffs)
    .where(or(eq(handOffs.aiPhotoId, id), eq(handOffs.artistJobId, id)));
  return {
    version: photo.version,
    touchUp: {
      edits: touchUp?.edits ?? NO_EDITS,
      order: touchUp?.editOrder ?? [],
      status: status === "previewed" ? "applying" : status,
      draft: touchUp?.status === "previewed" ? touchUp.version : null,
    },
    closeUps: (await closeUpsOf(db, id)).map((closeUp) => ({ id: closeUp.id, ...closeUp.box })),
    hosted: isAi ? presentHosted(caller, calls) : null,
    guide: {
      ...presentTool(calls, "rebuild"),
      findings: resultOf(calls, "rebuild")?.findings ?? null,
    },
    handedOverIds: await findHandedOver(db, photo),
    linkedId: (isAi ? handOff?.artistJobId : handOff?.aiPhotoId) ?? null,
    artistCredit: toDollars(credit?.cents ?? 0),
    share: link ? presentShareLink(link) : null,
  };
}
