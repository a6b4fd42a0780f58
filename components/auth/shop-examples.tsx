import type { ReactElement } from "react";
import { comparisonOf } from "@/components/landing/pictures";
import { SideBySide } from "@/components/landing/side-by-side";
import type { ShopExample } from "@/lib/domain/replies/shop";

export function OwnExample({ example }: { example: ShopExample }): ReactElement {
  return <SideBySide {...comparisonOf(example)} />;
}
