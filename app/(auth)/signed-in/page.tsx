import { CircleCheckIcon } from "lucide-react";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { MessageView } from "@/components/ui/page-states";
import { requireUser } from "@/lib/http/page-guards";

export const metadata: Metadata = { title: "Signed in again", robots: { index: false } };

/** Ends a sign-in made for another window, which holds unsaved work. */
export default async function SignedInPage(): Promise<ReactElement> {
  await requireUser();
  return (
    <MessageView icon={<CircleCheckIcon />} title="You Are Signed In Again">
      <p>Close this window. Your work is waiting in the other one, where you can now save it.</p>
    </MessageView>
  );
}
