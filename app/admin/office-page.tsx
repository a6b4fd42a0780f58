import type { ComponentType, ReactElement, ReactNode } from "react";
import { PageHeading } from "@/components/ui/page-states";
import { requireAdmin } from "@/lib/http/page-guards";

interface OfficePageProps {
  title: string;
  intro?: string;
  children: ReactNode;
}

/** Sends anyone but an admin away. */
export async function OfficePage({
  title,
  intro,
  children,
}: OfficePageProps): Promise<ReactElement> {
  await requireAdmin();
  return (
    <>
      <PageHeading title={title}>{intro}</PageHeading>
      {children}
    </>
  );
}

/** A page whose screen needs nothing from the address. */
export function officePage(Screen: ComponentType, title: string, intro?: string): ComponentType {
  return function ScreenPage() {
    return (
      <OfficePage title={title} intro={intro}>
        <Screen />
      </OfficePage>
    );
  };
}
