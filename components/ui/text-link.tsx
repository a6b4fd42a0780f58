import { clsx } from "clsx";
import Link from "next/link";
import type { ComponentProps, ReactElement } from "react";

/** Like a `ButtonLink`, it prefetches nothing. */
export function TextLink({ className, ...props }: ComponentProps<typeof Link>): ReactElement {
  return <Link prefetch={false} className={clsx("link", className)} {...props} />;
}
