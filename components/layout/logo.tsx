import type { ReactElement } from "react";
import { type ShopInfo, shopPictureUrl } from "@/lib/domain/shop/shop";

export function Logo({ logo }: Pick<ShopInfo, "logo">): ReactElement {
  if (!logo) return <img src="/icon.svg" alt="" width={32} height={32} className="size-8" />;
  return (
    <img
      src={shopPictureUrl(logo.id, "logo.png")}
      alt=""
      width={logo.width}
      height={logo.height}
      className="h-10 w-auto max-w-24 shrink-0 object-contain sm:max-w-40"
    />
  );
}
