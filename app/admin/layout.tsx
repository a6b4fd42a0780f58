import type { ReactElement, ReactNode } from "react";
import { AdminTabs } from "@/components/admin/admin-tabs";

/** Each page checks the caller itself, since a layout is not rendered again on navigation. */
export default function AdminLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <AdminTabs />
      {children}
    </>
  );
}
