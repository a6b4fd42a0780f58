import { eq, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { handOffs, type PhotoRow, shareLinks } from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import type { HostedState, LatestCall, Studio } from "@/lib/domain/replies/studio";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import {
  describeHostedFailure,
  type HostedTool,
  OWN_PICTURE,
  PASTED_BY,
  PROVIDER_NAMES,
} from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import { isInBatchOf } from "@/lib/use-cases/photos/batches";
import { findArtistCredit, findCreditOffered } from "../orders/artist-credit";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { findHandedOver } from "@/lib/use-cases/photos/handed-over";
import type { Caller } from "../users/logins";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { findBatchRebuilds } from "./batch-rebuilds";
import { closeUpsOf } from "./close-ups";
import { isGuestsPartUsedUp } from "./hosted-limits";
import {
  type Call,
  hostedCallsOf,
  isPasted,
  shownAmong,
  sizesAfter,
  triesAmong,
} from "@/lib/use-cases/results/records/generated";
import { findTouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { presentShareLink } from "./share-links";

function presentLatest(all: Call[], tool: HostedTool): LatestCall {
  const calls = all.filter((call) => call.tool === tool || call.tool === PASTED_BY[tool]);
  const latest = calls.at(-1);
  return {
    callId: latest?.id ?? null,
    status: latest?.status ?? null,
    message: latest?.failure ? describeHostedFailure(latest.failure) : null,
    hasResult: calls.some(({ status }) => status === "done"),
  };
}

async function presentHosted(
  db: Database,
  caller: Caller,
  photo: PhotoRow,
  all: Call[],
): Promise<HostedState | null> {
  const { provider } = getSettings().hosted;
  if (!provider || photo.mode !== "ai") return null;
  const calls = all.filter((call) => call.provider !== OWN_PICTURE);
  return {
    provider: PROVIDER_NAMES[provider],
    needsVerifiedEmail: needsVerifiedEmail(caller) && (await isGuestsPartUsedUp(db)),
    tools: {
      rebuild: presentLatest(calls, "rebuild"),
      colourise: presentLatest(calls, "colourise"),
    },
    ...(await findBatchRebuilds(db, photo)),
  };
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
      sizes:
        touchUp?.status === "previewed"
          ? sizesAfter(photo, touchUp, shownAmong(calls, touchUp))
          : photo.resultSizes,
      hasPastedParts: calls.some(
        (call) => isPasted(call) && touchUp?.hostedCallIds.includes(call.id),
      ),
    },
    closeUps: (await closeUpsOf(db, id)).map((closeUp) => ({ id: closeUp.id, ...closeUp.box })),
    hosted: await presentHosted(db, caller, photo, calls),
    guide: {
      ...presentLatest(calls, "rebuild"),
      tries: triesAmong(calls).map(({ id, size, faces, inventedShare }) => ({
        id,
        size,
        faces,
        inventedShare,
      })),
    },
    handedOverIds: await findHandedOver(db, isInBatchOf(photo)),
    linkedId: (isAi ? handOff?.artistJobId : handOff?.aiPhotoId) ?? null,
    artistCredit: toDollars(credit?.cents ?? 0),
    share: link ? presentShareLink(link) : null,
  };
}
