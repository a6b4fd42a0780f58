import type { ReactElement } from "react";
import { Badge } from "@/components/ui/notice";
import { LaterPicture } from "./later-picture";
import type { Comparison } from "./pictures";

export function SideBySide({ before, after, caption }: Comparison): ReactElement {
  return (
    <figure>
      <div className="grid grid-cols-2 gap-2">
        {Object.entries({ Before: before, After: after }).map(([label, picture]) => (
          <div key={label} className="relative">
            <LaterPicture
              sizes="(min-width: 768px) 25vw, 45vw"
              {...picture}
              className="bg-mat w-full rounded-xl"
            />
            <Badge className="absolute bottom-2 left-2 bg-white">{label}</Badge>
          </div>
        ))}
      </div>
      <figcaption className="text-muted mt-2 text-sm">{caption}</figcaption>
    </figure>
  );
}
