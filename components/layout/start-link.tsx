"use client";

import type { ComponentProps, ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useShopSession } from "@/lib/client/ui/shop-context";
import { startPathFor } from "@/lib/domain/users/return-path";

/** Leads to where she can upload a photo. */
export function StartLink(props: Omit<ComponentProps<typeof ButtonLink>, "href">): ReactElement {
  return <ButtonLink href={startPathFor(useShopSession().user)} {...props} />;
}
