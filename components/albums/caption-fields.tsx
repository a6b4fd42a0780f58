import type { ReactElement } from "react";
import { TextAreaField, TextField } from "@/components/ui/fields";
import type { FieldBinding } from "@/lib/client/api/use-api-form";
import type { Caption } from "@/lib/domain/albums/caption";

export function CaptionFields({
  field,
}: {
  field(name: keyof Caption): FieldBinding;
}): ReactElement {
  return (
    <div className="flex flex-col gap-4">
      <TextField label="Title" {...field("title")} />
      <TextField label="People" hint="Put commas between the names." {...field("people")} />
      <TextField
        label="Date"
        hint='As well as you know it: "1952", "about 1930" or "June 1961".'
        {...field("date")}
      />
      <TextField label="Place" {...field("place")} />
      <TextAreaField label="Story" {...field("story")} />
    </div>
  );
}
