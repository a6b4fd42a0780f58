import type { ReactElement, ReactNode } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { Thumbnail } from "@/components/ui/thumbnail";
import { resultUrl } from "@/lib/client/api/picture-urls";
import type { CartItem } from "@/lib/domain/replies/cart";
import { type CartLine, isPrint } from "./use-cart-rows";

/** Her chosen version. A photo in the cart is unpaid, so the server watermarks it. */
export function RestoredThumbnail({ item }: { item: CartItem }): ReactElement {
  const photo = { id: item.restorationId, version: item.version, isPaid: false };
  return (
    <Thumbnail
      sources={[resultUrl(photo, item.option, { size: "thumb" })]}
      alt=""
      className="size-20"
    />
  );
}

export function AiLabel({ line }: { line: CartLine }): ReactNode {
  const isRebuilt = line.option === "rebuilt";
  // A print's line names its version, which says so already.
  if (isRebuilt && isPrint(line)) return null;
  return <GeneratedBadge picture={{ hasAddedColour: line.hasAddedColour, rebuild: isRebuilt }} />;
}
