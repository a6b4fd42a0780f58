"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { NETWORK_ERROR } from "@/lib/client/api/api";
import { toast } from "@/lib/client/ui/toast";
import { Button } from "./button";
import type { MenuItem } from "./dropdown";

interface MenuProps {
  label?: string;
  items: MenuItem[];
  /** What the button shows. */
  children: ReactNode;
}

/** Its code is fetched at the first press, so that phones, which never show it, do not pay for it. */
export function Menu({ label, items, children }: MenuProps): ReactElement {
  const code = useMutation({
    mutationFn: () => import("./dropdown"),
    onError: () => toast.error(NETWORK_ERROR),
  });
  const trigger = (
    <Button
      variant="quiet"
      className="px-3"
      aria-label={label}
      aria-haspopup="menu"
      onClick={code.data ? undefined : () => code.mutate()}
    >
      {children}
    </Button>
  );
  return code.data ? <code.data.Dropdown trigger={trigger} items={items} /> : trigger;
}
