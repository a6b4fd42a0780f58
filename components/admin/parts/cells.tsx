import type { ReactElement } from "react";
import { Thumbnail } from "@/components/ui/thumbnail";
import { originalUrl } from "@/lib/client/api/picture-urls";
import type { Restoration } from "@/lib/domain/replies/photos";
import { fullName } from "@/lib/domain/users/users";

export function Moment({ at }: { at: string }): ReactElement {
  const date = new Date(at);
  return (
    <time dateTime={at}>
      <span className="whitespace-nowrap">
        {date.toLocaleDateString("en-US", { dateStyle: "medium" })}
      </span>{" "}
      <span className="text-muted whitespace-nowrap">
        {date.toLocaleTimeString("en-US", { timeStyle: "short" })}
      </span>
    </time>
  );
}

export function Person({ person }: { person: Restoration["user"] | null }): ReactElement {
  if (!person) return <span className="text-muted">Deleted account</span>;
  return (
    <span className="block min-w-0 wrap-anywhere">
      <span className="block font-semibold">{fullName(person)}</span>
      <span className="text-muted">{person.email}</span>
    </span>
  );
}

export function RestorationThumbnail({ photo }: { photo: Restoration }): ReactElement {
  return <Thumbnail sources={[originalUrl(photo.id, { size: "thumb" })]} alt="" className="w-14" />;
}
