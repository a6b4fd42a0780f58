"use client";

import { type ComponentProps, type ReactElement, useContext } from "react";
import { ButtonLink } from "@/components/ui/button";
import { ShopContext } from "@/lib/client/ui/shop-context";
import { startPathFor } from "@/lib/domain/users/return-path";

/** Leads to where she can upload a photo. */
export function StartLink(props: Omit<ComponentProps<typeof ButtonLink>, "href">): ReactElement {
  return <ButtonLink href={startPathFor(useContext(ShopContext)?.user)} {...props} />;
}
