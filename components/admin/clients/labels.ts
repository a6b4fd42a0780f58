import { formatDollars } from "@/lib/domain/money/money";
import type { ClientBatch } from "@/lib/domain/replies/clients";

export function describePrice({ price }: ClientBatch): string {
  return price === null ? "List prices" : `${formatDollars(price)} a photo`;
}
