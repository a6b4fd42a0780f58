import type { ReactElement } from "react";
import { type Caption, titleOf, whenAndWhere } from "@/lib/domain/albums/caption";

export function SlideCaption({ caption }: { caption: Caption }): ReactElement {
  const people = caption.people.join(", ");
  const name = titleOf(caption);
  const setting = whenAndWhere(caption);
  return (
    <div className="space-y-1 text-lg empty:hidden">
      {name && (
        <h2 dir="auto" className="text-2xl">
          {name}
        </h2>
      )}
      {caption.title && people && <p dir="auto">{people}</p>}
      {setting && (
        <p dir="auto" className="text-muted">
          {setting}
        </p>
      )}
      {caption.story && (
        <p dir="auto" className="pt-1 whitespace-pre-line">
          {caption.story}
        </p>
      )}
    </div>
  );
}

export function SlideBack({ src }: { src: string }): ReactElement {
  return (
    <details>
      <summary className="link py-2">See the back</summary>
      <img src={src} alt="The back of the photo" loading="lazy" className="rounded-lg" />
    </details>
  );
}
