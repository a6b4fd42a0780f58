import { withChanges } from "@/lib/domain/changes";
import type { PriceList } from "./price-list";
import { priceListSchema } from "@/lib/domain/schemas/money";

function percentsByCount({ batchDiscounts }: PriceList): Record<string, number> {
  return Object.fromEntries(batchDiscounts.map(({ fromCount, percent }) => [fromCount, percent]));
}

/** As `withChanges`, but each batch discount changes by itself, known by its number of photos. */
export function withPriceChanges(
  latest: PriceList,
  opened: PriceList,
  edited: PriceList,
): PriceList {
  const percents = withChanges(
    percentsByCount(latest),
    percentsByCount(opened),
    percentsByCount(edited),
  );
  const tiers = priceListSchema.shape.batchDiscounts.safeParse(
    Object.entries(percents).map(([count, percent]) => ({ fromCount: Number(count), percent })),
  );
  if (!tiers.success)
    throw new Error(
      "The batch discounts were changed in another window, and yours do not fit with them. Nothing was saved. Please reload this page to see them.",
    );
  return { ...withChanges(latest, opened, edited), batchDiscounts: tiers.data };
}
