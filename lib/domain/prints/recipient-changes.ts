import { changedFields, withChanges } from "@/lib/domain/changes";
import { type Recipient, recipientOf } from "./recipient";

type Place = Omit<Recipient, "recipientName" | "recipientEmail" | "recipientPhone">;

function placeOf({ recipientName, recipientEmail, recipientPhone, ...place }: Recipient): Place {
  return place;
}

/** The lines of the place change together: one window's street in another's town is nowhere. */
export function withAddressChanges(
  latest: Recipient | undefined,
  opened: Recipient,
  edited: Recipient,
): Recipient {
  if (!latest?.recipientName || !opened.recipientName) return edited;
  const merged = withChanges(recipientOf(latest), recipientOf(opened), edited);
  const hasMoved = Object.keys(changedFields(opened, placeOf(edited))).length > 0;
  return hasMoved ? { ...merged, ...placeOf(edited) } : merged;
}
