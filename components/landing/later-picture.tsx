"use client";

import type { ComponentProps, ReactElement } from "react";
import { useIsHydrated } from "@/lib/client/ui/hydration";
import type { Picture } from "./pictures";

/** Holds its place, and leaves a slow line to the first screen and its scripts. */
export function LaterPicture({
  src,
  srcSet,
  alt,
  ...props
}: Picture & Pick<ComponentProps<"img">, "sizes" | "className">): ReactElement {
  const isHydrated = useIsHydrated();
  return (
    <img
      loading="lazy"
      {...props}
      {...(isHydrated && { srcSet, src })}
      alt={isHydrated ? alt : ""}
    />
  );
}
