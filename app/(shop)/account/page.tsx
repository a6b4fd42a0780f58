import type { Metadata } from "next";
import type { ReactElement } from "react";
import { AccountSection } from "@/components/account/account-section";
import { AddressBook } from "@/components/account/address-book";
import { AddressSection } from "@/components/account/address-section";
import { DataSection } from "@/components/account/data-section";
import { NameSection } from "@/components/account/name-section";
import { PasswordSection } from "@/components/account/password-section";
import { ReminderChoice } from "@/components/account/reminder-choice";
import { PageHeading } from "@/components/ui/page-states";
import { requireUser } from "@/lib/http/page-guards";
import { getNewEmail } from "@/lib/use-cases/account/change-email";

export const metadata: Metadata = { title: "Your Account" };

export default async function AccountPage(): Promise<ReactElement> {
  const newEmail = await getNewEmail(await requireUser());
  return (
    <div className="mx-auto max-w-2xl space-y-5">
      <PageHeading title="Your Account" />
      <NameSection newEmail={newEmail} />
      <PasswordSection />
      <AddressSection />
      <AccountSection title="Reminders">
        <ReminderChoice />
      </AccountSection>
      <AddressBook />
      <DataSection />
    </div>
  );
}
