"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Panel } from "@/components/admin/parts/panel";
import { SmallButton } from "@/components/ui/button";
import { TextAreaField, TextField } from "@/components/ui/fields";
import { Form } from "@/components/ui/form";
import { TickBox } from "@/components/ui/tick-box";
import { callApi } from "@/lib/client/api/api";
import { useOfficeCall } from "@/lib/client/admin/office-queries";
import { toast } from "@/lib/client/ui/toast";
import { useApiForm } from "@/lib/client/api/use-api-form";
import { accentShades, accentStyle, DEFAULT_ACCENT } from "@/lib/domain/shop/accent";
import { withChanges } from "@/lib/domain/changes";
import { GUEST_PHOTOS } from "@/lib/domain/users/guests";
import type { ShopProfile } from "@/lib/domain/replies/shop";
import { type ShopProfileChange, shopProfileSchema } from "@/lib/domain/schemas/shop";
import { DEFAULT_HEADLINE, DEFAULT_INTRODUCTION } from "@/lib/domain/shop/shop";

function AccentField({
  accent,
  onChange,
}: {
  accent: string;
  onChange(accent: string): void;
}): ReactElement {
  const shown = accent || DEFAULT_ACCENT;
  const isDarkened = accentShades(shown).brand !== shown;
  return (
    <div className="space-y-2" style={accentStyle(shown)}>
      <TextField
        label="Accent color"
        type="color"
        value={shown}
        hint={
          isDarkened ? "We use a darker shade of it, so that text stays easy to read." : undefined
        }
        className="[&_input]:w-24"
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="flex flex-wrap items-center gap-3">
        <span className="button button-primary button-small">Buttons look like this</span>
        {accent && <SmallButton onClick={() => onChange("")}>Use the Usual Color</SmallButton>}
      </div>
    </div>
  );
}

function settingsOf(profile: ShopProfile): ShopProfileChange {
  return {
    name: profile.name ?? "",
    headline: profile.headline ?? "",
    introduction: profile.introduction ?? "",
    accent: profile.accent ?? "",
    allowsGuests: profile.allowsGuests,
  };
}

export function ProfileForm({ profile }: { profile: ShopProfile }): ReactElement {
  const call = useOfficeCall();
  const router = useRouter();
  const [opened, setOpened] = useState(settingsOf(profile));
  const [accent, setAccent] = useState(opened.accent);
  const [allowsGuests, setAllowsGuests] = useState(opened.allowsGuests);
  const form = useApiForm({
    schema: shopProfileSchema.pick({ name: true, headline: true, introduction: true }),
    defaultValues: opened,
    async submit(texts) {
      const latest = settingsOf(await callApi("GET /admin/shop"));
      const body = withChanges(latest, opened, { ...texts, accent, allowsGuests });
      await call("PUT /admin/shop", { body });
      show(body);
      router.refresh();
      toast.success("Saved. Visitors see it now.");
    },
    failure: "Your changes could not be saved",
  });

  function show(saved: ShopProfileChange): void {
    setOpened(saved);
    for (const name of ["name", "headline", "introduction"] as const) form.set(name, saved[name]);
    setAccent(saved.accent);
    setAllowsGuests(saved.allowsGuests);
  }

  return (
    <Panel title="Name and Look">
      <Form form={form} submitLabel="Save">
        <TextField
          label="Shop name"
          placeholder={profile.defaultName}
          hint="On every page, in mail and in new watermarks."
          {...form.field("name")}
        />
        <TextField label="Headline" placeholder={DEFAULT_HEADLINE} {...form.field("headline")} />
        <TextAreaField
          label="Introduction"
          placeholder={DEFAULT_INTRODUCTION}
          hint="Under the headline, and in link previews. An empty field keeps the text shown in it."
          {...form.field("introduction")}
        />
        <AccentField accent={accent} onChange={setAccent} />
        <TickBox
          label={`Let visitors try ${GUEST_PHOTOS} photos without an account`}
          checked={allowsGuests}
          onTick={setAllowsGuests}
        />
      </Form>
    </Panel>
  );
}
