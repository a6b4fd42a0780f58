import type { Metadata } from "next";
import type { ReactElement } from "react";
import { SupportForm } from "@/components/help/support-form";
import { PageHeading } from "@/components/ui/page-states";
import { getSettings } from "@/lib/env";
import { givenName } from "@/lib/domain/users/users";
import { getPageCaller } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Contact Support" };

export default async function SupportPage(): Promise<ReactElement> {
  const caller = await getPageCaller();
  const { supportEmail } = getSettings().shop;
  return (
    <>
      <PageHeading title="Contact Support">
        Tell us what you need.{" "}
        {supportEmail && (
          <>
            You can also write to{" "}
            <a href={`mailto:${supportEmail}`} className="link">
              {supportEmail}
            </a>
            .
          </>
        )}
      </PageHeading>
      <SupportForm name={caller ? givenName(caller) : undefined} email={caller?.email} />
    </>
  );
}
